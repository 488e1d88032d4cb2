/* pqm4's names for sending a label and a number. */
#ifndef SENDFN_H
#define SENDFN_H

#include "hal.h"

static inline void send_unsigned(const char *label, unsigned value) {
    hal_send_value(label, value);
}

static inline void send_unsignedll(const char *label, unsigned long long value) {
    hal_send_value(label, value);
}

#endif

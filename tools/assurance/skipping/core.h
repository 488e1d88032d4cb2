/* A Cortex-M for runs in which an instruction is skipped. It shares the decoder and the rarer
 * arithmetic with ../thumb/, but follows no secrets, so it is several times as fast. There is one
 * core in a process. skips.py mirrors the enumerations. */
#ifndef CORE_H
#define CORE_H

#include "../thumb/compute.h"

/* Flash has the code and then the inputs. RAM follows it. Any other access is a crash. */
enum { CODE_END = 0x20000, RAM_START = 0x30000, RAM_END = 0x35000 };

/* A firmware ends by jumping to one of these. No small number or pointer is mistaken for them. */
enum { BOOT_ADDRESS = 0x0B007000, RETURN_ADDRESS = 0x0DEAD000 };

typedef enum { RUNNING, BOOTED, RETURNED, CRASHED } outcome;
typedef enum { NO_KERNEL, KECCAK, SHA256, SHA512, SLH_CHAIN } kernel;

/* Does the work of a call of that kernel on the host. False if it has to be emulated after all, as
 * an argument is out of range. */
bool hash_on_host(kernel which, uint8_t *memory, const word *r);

#endif

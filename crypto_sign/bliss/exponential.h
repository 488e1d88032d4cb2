/* Comparing a uniform number U with the exponential E(t) = 2^(-t / K), in constant time. U is 96
 * bits, little-endian, below the binary point. Thresholds are right to 2^-48 of themselves, plus
 * one unit of U. */
#ifndef PERK_BLISS_EXPONENTIAL_H
#define PERK_BLISS_EXPONENTIAL_H

#include "bliss.h"

enum { BLISS_UNIFORM_BYTES = 12 };

/* 2^63 E(t), for t below 2^16. */
uint64_t perk_bliss_power(uint32_t t);

/* The largest t for which U < E(t). */
uint32_t perk_bliss_budget(const uint8_t uniform[BLISS_UNIFORM_BYTES]);

/* The paper's rejection step, for shift = |Sc|^2 and overlap = <z, Sc>. Returns 1 if U is below
 * 1 / (M exp(-shift / 2 sigma^2) cosh(overlap / sigma^2)) and shift is at most sigma^2, else 0. */
uint32_t perk_bliss_keeps(const uint8_t uniform[BLISS_UNIFORM_BYTES], int32_t shift,
                          int32_t overlap);

#endif

/* The groupings of PERK's -qo signatures, from Bettaieb et al., "Quasi-Optimal Permutation Ranking
 * and Applications to PERK". They are part of that format, so they never change. */
#include "../options.h"
#include "../perk_ranking.h"

static const uint8_t digits_79[] = {5, 5, 4, 5, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5};
static const uint8_t bits_79[] = {10, 16, 15, 21, 18, 24, 25, 27, 27, 28, 29, 30, 30, 31, 31, 32};
const perk_grouping perk_grouping_79 = {digits_79, bits_79, 79, sizeof digits_79};

static const uint8_t digits_83[] = {5, 5, 5, 5, 5, 6, 6, 5, 5, 5, 5, 5, 5, 5, 5, 5};
static const uint8_t bits_83[] = {10, 16, 19, 22, 23, 30, 31, 27, 28, 29, 30, 30, 31, 31, 32, 32};
const perk_grouping perk_grouping_83 = {digits_83, bits_83, 83, sizeof digits_83};

static const uint8_t digits_112[] = {5, 5, 5, 5, 5, 5, 5, 5, 4, 5, 5, 5,
                                     5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 4, 4};
static const uint8_t bits_112[] = {10, 16, 19, 22, 23, 25, 26, 27, 22, 28, 29, 30,
                                   30, 31, 31, 32, 26, 26, 26, 27, 27, 27, 27, 28};
const perk_grouping perk_grouping_112 = {digits_112, bits_112, 112, sizeof digits_112};

static const uint8_t digits_116[] = {5, 5, 5, 5, 6, 6, 6, 5, 5, 5, 5, 5,
                                     5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 4, 4};
static const uint8_t bits_116[] = {10, 16, 19, 22, 28, 30, 32, 27, 28, 29, 30, 30,
                                   31, 31, 32, 32, 26, 26, 27, 27, 27, 27, 28, 28};
const perk_grouping perk_grouping_116 = {digits_116, bits_116, 116, sizeof digits_116};

static const uint8_t digits_146[] = {5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5,
                                     5, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4};
static const uint8_t bits_146[] = {10, 16, 19, 22, 23, 25, 26, 27, 28, 29, 29, 30, 30, 31, 32, 32,
                                   32, 26, 27, 27, 27, 27, 28, 28, 28, 28, 28, 29, 29, 29, 29, 29};
const perk_grouping perk_grouping_146 = {digits_146, bits_146, 146, sizeof digits_146};

static const uint8_t digits_150[] = {5, 6, 6, 5, 6, 6, 6, 5, 5, 5, 5, 5, 5, 5, 5, 5,
                                     4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4};
static const uint8_t bits_150[] = {10, 20, 24, 22, 29, 31, 32, 28, 29, 29, 30, 30, 31, 32, 32, 32,
                                   26, 27, 27, 27, 27, 28, 28, 28, 28, 28, 29, 29, 29, 29, 29, 29};
const perk_grouping perk_grouping_150 = {digits_150, bits_150, 150, sizeof digits_150};

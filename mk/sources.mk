# The library: every file is compiled once, whatever the sets. Options are in common/options.h.
PERK_ALL_SETS := $(sort $(notdir $(wildcard crypto_sign/perk-*)))
PERK_SOURCES := $(filter-out %/nist.c, \
    $(sort $(wildcard common/*.c common/*.S crypto_sign/perk/*.[cS] crypto_sign/perk-*/*.c)))
PERK_HEADERS := $(sort $(wildcard common/*.h crypto_sign/perk/*.h))
PERK_PUBLIC_HEADERS := $(filter-out %/perk_nist.h, \
    $(sort $(wildcard common/perk*.h crypto_sign/perk/perk*.h)))
PERK_INCLUDES := -Icommon -Icrypto_sign/perk
PERK_CFLAGS := -std=c99 -ffunction-sections -fdata-sections \
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla

# perk-128-fast-3 becomes PERK_SET_128_FAST_3.
perk_set_macro = $(subst -,_,$(subst fast,FAST,$(subst short,SHORT,$(1:perk-%=PERK_SET_%))))

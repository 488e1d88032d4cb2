# One scheme behind the NIST API, as a library or as a flat folder of sources.
SCHEME ?= perk-128-fast-3
IMPL ?= m4
NIST_OUT = $(if $(OUT),$(OUT),$(BUILD)/nist/$(SCHEME)/$(IMPL))

NIST_OPTIONS_ref := PERK_PORTABLE=1
NIST_OPTIONS_m4 := PERK_PORTABLE=0
NIST_OPTIONS_m4stack := PERK_NIST_RAM=4096
NIST_OPTIONS_m4speed := PERK_NIST_RAM=65536
NIST_OPTIONS_m4cacheless := PERK_CACHELESS=1

NIST_SUFFIX := PLAIN
NIST_SUFFIX-qo := QO
NIST_SUFFIX-fy := FY
NIST_SUFFIX-fy-qo := FY_QO

NIST_SET = $(patsubst %-fy,%,$(SCHEME:%-qo=%))
NIST_OPTIONS = $(NIST_OPTIONS_$(IMPL)) PERK_SETS=$(call perk_set_macro,$(NIST_SET)) \
    PERK_VARIANTS=PERK_VARIANT_$(NIST_SUFFIX$(SCHEME:$(NIST_SET)%=%))
NIST_VARIANT = $(if $(findstring -fy,$(SCHEME)),PERK_NIST_FY=1) $(if $(filter %-qo,$(SCHEME)),PERK_NIST_QO=1)
NIST_SOURCES = $(filter-out crypto_sign/perk-%,$(PERK_SOURCES)) crypto_sign/perk/nist.c \
    $(wildcard crypto_sign/$(NIST_SET)/*.c)
NIST_HEADERS := common/perk_base.h crypto_sign/perk/perk_nist.h crypto_sign/perk/perk_sets.h

ifeq ($(PLATFORM),host)
NIST_TOOLS := host
NIST_CC = $(CC) -fPIC
NIST_AR = $(AR)
else
NIST_TOOLS := arm
NIST_CC = $(CROSS_PREFIX)gcc -mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16
NIST_AR = $(CROSS_PREFIX)gcc-ar
endif

define nist_check
$(if $(filter $(NIST_SET),$(PERK_ALL_SETS)),,$(error no SCHEME called '$(SCHEME)': take one of \
    $(PERK_ALL_SETS), plain or with -fy, -qo or -fy-qo at its end))
$(if $(NIST_OPTIONS_$(IMPL)),,$(error no IMPL called '$(IMPL)': take ref, m4, m4stack, m4speed or m4cacheless))
$(if $(and $(filter host,$(PLATFORM)),$(filter m4cacheless,$(IMPL))),$(error IMPL=m4cacheless \
    would leak the key through a host's cache))
endef

# $(call nist_with_defines,NAME=VALUE ...,HEADER) prints the header with those settings on top.
nist_with_defines = { for setting in $(1); do echo "\#define $${setting%%=*} $${setting\#*=}"; done; cat $(2); }

# Every run compiles afresh in a folder of its own: nothing is stale, and runs can overlap.
.PHONY: nist-lib nist-src
nist-lib: ## libsign.a and api.h: SCHEME= IMPL= OUT= [PLATFORM=host] [EXTRA_CFLAGS=]
	$(nist_check)
	$(Q)$(SETUP) $(NIST_TOOLS)
	$(Q)mkdir -p "$(NIST_OUT)" && rm -f "$(NIST_OUT)/libsign.a"
	$(Q)$(call nist_with_defines,$(NIST_VARIANT),crypto_sign/$(NIST_SET)/api.h) >"$(NIST_OUT)/api.h"
	$(Q)cp $(NIST_HEADERS) "$(NIST_OUT)"
	$(Q)root=$$PWD && objects=$$(mktemp -d) && trap 'rm -rf "$$objects"' EXIT && \
	    (cd "$$objects" && $(NIST_CC) $(PERK_CFLAGS) -Os -g $(addprefix -D,$(NIST_OPTIONS) $(NIST_VARIANT)) \
	        $(patsubst -I%,-I"$$root"/%,$(PERK_INCLUDES) -Icrypto_sign/$(NIST_SET)) $(EXTRA_CFLAGS) \
	        -include "$$root"/mupq/include/count_hashing.h \
	        -c $(addprefix "$$root"/,$(NIST_SOURCES))) && \
	    $(NIST_AR) rcs "$(NIST_OUT)/libsign.a" "$$objects"/*.o

nist-src: ## the same as one folder of sources that needs no flags: SCHEME= IMPL= OUT=
	$(nist_check)
	$(Q)mkdir -p "$(NIST_OUT)"
	$(Q)for file in $(NIST_SOURCES) $(PERK_HEADERS) LICENSE; do \
	    sed 's|^#include "\.\./.*/|#include "|' $$file >"$(NIST_OUT)/$${file##*/}" || exit; done
	$(Q)$(call nist_with_defines,$(NIST_VARIANT),crypto_sign/$(NIST_SET)/api.h) >"$(NIST_OUT)/api.h"
	$(Q)$(call nist_with_defines,$(NIST_OPTIONS),mupq/include/count_hashing.h common/options.h) >"$(NIST_OUT)/options.h"

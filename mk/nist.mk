# One scheme behind the NIST API, as a library or as a flat folder of sources.
SCHEME ?= perk-128-fast-3
IMPL ?= m4
NIST_OUT = $(call expand_home,$(or $(OUT),$(BUILD)/nist/$(SCHEME)/$(IMPL)))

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
NIST_OPTIONS = $(NIST_OPTIONS_$(IMPL)) PERK_CALLBACKS=0 \
    PERK_SETS=$(call macro_case,$(NIST_SET:perk-%=PERK_SET_%)) \
    PERK_VARIANTS=PERK_VARIANT_$(NIST_SUFFIX$(SCHEME:$(NIST_SET)%=%))
NIST_VARIANT = $(if $(findstring -fy,$(SCHEME)),PERK_NIST_FY=1) $(if $(filter %-qo,$(SCHEME)),PERK_NIST_QO=1)
NIST_SOURCES = $(filter-out crypto_sign/perk-%,$(PERK_SOURCES)) crypto_sign/perk/nist.c \
    $(wildcard crypto_sign/$(NIST_SET)/*.c)
NIST_HEADERS := $(filter $(addprefix %/perk_,base.h nist.h sets.h stack.h),$(PERK_HEADERS))

ifeq ($(PLATFORM),host)
NIST_TOOLS := host
NIST_CC = $(CC) -fPIC
NIST_AR = $(AR)
else
NIST_TOOLS := arm
# The compiler runs in another folder.
NIST_CROSS := $(if $(findstring /,$(filter-out /%,$(firstword $(CROSS)))),$(CURDIR)/)$(CROSS)
NIST_CC = $(call cross_tool,$(NIST_CROSS),gcc) $(call core_flags,cortex-m4,hard)
NIST_AR = $(call cross_tool,$(NIST_CROSS),gcc-ar)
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

# Every run works in a folder of its own, so nothing is stale. Then export.sh fills OUT from it.
nist_stage = $(if $(OUT),,$(mark_build) &&) stage=$$(mktemp -d) && trap 'rm -rf "$$stage"' EXIT && \
    mkdir "$$stage/out" && \
    $(call nist_with_defines,$(NIST_VARIANT),crypto_sign/$(NIST_SET)/api.h) >"$$stage/out/api.h"
nist_export = mk/export.sh $@ "$$stage/out" "$(NIST_OUT)"

NIST_CFLAGS = $(PERK_CFLAGS) -Os -g $(addprefix -D,$(NIST_OPTIONS) $(NIST_VARIANT)) \
    $(patsubst -I%,-I"$$root"/%,$(PERK_INCLUDES) -Icrypto_sign/$(NIST_SET)) $(EXTRA_CFLAGS) \
    $(call register_defines,$(EXTRA_CFLAGS)) -include "$$root"/mupq/include/count_hashing.h
# One file to a call, which is what a compiler cache can keep.
nist_compile = for source in $(filter $2,$(NIST_SOURCES)); do \
    $(NIST_CC) $1 -c "$$root/$$source" || exit; done

.PHONY: nist-lib nist-src
nist-lib: ## libsign.a and api.h: SCHEME= IMPL= OUT= [PLATFORM=host] [EXTRA_CFLAGS=]
	$(nist_check)
	$(Q)$(SETUP) $(NIST_TOOLS)
	$(Q)$(nist_stage) && cp $(NIST_HEADERS) "$$stage/out" && root=$$PWD && \
	    (cd "$$stage" && $(call nist_compile,$(NIST_CFLAGS),%.c) && \
	        $(call nist_compile,$(call assembly_flags,$(NIST_CFLAGS)),%.S) && \
	        $(NIST_AR) rcs out/libsign.a *.o) && \
	    $(nist_export)

nist-src: ## the same as one folder of sources that needs no flags: SCHEME= IMPL= OUT=
	$(nist_check)
	$(Q)$(nist_stage) && for file in $(NIST_SOURCES) $(PERK_HEADERS) LICENSE; do \
	        sed 's|^#include "\.\./.*/|#include "|' $$file >"$$stage/out/$${file##*/}" || exit; done && \
	    $(call nist_with_defines,$(NIST_OPTIONS),mupq/include/count_hashing.h common/options.h) \
	        >"$$stage/out/options.h" && \
	    $(nist_export)

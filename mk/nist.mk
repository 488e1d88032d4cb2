# One scheme behind the NIST API, as a library or as a flat folder of sources.
SCHEME ?= perk-128-fast-3
IMPL ?= m4
NIST_OUT = $(call expand_home,$(or $(OUT),$(BUILD)/nist/$(SCHEME)/$(NIST_IMPL)))
NIST_PLATFORM := $(filter host aarch64,$(PLATFORM))

ifeq ($(NIST_PLATFORM),host)
NIST_SETUP = $(SETUP) host
NIST_CC = $(CC) -fPIC
NIST_AR = $(AR)
else ifeq ($(NIST_PLATFORM),aarch64)
NIST_SETUP = $(AARCH64_SETUP)
# In a position-independent program, the descriptors would take RAM for their addresses.
NIST_CC = $(AARCH64_CC) $(AARCH64_TARGET) -fno-pie
NIST_AR = $(AARCH64_AR)
else
NIST_SETUP = $(SETUP) arm
# The compiler runs in another folder.
NIST_CROSS := $(if $(findstring /,$(filter-out /%,$(firstword $(CROSS)))),$(CURDIR)/)$(CROSS)
NIST_CC = $(call cross_tool,$(NIST_CROSS),gcc) $(call core_flags,cortex-m4,hard)
NIST_AR = $(call cross_tool,$(NIST_CROSS),gcc-ar)
endif

# What differs between PERK and the rest: the FOLDER of api.h, the VARIANT (macros that api.h needs),
# the OPTIONS (those that only the sources need), and the FILES.
NIST_SET := $(filter $(PERK_ALL_SETS),$(patsubst %-fy,%,$(SCHEME:%-qo=%)))
NIST_SCHEMES := $(call schemes_with,builds:)
NIST_ONLY := $(call files_of,nist-only)

ifneq ($(NIST_SET),)
NIST_FAMILY := perk
NIST_BUILDS := m4 m4stack m4speed m4cacheless ref
NIST_FOLDER := crypto_sign/$(NIST_SET)
NIST_VARIANT := $(if $(findstring -fy,$(SCHEME)),PERK_NIST_FY=1) $(if $(filter %-qo,$(SCHEME)),PERK_NIST_QO=1)
NIST_OPTIONS := PERK_WITH_DRIVERS=0 PERK_SETS=$(call macro_case,$(NIST_SET:perk-%=PERK_SET_%)) \
    PERK_VARIANTS=PERK_VARIANT_$(call macro_case,$(or $(filter-out $(NIST_SET),$(SCHEME:$(NIST_SET)-%=%)),plain))
NIST_FILES := $(filter-out $(call files_of,not-nist) crypto_sign/perk-% common/nist/nist.c, \
    $(call sources_for,perk) $(call headers_for,perk) $(NIST_ONLY)) $(wildcard $(NIST_FOLDER)/*.c)
NIST_OPTIMISATION := -Os
else
NIST_FAMILY := $(call scheme_fact,$(SCHEME),family)
NIST_BUILDS := $(call scheme_fact,$(SCHEME),builds)
NIST_FOLDER := $(call scheme_fact,$(SCHEME),folder)
NIST_VARIANT := PERK_NIST_SIGNER=perk_signer_$(subst -,_,$(SCHEME)) \
    PERK_NIST_MACRO=PERK_$(call macro_case,$(SCHEME)) CRYPTO_ALGNAME=\"$(SCHEME)\"
NIST_OPTIONS := $(patsubst -D%,%,$(call defines_for,$(NIST_FAMILY)))
NIST_FILES := $(call sources_for,$(NIST_FAMILY)) $(call headers_for,$(NIST_FAMILY)) $(filter common/%,$(NIST_ONLY))
NIST_OPTIMISATION := $(if $(NIST_PLATFORM),-O2,-Os)
endif

NIST_OPTIONS_ref := PERK_PORTABLE=1
NIST_OPTIONS_m4stack := PERK_NIST_RAM=4096
NIST_OPTIONS_m4speed := PERK_NIST_RAM=65536
NIST_OPTIONS_m4cacheless := PERK_CACHELESS=1

# NEON needs AArch64, and a host's cache would show the key of a cacheless build.
NIST_SUITED := $(filter-out $(if $(filter aarch64,$(NIST_PLATFORM)),,neon) \
    $(if $(NIST_PLATFORM),m4cacheless),$(NIST_BUILDS))
NIST_IMPL = $(or $(call given,IMPL),$(firstword $(NIST_SUITED) $(NIST_BUILDS)))
NIST_DEFINES = $(NIST_OPTIONS_$(NIST_IMPL)) PERK_NIST_ONLY=1 $(NIST_OPTIONS)
NIST_HEADERS := $(foreach file,$(NIST_FILES),$(if $(filter perk%.h,$(notdir $(file))),$(file)))

define nist_check
$(if $(NIST_FAMILY),,$(error no SCHEME called '$(SCHEME)': take one of $(PERK_ALL_SETS), plain or with \
    -fy, -qo or -fy-qo at its end$(if $(NIST_SCHEMES),; or one of $(NIST_SCHEMES))))
$(if $(NIST_BUILDS),,$(error $(SCHEME) is only verified here, so it has no NIST API: take \
    `make lib PERK_SCHEMES=$(NIST_FAMILY)` and perk_sig.h))
$(call expect,PLATFORM (leave it out for the Cortex-M4),$(call from_command_line,PLATFORM),host aarch64)
$(call expect,IMPL for $(SCHEME),$(subst $(space),$(comma),$(NIST_IMPL)),$(NIST_BUILDS))
$(if $(filter $(NIST_SUITED),$(NIST_IMPL)),,$(error IMPL=$(NIST_IMPL) \
    $(if $(filter neon,$(NIST_IMPL)),needs PLATFORM=aarch64,would leak the key through a host's cache)))
$(call refuse_broken,$(NIST_FAMILY))
endef

# $(call nist_with_defines,NAME=VALUE ...,HEADER) prints the header with those settings on top.
nist_with_defines = { for setting in $(1); do echo "\#define $${setting%%=*} $${setting\#*=}"; done; cat $(2); }

# Every run works in a folder of its own, so nothing is stale. Then export.sh fills OUT from it.
nist_stage = $(if $(OUT),,$(mark_build) &&) stage=$$(mktemp -d) && trap 'rm -rf "$$stage"' EXIT && \
    mkdir "$$stage/out" && \
    $(call nist_with_defines,$(NIST_VARIANT),$(NIST_FOLDER)/api.h) >"$$stage/out/api.h"
nist_export = mk/export.sh $@ "$$stage/out" "$(NIST_OUT)"

NIST_CFLAGS = $(PERK_CFLAGS) $(NIST_OPTIMISATION) -g $(addprefix -D,$(NIST_DEFINES)) -Iout $(EXTRA_CFLAGS) \
    $(call register_defines,$(EXTRA_CFLAGS)) -include "$$root"/mupq/include/count_hashing.h
# One file to a call, which is what a compiler cache can keep. Two folders may have files of one name.
nist_compile = for source in $(filter $2,$(NIST_FILES)); do \
    $(NIST_CC) $1 -c "$$root/$$source" -o "$$(echo $$source | tr / -).o" || exit; done

.PHONY: nist-lib nist-src
nist-lib: ## libsign.a and api.h: SCHEME= IMPL= OUT= [PLATFORM=host or aarch64] [EXTRA_CFLAGS=]
	$(nist_check)
	$(Q)$(NIST_SETUP)
	$(Q)$(nist_stage) && cp $(NIST_HEADERS) "$$stage/out" && root=$$PWD && \
	    (cd "$$stage" && $(call nist_compile,$(NIST_CFLAGS),%.c) && \
	        $(call nist_compile,$(call assembly_flags,$(NIST_CFLAGS)),%.S) && \
	        $(NIST_AR) rcs out/libsign.a *.o) && \
	    $(nist_export)

nist-src: ## the same as one folder of sources that needs no flags: SCHEME= IMPL= OUT=
	$(nist_check)
	$(Q)$(nist_stage) && awk -f mk/flatten.awk -v to="$$stage/out" -v first=options.h \
	        $(sort $(NIST_FILES)) LICENSE && \
	    $(call nist_with_defines,$(NIST_DEFINES),mupq/include/count_hashing.h common/options.h) \
	        >"$$stage/out/options.h" && \
	    $(nist_export)

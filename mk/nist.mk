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
NIST_CC = $(AARCH64_CC) $(AARCH64_TARGET)
NIST_AR = $(AARCH64_AR)
else
NIST_SETUP = $(SETUP) arm
# The compiler runs in another folder.
NIST_CROSS := $(if $(findstring /,$(filter-out /%,$(firstword $(CROSS)))),$(CURDIR)/)$(CROSS)
NIST_CC = $(call cross_tool,$(NIST_CROSS),gcc) $(call core_flags,cortex-m4,hard)
NIST_AR = $(call cross_tool,$(NIST_CROSS),gcc-ar)
endif

# Beside PERK's, a scheme signs if its manifest lists builds.
NIST_SCHEMES := $(call schemes_with,builds:)
NIST_FAMILY := $(if $(filter $(NIST_SCHEMES),$(SCHEME)),$(call scheme_fact,$(SCHEME),family))
NIST_OPTIONS_ref := PERK_PORTABLE=1

# Each branch sets NIST_IMPL, the FOLDER of api.h, its VARIANT (the macros that api.h needs), the
# OPTIONS (those that only the sources need), the files, and a check of what the user typed.
ifeq ($(NIST_FAMILY),)

NIST_OPTIONS_m4 := PERK_PORTABLE=0
NIST_OPTIONS_m4stack := PERK_NIST_RAM=4096
NIST_OPTIONS_m4speed := PERK_NIST_RAM=65536
NIST_OPTIONS_m4cacheless := PERK_CACHELESS=1

NIST_SUFFIX := PLAIN
NIST_SUFFIX-qo := QO
NIST_SUFFIX-fy := FY
NIST_SUFFIX-fy-qo := FY_QO

NIST_IMPL = $(IMPL)
NIST_SET = $(patsubst %-fy,%,$(SCHEME:%-qo=%))
NIST_FOLDER = crypto_sign/$(NIST_SET)
NIST_OPTIONS = $(NIST_OPTIONS_$(IMPL)) PERK_CALLBACKS=0 \
    PERK_SETS=$(call macro_case,$(NIST_SET:perk-%=PERK_SET_%)) \
    PERK_VARIANTS=PERK_VARIANT_$(NIST_SUFFIX$(SCHEME:$(NIST_SET)%=%))
NIST_VARIANT = $(if $(findstring -fy,$(SCHEME)),PERK_NIST_FY=1) $(if $(filter %-qo,$(SCHEME)),PERK_NIST_QO=1)
NIST_SOURCES = $(filter-out crypto_sign/perk-%,$(PERK_SOURCES)) crypto_sign/perk/nist.c \
    $(wildcard $(NIST_FOLDER)/*.c)
NIST_HEADERS := $(filter $(addprefix %/perk_,base.h nist.h sets.h stack.h),$(PERK_HEADERS))
NIST_ALL_HEADERS := $(PERK_HEADERS)
NIST_OPTIMISATION := -Os

define nist_check
$(if $(call scheme_fact,$(SCHEME),family),$(error $(SCHEME) is only verified here, so it has no NIST \
    API: take `make lib PERK_SCHEMES=$(call scheme_fact,$(SCHEME),family)` and perk_sig.h))
$(if $(filter $(NIST_SET),$(PERK_ALL_SETS)),,$(error no SCHEME called '$(SCHEME)': take one of \
    $(PERK_ALL_SETS), plain or with -fy, -qo or -fy-qo at its end$(if $(NIST_SCHEMES),; or one of $(NIST_SCHEMES))))
$(if $(NIST_OPTIONS_$(IMPL)),,$(error no IMPL called '$(IMPL)': take ref, m4, m4stack, m4speed or m4cacheless))
$(if $(and $(NIST_PLATFORM),$(filter m4cacheless,$(IMPL))),$(error IMPL=m4cacheless \
    would leak the key through a host's cache))
endef

else

NIST_BUILDS := $(call scheme_fact,$(SCHEME),builds)
NIST_SUITED := $(if $(filter aarch64,$(NIST_PLATFORM)),$(NIST_BUILDS),$(filter-out neon,$(NIST_BUILDS)))
NIST_IMPL = $(or $(call given,IMPL),$(firstword $(NIST_SUITED) $(NIST_BUILDS)))
NIST_FOLDER := $(call scheme_fact,$(SCHEME),folder)
NIST_OPTIONS = $(patsubst -D%,%,$(call defines_for,$(NIST_FAMILY))) $(NIST_OPTIONS_$(NIST_IMPL))
NIST_VARIANT = PERK_NIST_FAMILY_SCHEME=$(subst -,_,$(SCHEME)) \
    PERK_NIST_FAMILY_MACRO=$(call macro_case,$(SCHEME)) PERK_NIST_FAMILY_NAME=\"$(SCHEME)\"
NIST_ONLY := $(filter $(NIST_FOLDER)/%,$(call files_of,nist-only))
NIST_SOURCES := $(call sources_for,$(NIST_FAMILY)) $(filter %.c,$(NIST_ONLY))
NIST_HEADERS := $(call public_headers_for,$(NIST_FAMILY)) $(filter %.h,$(NIST_ONLY))
NIST_ALL_HEADERS := $(call headers_for,$(NIST_FAMILY)) $(filter %.h,$(NIST_ONLY))
NIST_OPTIMISATION := $(if $(NIST_PLATFORM),-O2,-Os)

# The family and common/ may have files of one name.
NIST_OBJECT = -o "$$(echo $$source | tr / -).o"
# A source may ask for its family's switch before it includes anything.
NIST_FIRST := options.h

define nist_check
$(call expect,PLATFORM (leave it out for the Cortex-M4),$(call from_command_line,PLATFORM),host aarch64)
$(call expect,IMPL for $(SCHEME),$(subst $(space),$(comma),$(NIST_IMPL)),$(NIST_BUILDS))
$(if $(filter $(NIST_SUITED),$(NIST_IMPL)),,$(error IMPL=$(NIST_IMPL) needs PLATFORM=aarch64))
$(call refuse_broken,$(NIST_FAMILY))
endef

endif

# $(call nist_with_defines,NAME=VALUE ...,HEADER) prints the header with those settings on top.
nist_with_defines = { for setting in $(1); do echo "\#define $${setting%%=*} $${setting\#*=}"; done; cat $(2); }

# Every run works in a folder of its own, so nothing is stale. Then export.sh fills OUT from it.
nist_stage = $(if $(OUT),,$(mark_build) &&) stage=$$(mktemp -d) && trap 'rm -rf "$$stage"' EXIT && \
    mkdir "$$stage/out" && \
    $(call nist_with_defines,$(NIST_VARIANT),$(NIST_FOLDER)/api.h) >"$$stage/out/api.h"
nist_export = mk/export.sh $@ "$$stage/out" "$(NIST_OUT)"

NIST_CFLAGS = $(PERK_CFLAGS) $(NIST_OPTIMISATION) -g $(addprefix -D,$(NIST_OPTIONS) $(NIST_VARIANT)) \
    $(patsubst -I%,-I"$$root"/%,$(PERK_INCLUDES) -I$(NIST_FOLDER)) $(EXTRA_CFLAGS) \
    $(call register_defines,$(EXTRA_CFLAGS)) -include "$$root"/mupq/include/count_hashing.h
# One file to a call, which is what a compiler cache can keep.
nist_compile = for source in $(filter $2,$(NIST_SOURCES)); do \
    $(NIST_CC) $1 -c "$$root/$$source" $(NIST_OBJECT) || exit; done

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
	$(Q)$(nist_stage) && awk -f mk/flatten.awk -v to="$$stage/out" -v first=$(NIST_FIRST) \
	        $(sort $(NIST_SOURCES) $(NIST_ALL_HEADERS)) LICENSE && \
	    $(call nist_with_defines,$(NIST_OPTIONS),mupq/include/count_hashing.h common/options.h) \
	        >"$$stage/out/options.h" && \
	    $(nist_export)

# The library and its headers for one core. docs/linking.md describes the variables.
CORE ?= host
LIB_VERSION := $(shell sed -n 's/.*define PERK_VERSION "\(.*\)".*/\1/p' common/perk_base.h)

LIB_FOR_AN_OS := $(if $(filter 1,$(PERK_COMPACT)),-Os,-O2) -fPIC

ifeq ($(CORE),host)
LIB_NAME := host
LIB_CC := $(CC)
LIB_AR := $(AR)
LIB_TARGET_FLAGS := $(LIB_FOR_AN_OS) $(CPPFLAGS) $(CFLAGS)
LIB_SETUP = command -v $(firstword $(LIB_CC)) >/dev/null || $(SETUP) host
else ifeq ($(CORE),aarch64)
LIB_NAME := aarch64
LIB_CC := $(AARCH64_CC)
LIB_AR := $(AARCH64_AR)
LIB_TARGET_FLAGS := $(LIB_FOR_AN_OS) $(AARCH64_TARGET) $(call from_command_line,CFLAGS)
LIB_SETUP = $(AARCH64_SETUP)
else
# CC, AR and CFLAGS in the environment are meant for the host.
LIB_NAME := $(CORE)-$(or $(FLOAT_ABI),soft)
LIB_CC := $(call from_command_line,CC,$(call cross_tool,$(CROSS),gcc))
LIB_AR := $(call from_command_line,AR,$(call cross_tool,$(CROSS),gcc-ar))
LIB_CLANG := $(findstring clang,$(shell $(LIB_CC) --version 2>&1))
LIB_OLD_GCC := $(filter 4 5 6 7 8,$(firstword $(subst ., ,$(shell $(LIB_CC) -dumpversion 2>&1))))
LIB_TARGET_FLAGS := -Os $(call core_flags,$(CORE),$(or $(FLOAT_ABI),soft)) \
    $(if $(LIB_CLANG),$(call fact,clang) $(call fact,clang-target),$(if $(LIB_OLD_GCC),,$(call fact,gcc))) \
    $(call from_command_line,CFLAGS)
# Looked up once, and only after LIB_SETUP has run.
LIB_LIBC = $(eval LIB_LIBC := $$(if $$(LIB_CLANG),$$(call lib_system_headers, \
    $$(shell sh mk/newlib.sh "$$(CROSS)" 2>/dev/null))))$(LIB_LIBC)
LIB_SETUP = { echo | $(LIB_CC) -E -include string.h -xc - && command -v $(LIB_AR); } >/dev/null 2>&1 || \
    $(SETUP) arm
endif
lib_system_headers = $(if $(strip $1),-isystem "$(strip $1)")

LIB_FAMILIES := $(or $(call listed,$(PERK_SCHEMES)),perk)
LIB_SETS := $(call listed,$(PERK_SETS))
LIB_VARIANTS := $(call listed,$(PERK_VARIANTS))
LIB_SWITCHES := PERK_PORTABLE PERK_COMPACT PERK_CACHELESS PERK_EXTERNAL_SHA256 PERK_RESERVED_R9 \
    PERK_RESERVED_OTHER

# $(call lib_sum,PERK_VARIANTS,PERK_VARIANT_,plain fy-qo) defines it as the sum of those two macros.
lib_sum = $(if $3,-D$1=$(subst $(space),+,$(addprefix $2,$(call macro_case,$3))))
LIB_OPTIONS := $(call defines_for,$(LIB_FAMILIES)) \
    $(foreach name,$(LIB_SWITCHES) PERK_KERNEL_SECTION,$(if $($(name)),-D$(name)=$($(name)))) \
    $(call lib_sum,PERK_SETS,PERK_SET_,$(LIB_SETS:perk-%=%)) \
    $(call lib_sum,PERK_VARIANTS,PERK_VARIANT_,$(LIB_VARIANTS)) \
    $(call lib_sum,PERK_KECCAK,PERK_KECCAK_,$(PERK_KECCAK)) \
    $(call lib_sum,PERK_EXTERNAL_KECCAK,PERK_LANES_,$(PERK_EXTERNAL_KECCAK))
LIB_CFLAGS := $(PERK_CFLAGS) $(PERK_INCLUDES) $(strip $(LIB_OPTIONS)) $(LIB_TARGET_FLAGS) $(EXTRA_CFLAGS)
LIB_CFLAGS += $(call register_defines,$(LIB_CC) $(LIB_CFLAGS))

LIB_SOURCES := $(call sources_for,$(LIB_FAMILIES))
LIB_HEADERS := $(call public_headers_for,$(LIB_FAMILIES))
LIB_SHARED := $(filter 1,$(PERK_SHARED))
LIB_CFLAGS += $(if $(LIB_SHARED),-fvisibility=hidden \
    $(addprefix -include ,cmake/export_begin.h $(LIB_HEADERS) cmake/export_end.h))
LIB_LDFLAGS := $(if $(LIB_SHARED),$(if $(filter host,$(CORE)),$(LDFLAGS),$(call from_command_line,LDFLAGS)))
LIB_OUT := $(call expand_home,$(or $(call from_command_line,OUT),$(BUILD)/lib/$(LIB_NAME)))
LIB_OBJ := $(call object_folder,lib,$(LIB_CC),$(LIB_CFLAGS) $(LIB_LDFLAGS) $(LIB_AR) $(LIB_SOURCES))
LIB_OBJECTS := $(call objects_in,$(LIB_OBJ),$(LIB_SOURCES))
LIB_FILE := $(LIB_OBJ)/libperk.$(if $(LIB_SHARED),so.$(LIB_VERSION),a)

# The soname has the minor version, as a release may add members to a caller's struct.
LIB_SONAME := libperk.so.$(basename $(LIB_VERSION))
lib_links = $(if $(LIB_SHARED),ln -sf $(notdir $(LIB_FILE)) "$1/$(LIB_SONAME)" && \
    ln -sf $(LIB_SONAME) "$1/libperk.so")

LIB_FLOAT_ABIS := soft $(if $(and $(filter $(CORES),$(CORE)),$(call fpu_of,$(CORE))),softfp hard)
LIB_CACHED_SECRETS = $(and $(filter 1,$(PERK_CACHELESS)),$(filter host aarch64,$(CORE)), \
    $(shell $(LIB_CC) $(LIB_TARGET_FLAGS) -dumpmachine | grep -E 'linux|darwin|bsd|mingw|cygwin|windows'))
LIB_BAD_SECTION = $(and $(PERK_KERNEL_SECTION), \
    $(shell echo $(call quote,$(PERK_KERNEL_SECTION)) | grep -vx '[A-Za-z_.][A-Za-z0-9_.]*'))

.PHONY: lib lib-archive lib-tools
lib-tools:
	$(call expect,CORE,$(or $(CORE),nothing),host aarch64 $(CORES))
	$(call expect,FLOAT_ABI for CORE=$(CORE),$(FLOAT_ABI),$(LIB_FLOAT_ABIS))
	$(call expect,PERK_SCHEMES,$(LIB_FAMILIES),$(PERK_FAMILIES))
	$(call refuse_broken,$(LIB_FAMILIES))
	$(call expect,PERK_SETS,$(LIB_SETS),$(PERK_ALL_SETS))
	$(call expect,PERK_VARIANTS,$(LIB_VARIANTS),plain qo fy fy-qo)
	$(call expect_one,PERK_KECCAK,small medium fast)
	$(call expect_one,PERK_EXTERNAL_KECCAK,plain interleaved)
	$(foreach name,$(LIB_SWITCHES) PERK_SHARED,$(call expect_one,$(name),0 1))
	$(if $(LIB_SHARED),$(call expect,CORE for PERK_SHARED=1,$(CORE),host aarch64))
	$(if $(LIB_CACHED_SECRETS),$(error PERK_CACHELESS: '1' would leak the key through a host's cache))
	$(if $(LIB_BAD_SECTION),$(error PERK_KERNEL_SECTION: '$(PERK_KERNEL_SECTION)' is not a name \
	    of letters, digits, _ and dots))
	$(Q)$(LIB_SETUP)
	$(Q)$(mark_build)

$(LIB_OBJECTS): | lib-tools
	$(Q)$(call compile,$(LIB_CC) $(LIB_CFLAGS) $(LIB_LIBC))

$(LIB_OBJ)/libperk.so.$(LIB_VERSION): $(LIB_OBJECTS)
	$(Q)$(LIB_CC) $(LIB_TARGET_FLAGS) $(EXTRA_CFLAGS) $(LIB_LDFLAGS) -shared -Wl,--gc-sections \
	    -Wl,-soname,$(LIB_SONAME) $^ -o $@.$$$$ && mv -f $@.$$$$ $@

# Clang gives its objects a note that GCC's lack, and GNU ld warns of the mix. Bitcode has no notes.
lib_drop_note = $(if $(LIB_CLANG),$(if $(filter -flto%,$(lastword $(filter -flto% -fno-lto,$(LIB_CFLAGS)))),, \
    $(call cross_tool,$(CROSS),objcopy) -D -R .note.GNU-stack -R .llvm_addrsig $1 &&))

$(LIB_OBJ)/libperk.a: $(LIB_OBJECTS)
	$(Q)$(LIB_AR) rcs $@.$$$$ $^ && $(call lib_drop_note,$@.$$$$) mv -f $@.$$$$ $@

# An unchanged file keeps its date, so that a firmware's make does not build again. A changed one
# is a new file, as a running program may have the old one mapped.
lib_update = cmp -s $1 "$2/$(notdir $1)" || { rm -f "$2/$(notdir $1)" && cp $1 "$2/"; }

# The user's copy of perk_stack.h has the bounds of this very build. Those of class 3 always hold.
LIB_COPIES := $(patsubst common/perk_stack.h,$(LIB_OBJ)/perk_stack.h,$(LIB_HEADERS))
$(LIB_OBJ)/perk_stack.h: common/perk_stack.h $(LIB_FILE)
	$(Q)class=$$(echo class=PERK_BUILT_STACK_CLASS | $(LIB_CC) $(LIB_CFLAGS) $(LIB_LIBC) -E -P \
	        -include common/secret/stack_class.h -xc - | sed -n 's/^class= *\([0-9]\).*/\1/p') && \
	    sed "s/define PERK_STACK_CLASS 3/define PERK_STACK_CLASS $${class:-3}/" $< >$@.$$$$ && mv -f $@.$$$$ $@

lib-archive: $(LIB_FILE) $(LIB_COPIES)

lib: $(LIB_FILE) $(LIB_COPIES) ## libperk.a and headers: [CORE=cortex-m4] [FLOAT_ABI=hard] [PERK_SCHEMES=...] [PERK_SETS=...] [OUT=dir]
	$(Q)mkdir -p "$(LIB_OUT)/include"
	$(Q)$(call lib_update,$<,$(LIB_OUT))
	$(Q)$(foreach header,$(LIB_COPIES),($(call lib_update,$(header),$(LIB_OUT)/include)) &&) :
	$(Q)$(call lib_links,$(LIB_OUT))
	@echo "$(LIB_OUT)/$(<F)"

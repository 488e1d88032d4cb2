# What mk/*.txt say, for the other files here. $(call fact,NAME) is the words of that row.
FACTS := $(shell cat mk/sources.txt mk/flags.txt mk/cores.txt | tr -d '\r' | \
    awk '/^[a-z]/ { for (i = 2; i <= NF; i++) print $$1 ":" $$i }')
fact = $(patsubst $1:%,%,$(filter $1:%,$(FACTS)))
files_of = $(sort $(wildcard $(call fact,$1)))

# $(call files_in,FOLDERS,PATTERNS) leaves out what only the NIST API has.
files_in = $(filter-out $(call files_of,nist-only), \
    $(sort $(wildcard $(foreach folder,$1,$(addprefix $(folder)/,$2)))))

family_of = $(subst _,-,$(patsubst perk_sig_%.h,%,$(notdir $1)))
PERK_FAMILIES := perk $(filter-out perk,$(sort $(call family_of,$(call files_of,families))))

# Each of these takes a list of families, and includes what they share.
folders_for = $(call fact,common) $(if $(filter perk,$1),$(call fact,perk)) \
    $(foreach header,$(call files_of,families), \
        $(if $(filter $(call family_of,$(header)),$1),$(patsubst %/,%,$(dir $(header)))))
sources_for = $(call files_in,$(call folders_for,$1),$(call fact,sources))
public_headers_for = $(call files_in,$(call folders_for,$1),$(call fact,public))
headers_for = $(filter-out %/api.h,$(call files_in,$(call folders_for,$1),*.h))
defines_for = $(patsubst %,-DPERK_WITH_%=1,$(call macro_case,$1)) \
    $(if $(call broken_among,$1),-DPERK_ALLOW_BROKEN=1)

# $(call scheme_fact,SCHEME,KEY) is a scheme's family, standing, folder or builds, from schemes.txt.
SCHEME_FACTS := $(shell tr -d '\r' <mk/schemes.txt | awk '/^[a-z]/ { \
    print $$1 ":family:" $$2, $$1 ":standing:" $$3, $$1 ":folder:" $$4; \
    for (i = 5; i <= NF; i++) print $$1 ":builds:" $$i }')
scheme_fact = $(patsubst $1:$2:%,%,$(filter $1:$2:%,$(SCHEME_FACTS)))
schemes_with = $(sort $(foreach word,$(SCHEME_FACTS), \
    $(if $(findstring :$1,$(word)),$(firstword $(subst :, ,$(word))))))

# A library holds a broken family only for a user who says so. Both take a list of families.
BROKEN_FAMILIES := $(foreach scheme,$(call schemes_with,standing:broken),$(call scheme_fact,$(scheme),family))
broken_among = $(filter $(BROKEN_FAMILIES),$1)
refuse_broken = $(call expect_one,PERK_ALLOW_BROKEN,0 1)$(if $(filter 1,$(PERK_ALLOW_BROKEN)),, \
    $(foreach family,$(call broken_among,$1),$(error $(family) $(call fact,why-broken))))

# PERK alone, without perk_sig.h: what the NIST API, the known answers and the demo are made of.
PERK_ALL_SETS := $(sort $(notdir $(wildcard crypto_sign/perk-*)))
PERK_SOURCES := $(filter-out $(call files_of,not-nist),$(call sources_for,perk))
PERK_HEADERS := $(filter-out $(call files_of,not-nist),$(call headers_for,perk))
PERK_INCLUDES := $(call fact,includes)
PERK_CFLAGS := $(call fact,language) $(call fact,sections) $(call fact,warnings)

# $(call core_flags,CORE,FLOAT_ABI)
CORES := $(sort $(filter cortex-%,$(subst :, ,$(FACTS))))
fpu_of = $(filter-out -,$(firstword $(call fact,$1)))
core_flags = -mcpu=$1 -mthumb -mfloat-abi=$2 $(if $(filter-out soft,$2),-mfpu=$(call fpu_of,$1))

# The tools for AArch64: the host's own on such a machine, unless the command line names others.
ON_AARCH64 = $(filter aarch64 arm64,$(shell uname -m))
AARCH64_CC = $(call from_command_line,CC,$(if $(ON_AARCH64),$(CC),$(call fact,aarch64)-gcc))
AARCH64_AR = $(call from_command_line,AR,$(if $(ON_AARCH64),$(AR),$(call fact,aarch64)-gcc-ar))
AARCH64_TARGET = $(if $(ON_AARCH64),, \
    $(if $(findstring clang,$(shell $(AARCH64_CC) --version 2>&1)),--target=$(call fact,aarch64)))
AARCH64_SETUP = { echo | $(AARCH64_CC) $(AARCH64_TARGET) -E -include string.h -xc - && \
    command -v $(AARCH64_AR); } >/dev/null 2>&1 || $(SETUP) aarch64-gcc

# $(call register_defines,FLAGS) tells the sources of the registers that FLAGS reserve, and of flags
# that make frames larger. Only the last -O counts.
register_defines = $(if $(filter $(call fact,takes-r9),$1),-UPERK_RESERVED_R9 -DPERK_RESERVED_R9=1) \
    $(if $(filter $(call fact,takes-other),$1),-UPERK_RESERVED_OTHER -DPERK_RESERVED_OTHER=1) \
    $(if $(filter $(subst *,%,$(call fact,large-frames)),$(filter-out -O%,$1) $(lastword $(filter -O%,$1))), \
        -UPERK_LARGE_FRAMES -DPERK_LARGE_FRAMES=1)

# A header that FLAGS force on every file is C, so assembly gets only its macros, which may be C99's.
assembly_flags = $(patsubst -include%,-imacros%,$(patsubst --include=%,-imacros%,$1)) -Wno-variadic-macros

# Each configuration has its own objects, so none is ever stale.
# $(call object_folder,NAME,COMPILER,ALL_ELSE_THAT_MATTERS)
object_folder = $(BUILD)/obj/$1-$(firstword \
    $(shell { echo $(call quote,$2 $3); $2 --version; } 2>&1 | cksum))

# An object is named after its source's whole path, as several folders have a verify.c.
# $(call objects_in,FOLDER,SOURCES) gives the objects, and tells make what each depends on.
objects_in = $(eval -include $(wildcard $(subst [,\[,$1)/*.d))$(foreach source,$2, \
    $(eval $1/$(subst /,-,$(source)).o: $(source))$1/$(subst /,-,$(source)).o)

# $(call compile,COMMAND) writes under other names first, so that two makes can run at once.
compile = mkdir -p $(@D) && $(if $(filter %.S.o,$@),$(call assembly_flags,$1),$1) \
    -MMD -MP -MT $@ -MF $@.d$$$$ -c $(firstword $(filter %.c %.S,$^)) -o $@.$$$$ && \
    mv -f $@.d$$$$ $@.d && mv -f $@.$$$$ $@

RECORDS ?= 100
KAT_SCHEMES = $(or $(call given,SCHEME),$(PERK_ALL_SETS))
KAT_FOLDER := $(BUILD)/kat
KAT_SOURCES := tools/kat/rsp.c mupq/programs/drbg.c
KAT_HEADERS := tools/kat/rsp.h mupq/programs/drbg.h mupq/symmetric/fips197.h

# One program writes all of PERK's files. Any other scheme gets its own, on its NIST library.
kat_family = $(if $(call scheme_fact,$1,builds),$(call scheme_fact,$1,family))
kat_writer = $(KAT_FOLDER)/$(if $(call kat_family,$1),$1/)rsp
kat_title = $(subst _,-,$(call macro_case,$(or $(call kat_family,$1),perk)))
KAT_NIST_WRITERS := $(patsubst %,$(KAT_FOLDER)/%/rsp,$(call schemes_with,builds:))

$(KAT_FOLDER)/rsp: $(KAT_SOURCES) tools/kat/answer_perk.c $(PERK_SOURCES) $(KAT_HEADERS) $(call headers_for,perk)
	$(Q)$(SETUP) host
	$(Q)$(mark_build)
	$(Q)mkdir -p $(@D)
	$(Q)$(CC) -O3 -flto -DPERK_WITH_DRIVERS=0 $(PERK_INCLUDES) -Imupq/programs $(filter-out %.h,$^) -o $@

.PHONY: kat $(KAT_NIST_WRITERS)
$(KAT_NIST_WRITERS): $(KAT_FOLDER)/%/rsp:
	$(Q)$(mark_build)
	$(Q)$(MAKE) -s nist-lib SCHEME=$* IMPL=ref PLATFORM=host OUT=$(@D)
	$(Q)$(CC) -O2 -I$(@D) -Imupq/programs -Imupq/include $(KAT_SOURCES) tools/kat/answer_nist.c \
	    $(@D)/libsign.a -o $@

kat_write = file="$(KAT_FOLDER)/$1.rsp"; \
    $(call kat_writer,$1) "$1" "$(RECORDS)" $(call kat_title,$1) >"$$file.part" || { rm -f "$$file.part"; exit 1; }; \
    mv "$$file.part" "$$file" && echo "$$file";

kat: $(foreach scheme,$(KAT_SCHEMES),$(call kat_writer,$(scheme))) ## NIST's .rsp files, into build/kat: [SCHEME="..."] [RECORDS=100]
	$(Q)$(foreach scheme,$(KAT_SCHEMES),$(call kat_write,$(scheme)))

RECORDS ?= 100
KAT_SCHEMES = $(or $(call given,SCHEME),$(PERK_ALL_SETS))
KAT_WRITER := $(BUILD)/kat/rsp
KAT_SOURCES := tools/kat/rsp.c mupq/programs/drbg.c $(PERK_SOURCES)

$(KAT_WRITER): $(KAT_SOURCES) $(PERK_HEADERS)
	$(Q)$(SETUP) host
	$(Q)$(mark_build)
	$(Q)mkdir -p $(@D)
	$(Q)$(CC) -O3 -flto $(PERK_INCLUDES) -Imupq/programs $(KAT_SOURCES) -o $@

.PHONY: kat
kat: $(KAT_WRITER) ## NIST's .rsp files, into build/kat: [SCHEME="..."] [RECORDS=100]
	$(Q)for scheme in $(KAT_SCHEMES); do \
	    file="$(BUILD)/kat/$$scheme.rsp"; \
	    $(KAT_WRITER) "$$scheme" "$(RECORDS)" >"$$file.part" || { rm -f "$$file.part"; exit 1; }; \
	    mv "$$file.part" "$$file" && echo "$$file"; \
	done

# The perk command, for the host and with every family and set, whatever `make lib` is told.
# It needs libcrypto 3.0 or later, the first with openssl/core.h. CPPFLAGS and LDFLAGS can say where.
PERK_CLI := $(BUILD)/bin/perk
CLI_SOURCES := $(sort $(wildcard cli/*.c)) $(call sources_for,$(PERK_FAMILIES))
CLI_CFLAGS := $(PERK_CFLAGS) $(PERK_INCLUDES) $(call defines_for,$(PERK_FAMILIES)) \
    $(filter-out $(PERK_INCLUDES),$(patsubst %/,-I%,$(sort $(dir $(call files_of,families))))) \
    -D'PERK_FAMILIES(X)=$(patsubst %,X(%),$(subst -,_,$(PERK_FAMILIES)))' -O2 $(CPPFLAGS) $(CFLAGS)
CLI_LIBS := -lcrypto $(LDLIBS)
CLI_OBJ := $(call object_folder,cli,$(CC),$(CLI_CFLAGS) $(LDFLAGS) $(CLI_LIBS) $(CLI_SOURCES))
CLI_OBJECTS := $(call objects_in,$(CLI_OBJ),$(CLI_SOURCES))

.PHONY: cli cli-tools
cli: $(PERK_CLI) ## the perk command, as build/bin/perk

cli-tools:
	$(Q)command -v $(firstword $(CC)) >/dev/null || $(SETUP) host
	$(Q)echo | $(CC) $(CPPFLAGS) $(CFLAGS) -E -include openssl/core.h -xc - >/dev/null 2>&1 || $(SETUP) libcrypto
	$(Q)$(mark_build)

$(CLI_OBJECTS): | cli-tools
	$(Q)$(call compile,$(CC) $(CLI_CFLAGS))

$(CLI_OBJ)/perk: $(CLI_OBJECTS)
	$(Q)$(CC) -O2 $(CFLAGS) $(LDFLAGS) $^ $(CLI_LIBS) -o $@.$$$$ && mv -f $@.$$$$ $@

# Compared on every run, since the last one may have had another compiler or other flags.
$(PERK_CLI): $(CLI_OBJ)/perk cli-tools
	$(Q)cmp -s $< $@ || { mkdir -p $(@D) && cp $< $@.$$$$ && mv -f $@.$$$$ $@; }

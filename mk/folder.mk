# BUILD, the folder that gets what is built, and how to clean it.
ifneq ($(origin BUILD),undefined)
export BUILD
endif

# From a source that cannot be written to, the objects go beside the library.
BUILD_FALLBACK = $(and $(call from_command_line,OUT), \
    $(shell test -w . || test -w build || echo read-only),$(OUT)/perk-build)
override BUILD := $(call expand_home,$(or $(BUILD),$(BUILD_FALLBACK),build))
ifneq ($(word 2,$(BUILD))$(strip $(foreach sign,: ; % * ? = ' " & | < >,$(findstring $(sign),$(BUILD)))),)
$(error make cannot build in '$(BUILD)': give BUILD=FOLDER, by a path without spaces or signs)
endif

BUILD_MARK = $(BUILD)/.perk-build
mark_build = { mkdir -p "$(BUILD)" && touch "$(BUILD_MARK)"; } || \
    { echo "cannot write to '$(BUILD)': give BUILD=FOLDER" >&2; exit 1; }

# Only build/ is ours alone. From any other folder, clean takes just what make writes there.
BUILT = obj/lib-[0-9]* obj/cli-[0-9]* bin/perk lib/*/libperk.a lib/*/libperk.so* lib/*/include/perk*.h kat/rsp \
    kat/perk-*.rsp $(addprefix nist/,perk-*-[35]* $(NIST_SCHEMES)) perk-[0-9]*.tar.gz stream-demo
BUILT_FOLDERS = obj bin lib/*/include lib/* lib kat nist assurance

.PHONY: clean
clean: ## remove what was built; benchmark results stay
ifeq ($(BUILD),build)
	rm -rf build
else
	$(Q)if [ -f "$(BUILD_MARK)" ]; then \
	    (cd "$(BUILD)" && for path in $(BUILT); do rm -rf "$$path" || exit; done && \
	        rm .perk-build && { rmdir $(BUILT_FOLDERS) 2>/dev/null || :; }) && \
	    { rmdir "$(BUILD)" 2>/dev/null || :; }; \
	elif [ -e "$(BUILD)" ]; then echo "nothing removed: make has built nothing in BUILD=$(BUILD)"; fi
endif

# The source archive: what a user of the library needs. Nothing in it needs Python to build.
# Its common/ and crypto_sign/ hold only the library, so an IDE can compile all that they hold.
# Its include/ holds a copy of the public headers, for the IDE's include path.
DIST_EXAMPLES = $(addprefix examples/*/,Makefile CMakeLists.txt send.py attest.py *.c *.h *.ld *.mk *.cmake)
DIST_FILES = $(sort $(call sources_for,$(PERK_FAMILIES)) $(call headers_for,$(PERK_FAMILIES)) \
    LICENSE README.md Makefile CMakeLists.txt library.json .gitattributes \
    tools/setup.sh $(FIRST) mk/lib.mk mk/cli.mk mk/install.mk mk/newlib.sh \
    $(wildcard mk/*.txt SECURITY.md CHANGELOG.md CONTRIBUTING.md docs/*.* docs/*/*.md \
        cmake/* cli/*.[ch] ports/*/*.[ch] ports/*/*.py $(DIST_EXAMPLES) \
        zephyr/*.* zephyr/Kconfig zephyr/sysbuild/* zephyr/sample/*.* zephyr/sample/boards/*))
DIST_NAME = perk-$(LIB_VERSION)

# Fixed dates, owners and modes: the same sources give the same archive.
DIST_TAR = tar -f "$(BUILD)/$(DIST_NAME).tar" --format=ustar --mtime=@$$date \
    --owner=0 --group=0 --numeric-owner --mode=u+w,go=u-w

.PHONY: dist
dist: ## a source archive for CMake, Make or an IDE
	$(Q)$(mark_build)
	$(Q)date=$(or $(SOURCE_DATE_EPOCH),$$(git log -1 --format=%ct 2>/dev/null || date +%s)) && \
	    $(DIST_TAR) -c --transform 's|^|$(DIST_NAME)/|' $(DIST_FILES) && \
	    $(DIST_TAR) -r --transform 's|.*/|$(DIST_NAME)/include/|' $(call public_headers_for,$(PERK_FAMILIES))
	$(Q)gzip -9nf "$(BUILD)/$(DIST_NAME).tar"
	@echo "$(BUILD)/$(DIST_NAME).tar.gz"

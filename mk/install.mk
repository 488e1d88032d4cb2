# Installs the library that `make lib` describes and, for the host, the perk command.
PREFIX ?= /usr/local
INSTALL_ROOT := $(call expand_home,$(DESTDIR))$(call expand_home,$(PREFIX))
INSTALL_COMMAND := $(if $(filter-out host,$(CORE)),,cli)

# $(call install_into,FOLDER,MODE,FILES) and $(call install_filled,FOLDER,TEMPLATE)
install_into = umask 022 && mkdir -p "$(INSTALL_ROOT)/$1" && install -m $2 $3 "$(INSTALL_ROOT)/$1/"
install_filled = sed 's/@PROJECT_VERSION@/$(LIB_VERSION)/' cmake/$2.in >$(LIB_OBJ)/$2 && \
    $(call install_into,$1,644,$(LIB_OBJ)/$2) && rm $(LIB_OBJ)/$2

.PHONY: install
install: lib-archive $(INSTALL_COMMAND) ## library, headers, CMake and pkg-config files, bin/perk: [PREFIX=dir] [DESTDIR=dir]
	$(Q)$(call install_into,include,644,$(LIB_HEADERS))
	$(Q)$(call install_into,lib,644,$(LIB_FILE))
	$(Q)$(call lib_links,$(INSTALL_ROOT)/lib)
	$(Q)$(call install_filled,lib/pkgconfig,perk.pc)
	$(Q)$(call install_into,lib/cmake/perk,644,cmake/perk-config.cmake)
	$(Q)$(call install_filled,lib/cmake/perk,perk-config-version.cmake)
	$(Q)$(if $(INSTALL_COMMAND),$(call install_into,bin,755,$(PERK_CLI)))
	@echo "installed in $(INSTALL_ROOT)"

# Installs the library that `make lib` describes and, for the host, the perk command.
PREFIX ?= /usr/local
INSTALL_ROOT := $(call expand_home,$(DESTDIR))$(call expand_home,$(PREFIX))
INSTALL_COMMAND := $(if $(filter-out host,$(CORE)),,cli)

# The folder for libraries, below PREFIX, and the way from there to the headers.
INSTALL_LIB := $(patsubst $(PREFIX)/%,%,$(call from_command_line,LIBDIR,lib))
INSTALL_LIB_TO_INCLUDE := $(subst $(space),,$(foreach part,$(subst /, ,$(INSTALL_LIB)),../))include
ifneq ($(words $(INSTALL_LIB))$(filter /%,$(INSTALL_LIB))$(filter . ..,$(subst /, ,$(INSTALL_LIB))),1)
$(error LIBDIR: '$(LIBDIR)' is not a folder below PREFIX, such as lib64)
endif

# $(call install_into,FOLDER,MODE,FILES) and $(call install_filled,FOLDER,TEMPLATE)
install_into = umask 022 && mkdir -p "$(INSTALL_ROOT)/$1" && install -m $2 $3 "$(INSTALL_ROOT)/$1/"
install_filled = sed 's/@PROJECT_VERSION@/$(LIB_VERSION)/; s|@lib_to_include@|$(INSTALL_LIB_TO_INCLUDE)|' \
    cmake/$2.in >$(LIB_OBJ)/$2 && $(call install_into,$(INSTALL_LIB)/$1,644,$(LIB_OBJ)/$2) && rm $(LIB_OBJ)/$2

.PHONY: install
install: lib-archive $(INSTALL_COMMAND) ## library, headers, CMake and pkg-config files, bin/perk: [PREFIX=dir] [LIBDIR=lib64] [DESTDIR=dir]
	$(Q)$(call install_into,include,644,$(LIB_COPIES))
	$(Q)$(call install_into,$(INSTALL_LIB),644,$(LIB_FILE))
	$(Q)$(call lib_links,$(INSTALL_ROOT)/$(INSTALL_LIB))
	$(Q)$(call install_filled,pkgconfig,perk.pc)
	$(Q)$(call install_filled,cmake/perk,perk-config.cmake)
	$(Q)$(call install_filled,cmake/perk,perk-config-version.cmake)
	$(Q)$(if $(INSTALL_COMMAND),$(call install_into,bin,755,$(PERK_CLI)))
	@echo "installed in $(INSTALL_ROOT)"

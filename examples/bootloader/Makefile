# A Cortex-M3 bootloader that trusts one key or two, and a signed application for it.
#   make                   build/bootloader.bin for 0x08000000, build/application.img for 0x08004000
#   make run               both in QEMU
# RELEASE_KEY, BACKUP_KEY and SIGNING_KEY each name a key pair as `perk keygen -o` does.
# SIGNATURE names a signature of build/application.bin that was made elsewhere.
CORE := cortex-m3
FLOAT_ABI := soft
MACHINE := netduino2
PERK_OPTIONS = $(call size_first,$(OUT)/release_key.h $(OUT)/backup_key.h)
include ../board/board.mk
include ../board/keys.mk

# ---- Settings ----

$(call announce_environment,VERSION)
VERSION ?= 1
VERSION_FLOOR ?= 1
$(foreach name,VERSION VERSION_FLOOR,$(call require_decimal,$(name),4294967295))

KEY_VARIABLES := RELEASE_KEY BACKUP_KEY SIGNING_KEY
$(call require_key_names,$(KEY_VARIABLES))
SIGNATURE := # from the command line only
$(call expand_home,$(KEY_VARIABLES) SIGNATURE)

# Trial keys stand in only if neither is named. A key that is named alone takes the first place.
ifeq ($(RELEASE_KEY)$(BACKUP_KEY),)
RELEASE_KEY := $(OUT)/trial-release-$(SCHEME)
BACKUP_KEY := $(OUT)/trial-backup-$(SCHEME)
endif
FIRST_KEY := $(or $(RELEASE_KEY),$(BACKUP_KEY))
SECOND_KEY := $(and $(RELEASE_KEY),$(BACKUP_KEY))
SIGNING_KEY ?= $(FIRST_KEY)

# The variables whose keys go into this make's goals. The unsigned application has none.
GOALS := $(filter-out application.elf application.bin,$(notdir $(or $(MAKECMDGOALS),all)))
KEYS_IN_USE := $(if $(filter-out application.img,$(GOALS)),$(KEY_VARIABLES),$(if $(GOALS),SIGNING_KEY))
TRIAL_KEYS := $(strip $(foreach name,$(KEYS_IN_USE),$(if $(call is_trial,$($(name))),$(name))))
REAL_KEYS := $(strip $(foreach name,$(KEYS_IN_USE),$(if $(call is_real,$($(name))),$(name))))

ifneq ($(TRIAL_KEYS),)
$(if $(REAL_KEYS),$(error $(firstword $(REAL_KEYS)) is a real key, but $(firstword $(TRIAL_KEYS)) is \
    a trial key. Name a real one for it too))
$(foreach array,release_key backup_key,$(call protect_real_key,$(array),$(KEY_VARIABLES)))
endif

all: $(OUT)/bootloader.bin $(OUT)/application.img

run: all
	$(QEMU) -kernel $(OUT)/bootloader.elf -device loader,file=$(OUT)/application.img,addr=0x08004000

# ---- The bootloader ----

$(OUT)/release_key.h: $(call made_here,$(FIRST_KEY)) FORCE
	mkdir -p $(@D)
	$(call export_key,$(FIRST_KEY),release_key) -o $@

$(OUT)/backup_key.h: $(call made_here,$(SECOND_KEY)) FORCE
	mkdir -p $(@D)
	$(if $(SECOND_KEY),$(call export_key,$(SECOND_KEY),backup_key) -o $@,: >$@)

$(LIBPERK): $(OUT)/release_key.h $(OUT)/backup_key.h

$(OUT)/bootloader.elf: DEFINES := -DVERSION_FLOOR=$(VERSION_FLOOR)
$(OUT)/bootloader.elf: bootloader.c bootloader.ld $(OUT)/release_key.h $(OUT)/backup_key.h $(LIBPERK)
	$(LINK)
	@echo $(call quote,$@ trusts $(FIRST_KEY) $(if $(SECOND_KEY),and $(SECOND_KEY),alone)) \
	    "from version $(VERSION_FLOOR) on"

# ---- The application ----

$(OUT)/application.elf: DEFINES := -DVERSION=$(VERSION)
$(OUT)/application.elf: application.c application.ld FORCE
	mkdir -p $(@D)
	$(LINK)

# $(call require_room,SIGNATURE_BYTES) fails unless application.bin and they fit flash.ld's slot.
require_room = size=$$(($$(wc -c <$(OUT)/application.bin) + $1)); \
    slot=$$((0x$$($(CROSS_PREFIX)nm $(OUT)/application.elf | sed -n 's/ . slot_size$$//p'))); \
    [ $$size -le $$slot ] || \
        { echo "$@: $$size bytes with the signature, but the slot holds $$slot" >&2; exit 1; }

# An application may be signed elsewhere, so it leaves room for the signature that we can foresee.
FORESEEN_BYTES = $(shell $(call export_key,$(SIGNING_KEY),key) 2>/dev/null | \
    sed -n 's/^.define KEY_SIGNATURE_BYTES //p' | grep . || \
    "$(PERK_COMMAND)" list | awk '$$1 == "$(SCHEME)" { print $$4 }')

$(OUT)/application.bin: $(OUT)/application.elf
	$(TO_BINARY)
	@$(call require_room,$(or $(FORESEEN_BYTES),0))

$(OUT)/application.img: $(OUT)/application.bin $(call made_here,$(SIGNING_KEY))
ifeq ($(SIGNATURE),)
	"$(PERK_COMMAND)" sign -k "$(SIGNING_KEY).key" $<
else
	"$(PERK_COMMAND)" verify -p "$(SIGNING_KEY).pub" -x "$(SIGNATURE)" $<
endif
	@$(call require_room,$$(wc -c <"$(or $(SIGNATURE),$<.sig)"))
	cat $< "$(or $(SIGNATURE),$<.sig)" >$@

# A Cortex-M3 firmware that verifies a stream from the UART in 8 kB of RAM.
#   make [KEY=name]        build/stream.elf, which trusts name.pub, of any scheme
#   make CHECK_IMAGE=1 [VERSION_FLOOR=n]      also checks product and version, as the bootloader does
# A key of Rainbow or GeMSS, which are broken and must protect nothing, needs PERK_ALLOW_BROKEN=1.
# send.py feeds it. `make stream-demo`, at the top of the checkout, does it all in QEMU.
CORE := cortex-m3
FLOAT_ABI := soft
PERK_OPTIONS = $(call size_first,$(OUT)/trusted_key_digest.h) PERK_VARIANTS=$(or $(KEY_VARIANT),plain)
include ../board/board.mk
include ../board/keys.mk

$(call announce_environment,KEY)
$(call require_key_names,KEY)
$(call expand_home,KEY)
KEY ?= $(OUT)/trial-$(SCHEME)
EXPORT_OPTIONS := --digest
$(if $(call is_trial,$(KEY)),$(call protect_real_key,trusted_key_digest,KEY))

CHECK_IMAGE := 0
$(call require_decimal,CHECK_IMAGE,1)
$(if $(and $(filter 0,$(CHECK_IMAGE)),$(filter command,$(origin VERSION_FLOOR))), \
    $(error VERSION_FLOOR counts only with CHECK_IMAGE=1))
VERSION_FLOOR ?= 1
$(if $(filter 1,$(CHECK_IMAGE)),$(call require_decimal,VERSION_FLOOR,4294967295))

all: $(OUT)/stream.elf

$(OUT)/trusted_key_digest.h: $(call made_here,$(KEY)) FORCE
	mkdir -p $(@D)
	$(call export_key,$(KEY),trusted_key_digest) -o $@

# The library leaves out the variants that the key does not need.
KEY_VARIANT = $(shell sed -n 's/^.define .*_VARIANT "\(.*\)"/\1/p' $(OUT)/trusted_key_digest.h)
$(LIBPERK): $(OUT)/trusted_key_digest.h

$(OUT)/stream.elf: DEFINES := $(if $(filter 1,$(CHECK_IMAGE)),-DCHECK_IMAGE=1 -DVERSION_FLOOR=$(VERSION_FLOOR))
$(OUT)/stream.elf: main.c link.c stream.ld $(OUT)/trusted_key_digest.h $(LIBPERK)
	$(LINK)

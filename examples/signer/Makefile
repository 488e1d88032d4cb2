# A firmware for the STM32F407 that makes a key, signs and verifies.
#   make                   build/signer.elf, on the chip's generator
#   make CCM=1             the same with a 64 KiB workspace in CCM, which QEMU lacks
#   make run               in QEMU, with test keys
CORE := cortex-m4
FLOAT_ABI := hard
MACHINE := netduinoplus2
PERK_OPTIONS := PERK_SETS=perk-128-fast-3 PERK_VARIANTS=plain
include ../board/board.mk

$(call announce_environment,CCM)
CCM ?= 0
$(call require_decimal,CCM,1)

all: $(OUT)/signer.elf

$(OUT)/signer.elf: DEFINES := -DCCM=$(CCM)
$(OUT)/signer.elf: main.c random_hardware.c signer.ld $(LIBPERK) FORCE
	$(LINK)

$(OUT)/signer-qemu.elf: main.c random_test.c signer.ld $(LIBPERK) FORCE
	$(LINK)

run: $(OUT)/signer-qemu.elf
	$(QEMU) -kernel $<

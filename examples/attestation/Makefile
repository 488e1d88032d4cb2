# A firmware for the STM32F407 that signs a challenge straight to the UART. attest.py talks to it.
#   make                   build/attestation.elf, on the chip's generator
#   make build/attestation-qemu.elf      the same with test keys, for QEMU
CORE := cortex-m4
FLOAT_ABI := hard
PERK_OPTIONS := PERK_SETS=perk-128-fast-3 PERK_VARIANTS=plain
include ../board/board.mk

all: $(OUT)/attestation.elf

$(OUT)/attestation.elf: ../signer/random_hardware.c
$(OUT)/attestation-qemu.elf: ../signer/random_test.c
$(OUT)/attestation.elf $(OUT)/attestation-qemu.elf: main.c attestation.ld $(LIBPERK) FORCE
	$(LINK)

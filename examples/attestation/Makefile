# A firmware for the STM32F407 that signs a challenge straight to the UART. attest.py talks to it.
#   make                   build/attestation.elf, on the chip's generator
#   make SCHEME=ml-dsa-65  the same with ML-DSA in place of PERK
#   make build/attestation-qemu.elf      the same with test keys, for QEMU
CORE := cortex-m4
FLOAT_ABI := hard
SCHEME := perk-128-fast-3
include ../board/board.mk

ifeq ($(SCHEME),perk-128-fast-3)
PERK_OPTIONS := PERK_SETS=perk-128-fast-3 PERK_VARIANTS=plain
SIGNER := with_perk.c attestation.ld
else ifeq ($(SCHEME),$(firstword $(filter ml-dsa-44 ml-dsa-65 ml-dsa-87,$(SCHEME)) ml-dsa-65))
PERK_OPTIONS := PERK_SCHEMES=ml-dsa
SIGNER := with_ml_dsa.c ml_dsa.ld
FIRMWARE_FLAGS += -DML_DSA_SET=$(SCHEME:ml-dsa-%=%)
else
$(error SCHEME is '$(SCHEME)', but must be perk-128-fast-3, ml-dsa-44, ml-dsa-65 or ml-dsa-87)
endif

all: $(OUT)/attestation.elf

$(OUT)/attestation.elf: ../signer/random_hardware.c
$(OUT)/attestation-qemu.elf: ../signer/random_test.c
$(OUT)/attestation.elf $(OUT)/attestation-qemu.elf: main.c $(SIGNER) $(LIBPERK) FORCE
	$(LINK)

# What the examples' Makefiles share. Each sets CORE, FLOAT_ABI, MACHINE and PERK_OPTIONS first.
# PERK is the library's source, a checkout or an unpacked archive. PERK_COMMAND is the perk command.
BOARD := ../board
include $(BOARD)/settings.mk

PERK ?= ../..
PERK_COMMAND ?= perk
CROSS_PREFIX ?= arm-none-eabi-

# Only the command line changes these. In the environment they are another tool's.
OUT := build
BUILD :=
DEFINES :=

$(call expand_home,PERK PERK_COMMAND CROSS_PREFIX OUT)
$(if $(filter 1,$(words $(OUT))),,$(error OUT must name a folder, by a path without spaces))

BOARD_SOURCES := $(BOARD)/startup.c $(BOARD)/stm32.c $(BOARD)/print.c
LIBPERK := $(OUT)/perk/libperk.a
FIRMWARE_FLAGS := -mcpu=$(CORE) -mthumb -mfloat-abi=$(FLOAT_ABI) -std=c11 -Os -g \
    -Wall -Wextra -Wpedantic -Wconversion -ffunction-sections -fdata-sections \
    -I$(BOARD) -I$(OUT) -I$(OUT)/perk/include \
    -nostartfiles --specs=nano.specs -L$(BOARD) -Wl,--gc-sections

# Links a target's .c, .ld and .a prerequisites. A target that lists FORCE follows every variable.
# The last link's .bin goes, since it may hold another key.
LINK = rm -f $(@:.elf=.bin) && \
    $(CROSS_PREFIX)gcc $(FIRMWARE_FLAGS) $(DEFINES) $(filter %.c,$^) $(BOARD_SOURCES) \
    -T $(filter %.ld,$^) $(filter %.a,$^) -Wl,-Map=$(@:.elf=.map) -o $@

# The examples end with a reset, and so does QEMU. The options put USART2 on the terminal.
QEMU = qemu-system-arm -M $(MACHINE) -no-reboot $(shell tr -d '\r' <"$(PERK)/mk/qemu.txt")

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.PHONY: all run FORCE

# The library's make runs in its own folder, so a relative path to the tools would lead astray.
LIBPERK_TOOLS := $(if $(findstring /,$(filter-out /%,$(CROSS_PREFIX))),$(CURDIR)/)$(CROSS_PREFIX)

$(LIBPERK): FORCE
	$(MAKE) --no-print-directory -C "$(PERK)" lib OUT="$(abspath $(@D))" BUILD="$(BUILD)" \
	    CROSS_PREFIX="$(LIBPERK_TOOLS)" CC="$(LIBPERK_TOOLS)gcc" \
	    CORE=$(CORE) FLOAT_ABI=$(FLOAT_ABI) $(PERK_OPTIONS)

TO_BINARY = $(CROSS_PREFIX)objcopy -O binary $< $@
%.bin: %.elf
	$(TO_BINARY)

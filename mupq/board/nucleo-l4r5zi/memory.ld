/* The STM32L4R5ZI: 192 KiB of SRAM1, 64 of SRAM2 (at its alias) and 384 of SRAM3, as one block. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 2048K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = board_ram_size
}

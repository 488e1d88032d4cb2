/* Arm's MPS2 with the AN386 image: one block of SRAM stands in for flash, and another is RAM. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 4096K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = board_ram_size
}

gap_after_vectors = 64K;

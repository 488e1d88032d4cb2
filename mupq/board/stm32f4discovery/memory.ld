/* The STM32F407VG: 112 KiB of SRAM1, then 16 KiB of SRAM2. CCM is left out, as QEMU has none. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 1024K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = board_ram_size
}

/* SRAM1 is the faster bank. Stack and static data stay in it unless they need more. */
bank_size = 112K;
most_static_in_bank = 32K;

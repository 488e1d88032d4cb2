/* STM32F205. The bootloader has the first sector, which a product write-protects. */
MEMORY
{
    BOOT (rx) : ORIGIN = 0x08000000, LENGTH = 16K
    SLOT (rx) : ORIGIN = 0x08004000, LENGTH = 1008K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 128K
}
STACK_BYTES = 4K;
slot = ORIGIN(SLOT);
slot_size = LENGTH(SLOT);
slot_end = ORIGIN(SLOT) + LENGTH(SLOT);

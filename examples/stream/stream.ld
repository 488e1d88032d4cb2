/* An STM32F205. With the stack, the firmware takes at most 8 kB of this RAM, and 10 for ML-DSA-87. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 16K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 10K
}
STACK_BYTES = 1792;

INCLUDE sections.ld

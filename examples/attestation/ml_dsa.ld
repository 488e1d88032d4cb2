/* An STM32F407. With its stack, the firmware takes 5, 6 or 7 kB of RAM, by the set of ML-DSA. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 1024K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 7K
}
STACK_BYTES = 1344;

INCLUDE sections.ld

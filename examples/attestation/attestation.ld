/* An STM32F407, of whose RAM the firmware takes 5 kB: stack, workspace, context and both keys. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 1024K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 5K
}
STACK_BYTES = 1792;

INCLUDE sections.ld

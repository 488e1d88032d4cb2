/* Each example defines the regions FLASH and RAM and STACK_BYTES, then includes this file. */
ENTRY(board_start)

SECTIONS
{
    .vectors : { KEEP(*(.vectors)) } > FLASH

    /* libperk, libc and libgcc stand apart, so that `size -A` shows what they take.
     * perk_strerror() and its phrases count as the example's printing. */
    .library : { EXCLUDE_FILE(*libperk.a:*result.*) *.a:*(.text .text.* .rodata .rodata.*) } > FLASH

    .text : { *(.text .text.* .rodata .rodata.*) } > FLASH
    .ARM.exidx : { *(.ARM.exidx*) } > FLASH

    /* The stack comes first, so that an overflow faults and spoils no data. */
    .stack (NOLOAD) : ALIGN(8) {
        board_stack_bottom = .;
        . += STACK_BYTES;
        board_stack_top = .;
    } > RAM

    .data : ALIGN(4) {
        board_data_start = .;
        *(.data .data.*)
        board_data_end = .;
    } > RAM AT > FLASH
    board_data_load = LOADADDR(.data);

    .bss (NOLOAD) : {
        board_bss_start = .;
        *(.bss .bss.* COMMON)
        board_bss_end = .;
    } > RAM AT > RAM
}

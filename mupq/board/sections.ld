/* Lays an image out in the FLASH and RAM of a board's memory.ld, which comes first.
 *
 * The stack lies at the bottom of RAM, so an overflow leaves RAM and faults before it does harm.
 * Static data lies above it. */
ENTRY(board_on_reset)

board_stack_floor = ORIGIN(RAM);
board_handler_stack_top = ORIGIN(RAM) + LENGTH(RAM);
handler_stack_size = 512;
least_stack_size = 1K;

/* A board may keep stack and static data in the first bank of RAM while they are small. */
PROVIDE(bank_size = 0);
PROVIDE(most_static_in_bank = 0);
PROVIDE(scheme_ram_size = 0); /* what a manifest says that its scheme needs */
/* A board whose code starts at address 0 leaves a gap there, to trap null pointers. */
PROVIDE(gap_after_vectors = 0);

SECTIONS {
    .text : {
        KEEP(*(.vectors))
        . += gap_after_vectors;
        *(.text .text.* .rodata .rodata.*)
    } > FLASH
    .ARM.exidx : { *(.ARM.exidx*) } > FLASH

    /* The 64 bytes allow for alignment. */
    static_size = SIZEOF(.data) + SIZEOF(.bss) + 64;
    shared_size = static_size > most_static_in_bank || scheme_ram_size > bank_size
                      ? LENGTH(RAM) - handler_stack_size : bank_size;
    .stack (NOLOAD) : {
        . += static_size + least_stack_size > shared_size ? least_stack_size
                                                          : (shared_size - static_size) & ~7;
        board_stack_top = .;
    } > RAM

    .data : ALIGN(8) {
        board_data = .;
        *(.data .data.*)
        board_data_end = .;
    } > RAM AT > FLASH
    board_data_image = LOADADDR(.data);

    .bss (NOLOAD) : ALIGN(8) {
        board_bss = .;
        *(.bss .bss.* COMMON)
        board_bss_end = .;
    } > RAM AT > RAM

    /* Only claims the room; the handlers' stack starts from the very end of RAM. */
    .handler_stack (NOLOAD) : { . += handler_stack_size; } > RAM
}

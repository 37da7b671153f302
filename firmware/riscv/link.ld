/* One RAM, with the code at its start and the stack at its end. The build defines its bounds. */
ENTRY(_start)

SECTIONS {
  . = board_ram_start;
  .text : { KEEP(*(.text.start)) *(.text .text.*) }
  .rodata : ALIGN(16) { *(.rodata .rodata.* .srodata .srodata.*) }
  .data : ALIGN(16) { *(.data .data.* .sdata .sdata.*) }
  .bss : ALIGN(16) {
    board_bss_start = .;
    *(.sbss .sbss.* .bss .bss.* COMMON)
    . = ALIGN(16);
    board_bss_end = .;
  }
  .noinit (NOLOAD) : { *(.noinit) }
  ASSERT(. + 0x10000 <= board_ram_end, "the program leaves no room for a stack in RAM")
  /DISCARD/ : { *(.eh_frame .note.gnu.property) }
}

/* field_hash_var of tables.h, for both cores. The product is in r0 upwards. */
#include "common/thumb.h"

.equ WORDS, FIELD_BITS / 32
.equ ENTRY_SHIFT, WORDS / 2 + 2

word       .req r4
table      .req r5
entry      .req r6
spare      .req r7
table_size .req r8
blocks     .req r9
blocks_end .req r10
first      .req r12

#if FIELD_BITS == 64
#define PRODUCT r0, r1
#define LATER_WORDS r1
#else
#define PRODUCT r0, r1, r2, r3
#define LATER_WORDS r1, r2, r3
#endif

/* Adds the element at `entry` to the product, and moves `entry` past it. */
.macro add_entry
#if FIELD_BITS == 64
    ldm   entry!, {r2, r3}
    eors  r0, r2
    eors  r1, r3
#elif defined(__thumb2__)
    ldm   entry!, {spare, r11}
    eor   r0, spare
    eor   r1, r11
    ldm   entry!, {spare, r11}
    eor   r2, spare
    eor   r3, r11
#else
  .irp part, PRODUCT
    ldm   entry!, {spare}
    eors  \part, spare
  .endr
#endif
.endm

/* Points `entry` at what the chunk at this bit of the word picks, and moves on to the next table. */
.macro find_entry bit
#ifdef __thumb2__
    ubfx  entry, word, #\bit, #CHUNK_BITS
    add   entry, table, entry, lsl #ENTRY_SHIFT
#else
  .if \bit < ENTRY_SHIFT
    lsls  entry, word, #ENTRY_SHIFT - \bit
  .elseif \bit == ENTRY_SHIFT
    movs  entry, word
  .else
    lsrs  entry, word, #\bit - ENTRY_SHIFT
  .endif
  .if WORDS == 4
    mov   spare, r11
  .endif
    ands  entry, spare
    adds  entry, table
#endif
    add   table, table_size
.endm

function field_hash_var
    push  {r4-r7, lr}
    mov   r4, r8
    mov   r5, r9
    mov   r6, r10
    mov   r7, r11
    push  {r0, r4-r7}
    mov   blocks, r1
    lsls  r2, #ENTRY_SHIFT
    adds  r2, r1
    mov   blocks_end, r2
    ldr   r2, =field_tables
    mov   first, r2
    ldr   r2, =1 << (CHUNK_BITS + ENTRY_SHIFT)
    mov   table_size, r2
    ldr   spare, =((1 << CHUNK_BITS) - 1) << ENTRY_SHIFT
    mov   r11, spare
    ldr   r2, =1f
    mov   lr, r2
    ldm   r0, {PRODUCT}
    b     1f
    .ltorg

1:  mov   entry, blocks
    add_entry
    mov   blocks, entry
    mov   table, first
    movs  word, r0
    push  {LATER_WORDS}
    find_entry 0
    ldm   entry!, {PRODUCT}
    .set  position, CHUNK_BITS
  .rept FIELD_BITS / CHUNK_BITS - 1
    .set  bit, position % 32
    .if bit == 0
    pop   {word}
    .endif
    find_entry bit
    add_entry
    .set  position, position + CHUNK_BITS
  .endr
    cmp   blocks, blocks_end
    beq   2f
    mov   pc, lr                    @ to 1, which may be too far for a branch

2:  pop   {r4}
    stm   r4!, {PRODUCT}
    pop   {r4-r7}
    mov   r8, r4
    mov   r9, r5
    mov   r10, r6
    mov   r11, r7
    pop   {r4-r7, pc}
end_function field_hash_var

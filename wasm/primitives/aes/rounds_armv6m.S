/*
 * rounds.h for the Cortex-M0+. It is rounds_portable.c, with the eight planes of two blocks on the
 * stack. The routines share the frame of the function that calls them.
 *
 * Every stored round key has the S-box's constant added, so a round needs no NOTs. Round key 0
 * follows no S-box, so the constant is added once more with it.
 */
#include "common/thumb.h"
#include "primitives/aes/sbox_armv6m.h"

/* The stack frame. Everything below `key` is secret. */
.equ inputs, 0
.equ outputs, 32
.equ spills, 64
.equ key, spills + SPILL_BYTES
.equ last_key, key + 4
.equ argument0, last_key + 4
.equ argument1, argument0 + 4
.equ argument2, argument1 + 4
.equ argument3, argument2 + 4
.equ argument4, argument3 + 40

#define HAS_CONSTANT(bit) ((0x63 >> (bit)) & 1)

x        .req r0
t        .req r1
below    .req r2
odd_rows .req r3
far_rows .req r4
eight    .req r5
sixteen  .req r6
next_key .req r7

.macro enter
    push  {r4-r7, lr}
    mov   r4, r8
    mov   r5, r9
    mov   r6, r10
    mov   r7, r11
    push  {r0-r7}
    sub   sp, #argument0
.endm

/* Exchanges the bits of `high` under `mask` with those `distance` places further up in `low`. */
.macro exchange low, high, distance, mask, spare
    lsrs  \spare, \low, #\distance
    eors  \spare, \high
    ands  \spare, \mask
    eors  \high, \spare
    lsls  \spare, #\distance
    eors  \low, \spare
.endm

.macro shift_rows
    exchange x, x, 2, odd_rows, t
    exchange x, x, 4, far_rows, t
.endm

.macro add_key
    ldm   next_key!, {t}
    eors  x, t
.endm

/* Copies a block's columns between the stack's alternate words and the caller's memory. */
.macro copy_block to_step, from_step
    movs  r2, #\to_step
    movs  r3, #\from_step
    bl    copy_columns
.endm

/* Slices the blocks at r6 and r7 into `inputs`. */
.macro slice
    add   r0, sp, #inputs
    movs  r1, r6
    copy_block 8, 4
    add   r0, sp, #inputs + 4
    movs  r1, r7
    copy_block 8, 4
    bl    transpose
.endm

function cofferdam_aes_encrypt_rounds
    enter
    ldr   r0, [sp, #argument4]
    lsls  r0, #5
    adds  r0, r1
    str   r0, [sp, #last_key]
    cmp   r3, #0
    bne   next_pair
    b     wipe_and_leave

next_pair:
    ldr   r6, [sp, #argument2]
    movs  r7, r6                    @ a last block on its own is sliced twice
    cmp   r3, #1
    beq   1f
    adds  r7, #16
1:  movs  r0, #32
    adds  r0, r6
    str   r0, [sp, #argument2]
    slice
    ldr   next_key, [sp, #argument1]
  .irp bit, 0, 1, 2, 3, 4, 5, 6, 7
    ldr   x, [sp, #inputs + 4 * \bit]
    add_key
    .if HAS_CONSTANT(\bit)
    mvns  x, x
    .endif
    str   x, [sp, #inputs + 4 * \bit]
  .endr

next_round:
    str   next_key, [sp, #key]
    bl    sub_bytes
    ldr   odd_rows, =0x33003300
    ldr   far_rows, =0x030f0c00
    ldr   next_key, [sp, #key]
    ldr   t, [sp, #last_key]
    cmp   t, next_key
    bne   1f
    b     last_round

    /* See mix_columns in planes.h. Plane 7 comes first, since its d is `top`. */
1:  movs  eight, #8
    movs  sixteen, #16
    ldr   x, [sp, #outputs + 28]
    shift_rows
    movs  below, x
    rors  x, eight
    eors  below, x
    mov   r8, below
    mov   r9, x
  .irp bit, 0, 1, 2, 3, 4, 5, 6, 7
    .if \bit < 7
    ldr   x, [sp, #outputs + 4 * \bit]
    shift_rows
    movs  t, x
    rors  x, eight
    eors  t, x
    eors  x, below
    movs  below, t
    .else
    mov   x, r9
    mov   t, r8
    eors  x, below
    .endif
    rors  t, sixteen
    eors  x, t
    .if (0x1a >> \bit) & 1
    mov   t, r8
    eors  x, t
    .endif
    add_key
    str   x, [sp, #inputs + 4 * \bit]
  .endr
    b     next_round

last_round:
    add   r5, sp, #outputs
    add   r6, sp, #inputs
    movs  r2, r5
1:  ldm   r5!, {x}
    shift_rows
    add_key
    stm   r6!, {x}
    cmp   r6, r2
    bne   1b
    bl    transpose
    ldr   r0, [sp, #argument0]
    add   r1, sp, #inputs
    copy_block 4, 8
    ldr   r7, [sp, #argument3]
    subs  r7, #2
    bcc   wipe_and_leave
    add   r1, sp, #inputs + 4
    copy_block 4, 8
    str   r0, [sp, #argument0]
    str   r7, [sp, #argument3]
    movs  r3, r7
    beq   wipe_and_leave
    b     next_pair

wipe_and_leave:
    movs  r0, #0
    movs  r1, #0
    movs  r2, #0
    mov   r3, sp
  .rept key / 12
    stm   r3!, {r0-r2}
  .endr
  .if key % 12
    .error "The wipe must cover every secret word."
  .endif
    add   sp, #argument3 + 4
    pop   {r4-r7}
    mov   r8, r4
    mov   r9, r5
    mov   r10, r6
    mov   r11, r7
    pop   {r4-r7, pc}
    .ltorg
end_function cofferdam_aes_encrypt_rounds

/* Opens a function in the current section, within reach of the branches above. */
.macro routine name
    .type \name, %function
    .thumb_func
\name:
.endm

    .global cofferdam_aes_expand
routine cofferdam_aes_expand
    enter
    movs  r6, r1
    movs  r7, r1
    slice
    ldr   next_key, [sp, #argument0]
  .irp bit, 0, 1, 2, 3, 4, 5, 6, 7
    ldr   x, [sp, #inputs + 4 * \bit]
    .if HAS_CONSTANT(\bit)
    mvns  x, x
    .endif
    str   x, [next_key, #4 * \bit]
  .endr
    movs  r2, #1

    /* r2 is the round constant, and the schedule so far ends with the key at `next_key`. */
1:  str   r2, [sp, #argument1]
    str   next_key, [sp, #key]
    bl    sub_bytes
    ldr   r2, [sp, #argument1]
    ldr   next_key, [sp, #key]
    ldr   r3, =0x03030303
    ldr   r4, =0xfcfcfcfc
    ldr   r5, =0xf0f0f0f0
    movs  r6, #14
  .irp bit, 0, 1, 2, 3, 4, 5, 6, 7
    ldr   x, [sp, #outputs + 4 * \bit]
    rors  x, r6                     @ column 3, one row up
    ands  x, r3
    add_key
    .if HAS_CONSTANT(\bit)
    eors  x, r4                     @ the constant: in column 0, that of the stored key cancels it
    .endif
    lsrs  r2, #1
    bcc   2f
    movs  t, #3
    eors  x, t
2:  lsls  t, x, #2                  @ each column adds those before it
    ands  t, r4
    eors  x, t
    lsls  t, x, #4
    ands  t, r5
    eors  x, t
    str   x, [sp, #inputs + 4 * \bit]
    .if HAS_CONSTANT(\bit)
    mvns  x, x
    .endif
    str   x, [next_key, #28]
  .endr
    ldr   r2, [sp, #argument1]
    cmp   r2, #0x36
    bne   3f
    b     wipe_and_leave
3:  lsls  r2, #1
    cmp   r2, #0xff
    bls   4f
    movs  r2, #0x1b
4:  b     1b
    .ltorg
end_function cofferdam_aes_expand

/* Copies four words from r1 to r0, which step by r3 and r2. It overwrites r4 and r5. */
routine copy_columns
    movs  r4, r0
    orrs  r4, r1
    lsls  r4, #30
    bne   1f
  .rept 4
    ldr   r4, [r1]
    str   r4, [r0]
    adds  r1, r3
    adds  r0, r2
  .endr
    bx    lr
1:  movs  r5, #4
2:
  .irp byte, 0, 1, 2, 3
    ldrb  r4, [r1, #\byte]
    strb  r4, [r0, #\byte]
  .endr
    adds  r1, r3
    adds  r0, r2
    subs  r5, #1
    bne   2b
    bx    lr
end_function copy_columns

/* `transpose` of planes.h, on `inputs`. */
routine transpose
    ldr   r5, =0x55555555
    ldr   r6, =0x33333333
    add   r7, sp, #inputs
  .rept 2
    ldm   r7!, {r0-r3}
    exchange r0, r1, 1, r5, r4
    exchange r2, r3, 1, r5, r4
    exchange r0, r2, 2, r6, r4
    exchange r1, r3, 2, r6, r4
    subs  r7, #16
    stm   r7!, {r0-r3}
  .endr
    ldr   r5, =0x0f0f0f0f
    .set  at, inputs
  .irp high, r0, r1, r2, r3
    ldr   r6, [sp, #at]
    exchange r6, \high, 4, r5, r4
    str   r6, [sp, #at]
    .set  at, at + 4
  .endr
    subs  r7, #16
    stm   r7!, {r0-r3}
    bx    lr
    .ltorg
end_function transpose

routine sub_bytes
    substitute
    bx    lr
end_function sub_bytes

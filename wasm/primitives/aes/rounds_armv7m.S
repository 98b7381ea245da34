/*
 * rounds.h for the Cortex-M4. It is rounds_portable.c, with the eight planes of two blocks held in
 * r0 to r7. It relies on unaligned loads and stores.
 *
 * Every stored round key has the S-box's constant added, so a round needs no NOTs. Round key 0
 * follows no S-box, so the constant is added once more with it.
 */
#include "common/thumb.h"
#include "primitives/aes/sbox_armv7m.h"

#define PLANES r0, r1, r2, r3, r4, r5, r6, r7

/* The stack frame, whose last five words are the arguments and registers that are pushed first. */
.equ spills, 0
.equ key, SPILL_BYTES
.equ last_key, key + 4
.equ own_bytes, last_key + 4
.equ argument0, own_bytes
.equ argument1, argument0 + 4
.equ argument2, argument1 + 4
.equ argument3, argument2 + 4
.equ argument4, argument3 + 40

.macro enter
    push.w {r0-r11, lr}
    sub.w sp, #own_bytes
.endm

.macro wipe_and_leave
    movs  r0, #0
    .set  at, 0
  .rept SPILL_BYTES / 4
    str   r0, [sp, #spills + at]
    .set  at, at + 4
  .endr
    add   sp, #argument3 + 4
    pop   {r4-r11, pc}
.endm

.macro add_sbox_constant
  .irp plane, r0, r1, r5, r6
    mvn   \plane, \plane
  .endr
.endm

/* Exchanges the bits of `high` under `mask` with those `distance` places further up in `low`. */
.macro exchange low, high, distance, mask
    eor   r8, \high, \low, lsr #\distance
    and   r8, \mask
    eor   \high, r8
    eor   \low, \low, r8, lsl #\distance
.endm

.macro exchange_pairs distance, mask, low, high, others:vararg
    exchange \low, \high, \distance, #\mask
  .ifnb \others
    exchange_pairs \distance, \mask, \others
  .endif
.endm

/* `top` is in r8, and d of the plane below in `below`. See mix_columns in planes.h. */
.macro mix_plane plane, below, d, wraps
  .ifnc \d, r8
    eor   \d, \plane, \plane, ror #8
  .endif
    eor   \plane, \below, \plane, ror #8
    eor   \plane, \plane, \d, ror #16
  .if \wraps
    eor   \plane, r8
  .endif
.endm

/* Adds the next four planes of the round key at lr. */
.macro add_half_key a, b, c, d
    ldm   lr!, {r8-r11}
    eor   \a, r8
    eor   \b, r9
    eor   \c, r10
    eor   \d, r11
.endm

/* Slices the blocks at r9 and r10 into the planes. */
function cofferdam_aes_slice
    .set  at, 0
  .irp plane, r0, r2, r4, r6
    ldr   \plane, [r9, #at]
    .set  at, at + 4
  .endr
    .set  at, 0
  .irp plane, r1, r3, r5, r7
    ldr   \plane, [r10, #at]
    .set  at, at + 4
  .endr
transpose:
    exchange_pairs 1, 0x55555555, r0, r1, r2, r3, r4, r5, r6, r7
    exchange_pairs 2, 0x33333333, r0, r2, r1, r3, r4, r6, r5, r7
    exchange_pairs 4, 0x0f0f0f0f, r0, r4, r1, r5, r2, r6, r3, r7
    bx    lr
end_function cofferdam_aes_slice

function cofferdam_aes_encrypt_rounds
    enter
    ldr   r0, [sp, #argument4]
    add   r1, r1, r0, lsl #5
    str   r1, [sp, #last_key]
    cmp   r3, #0
    beq   done

next_pair:
    ldr   r9, [sp, #argument2]
    ldr   r0, [sp, #argument3]
    add   r1, r9, #32
    str   r1, [sp, #argument2]
    mov   r10, r9                   @ a last block on its own is sliced twice
    cmp   r0, #1
    it    ne
    addne r10, #16
    bl    cofferdam_aes_slice
    add_sbox_constant
    ldr   lr, [sp, #argument1]

    .balign 4
next_round:
    add_half_key r0, r1, r2, r3
    add_half_key r4, r5, r6, r7
    str   lr, [sp, #key]
    substitute
    movw  r9, #0x0c00
    movt  r9, #0x030f
  .irp plane, PLANES                @ ShiftRows
    exchange \plane, \plane, 2, #0x33003300
    exchange \plane, \plane, 4, r9
  .endr
    ldr   lr, [sp, #key]
    ldr   r8, [sp, #last_key]
    cmp   lr, r8
    beq   last_round
    eor   r8, r7, r7, ror #8
    mix_plane r0, r8, r9, 0
    mix_plane r1, r9, r10, 1
    mix_plane r2, r10, r9, 0
    mix_plane r3, r9, r10, 1
    mix_plane r4, r10, r9, 1
    mix_plane r5, r9, r10, 0
    mix_plane r6, r10, r9, 0
    mix_plane r7, r9, r8, 0
    b.w   next_round

last_round:
    add_half_key r0, r1, r2, r3
    add_half_key r4, r5, r6, r7
    bl    transpose
    ldr   r8, [sp, #argument0]
    ldr   r9, [sp, #argument3]
  .irp column, r0, r2, r4, r6
    str   \column, [r8], #4
  .endr
    subs  r9, #2
    bcc   done
  .irp column, r1, r3, r5, r7
    str   \column, [r8], #4
  .endr
    str   r8, [sp, #argument0]
    str   r9, [sp, #argument3]
    bne   next_pair

done:
    wipe_and_leave
end_function cofferdam_aes_encrypt_rounds

/*
 * Makes plane `bit` of the next round key from the S-box's output and the stored plane in `last`.
 * r12 has the round constant, and r11 the mask of column 0.
 */
.macro next_key_plane plane, last, bit
    and   \plane, r11, \plane, ror #14  @ column 3, one row up
    eor   \plane, \last
  .if (0x63 >> \bit) & 1
    eor   \plane, #0xfcfcfcfc           @ the constant: in column 0, that of `last` cancels it
  .endif
    ubfx  \last, r12, #\bit, #1
    orr   \last, \last, \last, lsl #1
    eor   \plane, \last
    and   \last, \plane, #0x3f3f3f3f    @ each column adds those before it
    eor   \plane, \plane, \last, lsl #2
    and   \last, \plane, #0x0f0f0f0f
    eor   \plane, \plane, \last, lsl #4
.endm

function cofferdam_aes_expand
    enter
    mov   r9, r1
    mov   r10, r1
    bl    cofferdam_aes_slice
    ldr   lr, [sp, #argument0]
    mov.w r12, #1

    .balign 4
1:  mvn   r8, r0
    mvn   r9, r1
    mvn   r10, r5
    mvn   r11, r6
    .set  at, 0
  .irp plane, r8, r9, r2, r3, r4, r10, r11, r7
    str.w \plane, [lr, #at]
    .set  at, at + 4
  .endr
    cmp   r12, #0x6c                @ the round constant that would follow the last
    beq.w 2f
    str   lr, [sp, #key]
    str   r12, [sp, #argument1]
    substitute
    ldr   lr, [sp, #key]
    ldr   r12, [sp, #argument1]
    mov   r11, #0x03030303
    ldm   lr!, {r8-r10}
    next_key_plane r0, r8, 0
    next_key_plane r1, r9, 1
    next_key_plane r2, r10, 2
    ldm   lr!, {r8-r10}
    next_key_plane r3, r8, 3
    next_key_plane r4, r9, 4
    next_key_plane r5, r10, 5
    ldm   lr!, {r8, r9}
    next_key_plane r6, r8, 6
    next_key_plane r7, r9, 7
    lsl   r12, #1
    cmp   r12, #0x100
    it    eq
    moveq r12, #0x1b
    b     1b

2:  wipe_and_leave
end_function cofferdam_aes_expand

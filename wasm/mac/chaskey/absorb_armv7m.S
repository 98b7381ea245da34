/*
 * absorb.h for the Cortex-M4, at eight instructions a round. It relies on unaligned loads. Every
 * instruction of the loop is 32 bits wide, since a compiler's mix of widths stalls the fetch.
 */
#include "common/thumb.h"

state  .req r0
blocks .req r1
count  .req r2
x0     .req r3
x1     .req r4
x2     .req r5
x3     .req r6

/* x2 is left 16 bits short of its last rotation, which the next round makes up. */
.macro round
    add.w x0, x0, x1
    eor   x1, x0, x1, ror #32 - 5
    add.w x2, x3, x2, ror #16
    eor   x3, x2, x3, ror #32 - 8
    add   x0, x3, x0, ror #16
    eor   x3, x0, x3, ror #32 - 13
    add.w x2, x2, x1
    eor   x1, x2, x1, ror #32 - 7
.endm

function cofferdam_chaskey_absorb
    push  {r4-r8, lr}
    ldm.w state, {x0, x1, x2, x3}
    ror   x2, x2, #16
1:  ldr.w r7, [blocks]
    ldr   r8, [blocks, #4]
    ldr   r12, [blocks, #8]
    ldr   lr, [blocks, #12]
    add.w blocks, #16
    eor   x0, r7
    eor   x1, r8
    eor   x2, x2, r12, ror #16
    eor   x3, lr
  .rept 12
    round
  .endr
    subs  count, #1
    bne   1b
    ror   x2, x2, #16
    stm   state, {x0, x1, x2, x3}
    pop   {r4-r8, pc}
end_function cofferdam_chaskey_absorb

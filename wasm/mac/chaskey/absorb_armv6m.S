/*
 * absorb.h for the Cortex-M0+, at 15 instructions a round. The core rotates only by a register, and
 * has four to spare for Chaskey's five distances. So the fifth, 13, is made of 5 and 8.
 */
#include "common/thumb.h"

x0       .req r0
x1       .req r1
x2       .req r2
x3       .req r3
left_5   .req r4
left_8   .req r5
left_7   .req r6
left_16  .req r7
blocks   .req r12
end      .req lr

function cofferdam_chaskey_absorb
    push  {r0, r4-r7, lr}
    mov   blocks, r1
    lsls  r2, #4
    adds  r2, r1
    mov   end, r2
    ldm   r0, {x0, x1, x2, x3}
    movs  left_16, #16
    b     2f

    /* Off a word boundary: each byte joins the state at the bottom, as the word turns round. */
1:  movs  r5, #8
  .irp word, x0, x1, x2, x3
    .irp byte, 0, 1, 2, 3
    ldrb  r4, [r6, #\byte]
    eors  \word, r4
    rors  \word, r5
    .endr
    adds  r6, #4
  .endr
    b     3f

2:  mov   r6, blocks
    lsls  r4, r6, #30
    bne   1b
    ldm   r6!, {r4, r5}
    eors  x0, r4
    eors  x1, r5
    ldm   r6!, {r4, r5}
    eors  x2, r4
    eors  x3, r5
3:  mov   blocks, r6
    movs  left_5, #32 - 5
    movs  left_8, #32 - 8
    movs  left_7, #32 - 7
  .rept 12
    adds  x0, x1
    rors  x1, left_5
    eors  x1, x0
    adds  x2, x3
    rors  x3, left_8
    eors  x3, x2
    rors  x0, left_16
    adds  x0, x3
    rors  x3, left_5
    rors  x3, left_8
    eors  x3, x0
    adds  x2, x1
    rors  x1, left_7
    eors  x1, x2
    rors  x2, left_16
  .endr
    cmp   blocks, end
    beq   4f
    b     2b                        @ too far for a conditional branch

4:  pop   {r4}
    stm   r4!, {x0, x1, x2, x3}
    pop   {r4-r7, pc}
end_function cofferdam_chaskey_absorb

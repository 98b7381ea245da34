/*
 * SHA-256's compression on ARMv6-M. A rotation takes its count from a register, and only r0 to r7
 * can compute. So the whole schedule is worked out first, with its counts held in registers. In the
 * rounds, a to d lie in r8 to r11 and e to h in r4 to r7, and the names come round in four rounds.
 */
#include "common/thumb.h"

#define STATE 256 /* the frame: 64 words, and the state's address */

/* out = rotr(r1 ^ rotr(r1, first), second) ^ (r1 >> shift) */
.macro small_sigma out, first, second, shift
    movs    \out, r1
    rors    \out, \first
    eors    \out, r1
    rors    \out, \second
    lsrs    r1, #\shift
    eors    \out, r1
.endm

/* r0 points at the word of 16 rounds ago, and moves on. */
.macro expand
    ldr     r1, [r0, #4]
    small_sigma r2, r4, r5, 3
    ldr     r1, [r0, #56]
    small_sigma r3, r6, r7, 10
    adds    r2, r3
    ldr     r1, [r0, #36]
    adds    r2, r1
    ldm     r0!, {r1}
    adds    r2, r1
    str     r2, [r0, #60]
.endm

/* r0 = rotr(x ^ rotr(x ^ rotr(x, first), second), third) */
.macro big_sigma x, first, second, third
    movs    r0, \x
    movs    r1, #\first
    rors    r0, r1
    eors    r0, \x
    movs    r1, #\second
    rors    r0, r1
    eors    r0, \x
    movs    r1, #\third
    rors    r0, r1
.endm

/*
 * r2 holds a copy of a, and r3 points at the round's word, whose constant lies lr bytes further. The
 * new a replaces d, and the new e replaces h.
 */
.macro round b, c, d, e, f, g, h
    mov     r1, lr
    ldr     r1, [r3, r1]
    ldm     r3!, {r0}
    adds    \h, r0
    adds    \h, r1
    big_sigma \e, 14, 5, 6
    adds    \h, r0
    movs    r0, \f
    eors    r0, \g
    ands    r0, \e
    eors    r0, \g
    adds    \h, r0
    big_sigma r2, 9, 11, 2
    adds    r0, \h
    add     \h, \d
    /* The majority is (a & b) + ((a ^ b) & c). */
    mov     r1, \b
    eors    r2, r1
    bics    r1, r2
    adds    r0, r1
    mov     r1, \c
    ands    r2, r1
    adds    r2, r0
    mov     \d, r2
.endm

function cofferdam_sha256_rounds
    push    {r4-r7, lr}
    mov     r4, r8
    mov     r5, r9
    mov     r6, r10
    mov     r7, r11
    push    {r0, r4-r7}
    sub     sp, #STATE
    mov     r0, sp
    subs    r2, r0
    mov     lr, r2

    add     r7, sp, #64
    lsls    r2, r1, #30
    bne     2f
1:  ldm     r1!, {r2-r5}
.irp word, r2, r3, r4, r5
    rev     \word, \word
.endr
    stm     r0!, {r2-r5}
    cmp     r0, r7
    bne     1b
    b       3f
    /* The block is not aligned. */
2:  ldrb    r2, [r1]
.irp byte, 1, 2, 3
    ldrb    r3, [r1, #\byte]
    lsls    r2, #8
    orrs    r2, r3
.endr
    adds    r1, #4
    stm     r0!, {r2}
    cmp     r0, r7
    bne     2b

3:  mov     r0, sp
    add     r1, sp, #192
    mov     r12, r1
    movs    r4, #11
    movs    r5, #7
    movs    r6, #2
    movs    r7, #17
4:
.rept 4
    expand
.endr
    cmp     r0, r12
    bne     4b

    ldr     r0, [sp, #STATE]
    ldm     r0!, {r2-r5}
    mov     r8, r2
    mov     r9, r3
    mov     r10, r4
    mov     r11, r5
    ldm     r0!, {r4-r7}
    mov     r3, sp
    add     r0, sp, #STATE
    mov     r12, r0
5:  round   r9, r10, r11, r4, r5, r6, r7
    round   r8, r9, r10, r7, r4, r5, r6
    round   r11, r8, r9, r6, r7, r4, r5
    round   r10, r11, r8, r5, r6, r7, r4
    cmp     r3, r12
    beq     6f
    b       5b

6:  ldr     r0, [sp, #STATE]
.irp variable, r8, r9, r10, r11, r4, r5, r6, r7
    ldr     r1, [r0]
    add     r1, \variable
    stm     r0!, {r1}
.endr

    /* The schedule gives away the block, which may be secret. */
    mov     r0, sp
.irp zero, r4, r5, r6, r7
    movs    \zero, #0
.endr
.rept 16
    stm     r0!, {r4-r7}
.endr
    add     sp, #STATE + 4
    pop     {r4-r7}
    mov     r8, r4
    mov     r9, r5
    mov     r10, r6
    mov     r11, r7
    pop     {r4-r7, pc}
end_function cofferdam_sha256_rounds

/*
 * SHA-256's compression on ARMv7-M. The working variables stay in r5 to r12, and their names move
 * along. Rotations ride on the shifted operand, and the last 16 words of the schedule lie on the
 * stack. 16-bit instructions come in pairs, which keeps the 32-bit ones on word boundaries.
 */
#include "common/thumb.h"

#define PASSES_LEFT 64 /* the frame: 16 words, this count, and the state's address */
#define STATE 68

/*
 * Takes the round constant in r0. `bc` holds b ^ c, and `ab` receives a ^ b, which is the next
 * round's b ^ c.
 */
.macro round word, ab, bc, a, b, c, d, e, f, g, h
    add.n   \h, \word
    add.n   \h, r0
    eor.w   r0, \e, \e, ror #5
    eor.w   r0, r0, \e, ror #19
    add.w   \h, \h, r0, ror #6
    eor.w   r0, \f, \g
    and.w   r0, r0, \e
    eor.w   r0, r0, \g
    add.n   \h, r0
    add.n   \d, \h
    eor.w   r0, \a, \a, ror #11
    eor.w   r0, r0, \a, ror #20
    add.w   \h, \h, r0, ror #2
    eor.w   \ab, \a, \b
    and.w   \bc, \bc, \ab
    eor.w   \bc, \bc, \b
    add.w   \h, \h, \bc
.endm

/* One of the first 16 rounds, whose word comes from the block at r2. */
.macro reading t, unused1, unused2, variables:vararg
    ldr.w   r1, [r2, #4 * (\t)]
    ldr.w   r0, [lr, #4 * (\t)]
    rev.n   r1, r1
    str.n   r1, [sp, #4 * (\t)]
    round   r1, \variables
.endm

/* A later round. `word` holds the word of 16 rounds ago, and `next` receives its successor. */
.macro expanding t, word, next, ab, variables:vararg
    ldr.n   \next, [sp, #4 * ((\t + 1) % 16)]
    ldr.n   \ab, [sp, #4 * ((\t + 14) % 16)]
    ldr.n   r0, [sp, #4 * ((\t + 9) % 16)]
    add.n   \word, r0
    eor.w   r0, \ab, \ab, ror #2
    lsr.w   \ab, \ab, #10
    eor.w   \ab, \ab, r0, ror #17
    eor.w   r0, \next, \next, ror #11
    add.n   \word, \ab
    lsrs.n  \ab, \next, #3
    eor.w   \ab, \ab, r0, ror #7
    add.n   \word, \ab
    str.n   \word, [sp, #4 * (\t)]
    ldr.w   r0, [lr, #4 * (\t)]
    round   \word, \ab, \variables
.endm

.macro sixteen kind
.irp t, 0, 8
    \kind   (\t + 0), r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12
    \kind   (\t + 1), r2, r1, r4, r3, r12, r5, r6, r7, r8, r9, r10, r11
    \kind   (\t + 2), r1, r2, r3, r4, r11, r12, r5, r6, r7, r8, r9, r10
    \kind   (\t + 3), r2, r1, r4, r3, r10, r11, r12, r5, r6, r7, r8, r9
    \kind   (\t + 4), r1, r2, r3, r4, r9, r10, r11, r12, r5, r6, r7, r8
    \kind   (\t + 5), r2, r1, r4, r3, r8, r9, r10, r11, r12, r5, r6, r7
    \kind   (\t + 6), r1, r2, r3, r4, r7, r8, r9, r10, r11, r12, r5, r6
    \kind   (\t + 7), r2, r1, r4, r3, r6, r7, r8, r9, r10, r11, r12, r5
.endr
.endm

function cofferdam_sha256_rounds
    push.w  {r0, r4-r11, lr}
    sub.n   sp, #STATE
    mov.n   lr, r2
    ldm.w   r0, {r5-r12}
    mov.n   r2, r1
    movs.n  r0, #3
    str.w   r0, [sp, #PASSES_LEFT]
    eor.w   r4, r6, r7
    sixteen reading
    ldr.w   r1, [sp]
1:  add.w   lr, lr, #64
    sixteen expanding
    ldr     r0, [sp, #PASSES_LEFT]
    subs    r0, #1
    str.w   r0, [sp, #PASSES_LEFT]
    bne.w   1b

    ldr.w   lr, [sp, #STATE]
    ldm.w   lr, {r0-r3}
    add     r5, r0
    add     r6, r1
    add     r7, r2
    add     r8, r3
    stm.w   lr!, {r5-r8}
    ldm.w   lr, {r0-r3}
    add     r9, r0
    add     r10, r1
    add     r11, r2
    add     r12, r3
    stm.w   lr, {r9-r12}

    /* The schedule gives away the block, which may be secret. */
    movs    r0, #0
.irp t, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    str     r0, [sp, #4 * \t]
.endr
    add     sp, #STATE + 4
    pop     {r4-r11, pc}
end_function cofferdam_sha256_rounds

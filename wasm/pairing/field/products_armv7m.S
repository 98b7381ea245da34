/*
 * Products for ARMv7E-M. Four words of one factor stay in registers while the other streams past.
 *
 * UMAAL low, high, x, y sets high:low = x y + low + high, which cannot overflow, so the product
 * takes any words. The reduction takes a wide number below p R, and its result is below p.
 */
#include "pairing/field/sums_armv7m.h"

word .req r3   /* of the factor that streams past */
column .req r12
/* r4 to r7 hold the four words. r8 to r11 hold what is pending for this column and the next three. */

/* On bn766 the reduction is longer than the reach of a literal load. */
.macro load_constant register, value
    .if WORDS > 12
    movw \register, #:lower16:\value
    movt \register, #:upper16:\value
    .else
    ldr \register, =\value
    .endif
.endm

.macro clear_pending
    .irp pending, r8, r9, r10, r11
    mov \pending, #0
    .endr
.endm

/* Adds word * r7:r4 to the column and the pending words, which move up a column. */
.macro multiply_column
    umaal column, r8, word, r4
    umaal r8, r9, word, r5
    umaal r9, r10, word, r6
    umaal r10, r11, word, r7
.endm

.macro store_pending base, offset
    .set at, \offset
    .irp pending, r8, r9, r10, r11
    str \pending, [\base, #at]
    .set at, at + 4
    .endr
.endm

function cofferdam_fp_mul_wide
    push {r4-r11, lr}
    .set block, 0
    .rept WORDS / 4
    ldm r2!, {r4-r7}
    clear_pending
    .set at, 0
    .rept WORDS
    ldr word, [r1, #at]
    .if block == 0
    mov column, #0
    .else
    ldr column, [r0, #block + at]
    .endif
    multiply_column
    str column, [r0, #block + at]
    .set at, at + 4
    .endr
    store_pending r0, (block + BYTES)
    .set block, block + 16
    .endr
    pop {r4-r11, pc}
end_function cofferdam_fp_mul_wide

/*
 * out = (source + m p) / 2^128, for the m below 2^128 that makes this exact. The words of m are found
 * against the low four words of p, then take their place, and the rest of p streams past.
 */
.macro reduce_four_words source
    load_constant r2, modulus
    ldm r2, {r4-r7}
    clear_pending
    .set at, 0
    .rept 4
    ldr column, [\source, #at]
    add word, column, r8
    mul word, word, lr
    str word, [sp, #at]
    multiply_column
    .set at, at + 4
    .endr
    ldm sp, {r4-r7}
    .rept WORDS - 4
    ldr word, [r2, #at]
    ldr column, [\source, #at]
    multiply_column
    str column, [r0, #at - 16]
    .set at, at + 4
    .endr
    store_pending r0, (BYTES - 16)
.endm

/* Dividing the low half by R leaves at most p, and the high half is below p. */
function cofferdam_wide_reduce
    push {r4-r11, lr}
    sub sp, #16
    load_constant lr, CURVE_P_INVERSE
    reduce_four_words r1
    .rept WORDS / 4 - 1
    reduce_four_words r0
    .endr
    mov r2, r1
    mov r1, r0
    movs carry, #0
    add_modulo_p 0, BYTES
    add sp, #16
    pop {r4-r11, pc}
    .ltorg
end_function cofferdam_wide_reduce

    reduced_products

/*
 * The Cortex-M0+ back end for COFFERDAM_MAC611_SMALL. It precomputes nothing, and multiplies as
 * p61_multiply in field.h does, within the same bounds. Its four products share one routine.
 */
#include "common/thumb.h"

sum_low  .req r0
sum_high .req r1
words    .req r7
subkey   .req r12

/* The stack frame. The factor is sum + word. */
.equ factor_low, 0
.equ factor_high, 4
.equ words_left, 8
.equ subkey_argument, 32

/* Reads bytes of the word into `part`, from the highest offset down. */
.macro load_bytes part, highest, others:vararg
    ldrb  \part, [words, #\highest]
  .irp offset, \others
    ldrb  r4, [words, #\offset]
    lsls  \part, #8
    orrs  \part, r4
  .endr
.endm

/* Puts half of the subkey in r3. */
.macro load_subkey offset
    mov   r3, subkey
    ldr   r3, [r3, #\offset]
.endm

function cofferdam_mac611_prepare
    bx    lr
end_function cofferdam_mac611_prepare

function cofferdam_mac611_horner
    push  {r1-r7, lr}
    movs  words, r2
    ldr   r2, [sp, #subkey_argument]
    mov   subkey, r2

1:  load_bytes r2, 3, 2, 1, 0
    load_bytes r3, 6, 5, 4
    adds  words, #7
    adds  r2, sum_low
    adcs  r3, sum_high
    str   r2, [sp, #factor_low]
    str   r3, [sp, #factor_high]

    movs  sum_low, #0
    movs  sum_high, #0
    load_subkey 0
    bl    add_product
    ldr   r2, [sp, #factor_low]
    str   sum_low, [sp, #factor_low]    @ from here, the lowest 32 bits of the product

    movs  sum_low, sum_high             @ the terms of weight 2^32
    movs  sum_high, #0
    load_subkey 4
    bl    add_product
    ldr   r2, [sp, #factor_high]
    load_subkey 0
    bl    add_product

    lsrs  r2, sum_low, #29              @ times 2^32, a rotation of 61 bits
    lsls  r3, sum_high, #3
    orrs  r2, r3
    lsrs  r3, sum_high, #29
    lsls  sum_high, sum_low, #3
    lsrs  sum_high, #3
    ldr   sum_low, [sp, #factor_low]
    adds  sum_low, r2
    adcs  sum_high, r3

    ldr   r2, [sp, #factor_high]        @ the term of weight 2^64, which is 8
    load_subkey 4
    lsls  r3, #3
    bl    add_product

    lsrs  r2, sum_high, #29             @ p61_fold
    lsls  sum_high, #3
    lsrs  sum_high, #3
    movs  r3, #0
    adds  sum_low, r2
    adcs  sum_high, r3

    ldr   r2, [sp, #words_left]
    subs  r2, #1
    str   r2, [sp, #words_left]
    bne   1b

    str   r2, [sp, #factor_low]         @ zero: wipes the frame
    str   r2, [sp, #factor_high]
    add   sp, #12
    pop   {r4-r7, pc}

/* sum += r2 * r3, from four products of halfwords. It overwrites r2 to r6. */
add_product:
    uxth  r4, r2
    lsrs  r2, #16
    uxth  r5, r3
    lsrs  r3, #16
    movs  r6, r4
    muls  r6, r5
    muls  r4, r3
    muls  r5, r2
    muls  r2, r3
    adds  sum_low, r6
    adcs  sum_high, r2
  .irp middle, r4, r5
    lsls  r2, \middle, #16
    lsrs  \middle, #16
    adds  sum_low, r2
    adcs  sum_high, \middle
  .endr
    bx    lr
end_function cofferdam_mac611_horner

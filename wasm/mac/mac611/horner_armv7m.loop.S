/*
 * cofferdam_mac611_horner for the Cortex-M4, at six instructions a word. It relies on unaligned
 * loads, and is fastest when the words start on a 4-byte boundary. COFFERDAM_MAC611_SMALL leaves
 * out the unrolled loops. The .w forms keep 32-bit instructions on word boundaries, where they do
 * not stall the fetch.
 *
 * It runs y = y * h + word, and holds s = y / 2^32 mod p, as s_lo + 2^32 s_hi. With K0 = h * 2^32 and
 * K1 = h * 2^64, both reduced, the new y is
 *
 *     V = s_lo * K0 + s_hi * K1 + word = v0 + 2^32 * (V >> 32)
 *
 * and since 2^-32 = 2^29 mod p, the new s is (V >> 32) + 2^29 * v0: a single UMLAL.
 *
 * Bounds. UMAAL cannot overflow. If s_hi < 2^31, then V < 2^93 + 2^92 + 2^56, so the new
 * s < 2^61 + 2^60 + 2^24 + 2^61 < 2^63, and s_hi < 2^31 again. The first s is below 2^61 + 2^31, as
 * sum + word < 2^63. The result is below 2^61 + 2^35.
 */
#include "common/thumb.h"

s_lo     .req r0
s_hi     .req r1
words    .req r2
count    .req r3
w0       .req r4
w1       .req r5
spare    .req r6
k0_low   .req r8
k0_high  .req r9
k1_low   .req r10
k1_high  .req r11
v0       .req r12
two_29   .req lr

/* From s in (low, high) and the word in (word_low, w1), to the new s in (out_low, out_high). */
.macro step low, high, word_low, out_low, out_high
    umull v0, \out_low, \low, k0_low
    umaal v0, \word_low, \high, k1_low
    umaal \out_low, \word_low, \low, k0_high
    umaal \out_low, w1, \high, k1_high
    add.w \out_high, \word_low, w1
    umlal \out_low, \out_high, v0, two_29
.endm

/* Loads the next word, reading no byte past it. */
.macro load_next_word
    ldr.w w0, [words]
    ldr   w1, [words, #3]
    adds  words, #7
    lsrs  w1, #8
.endm

/*
 * Loads the word at `offset`. Its high part comes from whichever of two overlapping places is even,
 * as an odd address costs a cycle more. That may read one byte past the word.
 */
.macro load_word_at offset, word_low
    ldr.w \word_low, [words, #\offset]
  .if (\offset) % 2 == 0
    ldr.w w1, [words, #\offset + 3]
    lsr.w w1, w1, #8
  .else
    ldr.w w1, [words, #\offset + 4]
    ubfx  w1, w1, #0, #24
  .endif
.endm

/* That many pairs of words at a time, while another word follows. `count` includes the first. */
.macro unrolled_loop pairs
    subs  count, #2 * \pairs + 2
    bmi   2f
    .balign 4
1:  .set  offset, 0
  .rept \pairs
    load_word_at offset, w0
    step  s_lo, s_hi, w0, spare, w0
    load_word_at offset + 7, s_hi
    step  spare, w0, s_hi, s_lo, s_hi
    .set  offset, offset + 14
  .endr
    adds  words, #14 * \pairs
    subs  count, #2 * \pairs
    bpl   1b
2:  adds  count, #2 * \pairs + 2
.endm

function cofferdam_mac611_horner
    push  {r4-r6, r8-r11, lr}
    ldr   w0, [sp, #32]             @ the subkey
    adds  w0, #8
    ldm   w0, {k0_low, k0_high, k1_low, k1_high}
    mov   two_29, #1 << 29

    load_next_word                  @ y = sum + the first word
    adds  w0, s_lo
    adc   s_lo, s_hi, w1
    movs  s_hi, #0
    umlal s_lo, s_hi, w0, two_29

#ifndef COFFERDAM_MAC611_SMALL
    /* `words` is now odd, so even offsets are. */
    unrolled_loop 4
    unrolled_loop 1
#endif

    b     4f
    .balign 4
3:  load_next_word
    step  s_lo, s_hi, w0, spare, s_hi
    mov.w s_lo, spare
4:  subs  count, #1
    bne   3b

    /* The last multiplication by h is the step of a zero word. */
    movs  w0, #0
    movs  w1, #0
    step  s_lo, s_hi, w0, spare, w0

    /* y = 2^32 s = 8 s_hi + (s_lo >> 29) + 2^32 (s_lo mod 2^29) */
    ubfx  s_hi, spare, #0, #29
    lsrs  s_lo, spare, #29
    movs  w1, #8
    umlal s_lo, s_hi, w0, w1
    pop   {r4-r6, r8-r11, pc}
end_function cofferdam_mac611_horner

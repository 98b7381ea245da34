/*
 * cofferdam_mac611_horner on the tables of horner_tables_armv6m.c. It INDEXES MEMORY BY SECRETS.
 * Each byte of sum + word picks an entry below p, so the eight add up to less than 2^64.
 */
#include "common/thumb.h"

sum_low    .req r0
sum_high   .req r1
low        .req r4
high       .req r5
table      .req r6
words      .req r7
words_end  .req r12
table_size .req lr

.equ subkey_argument, 20
.equ products, 8                    @ their offset in the subkey

/* Reads bytes of the word into `part`, from the highest offset down. */
.macro load_bytes part, highest, others:vararg
    ldrb  \part, [words, #\highest]
  .irp offset, \others
    ldrb  r2, [words, #\offset]
    lsls  \part, #8
    orrs  \part, r2
  .endr
.endm

/* Adds the entries that the four bytes of `part` pick from the next four tables. */
.macro add_entries part
  .rept 4
    uxtb  r2, \part
    lsrs  \part, #8
    lsls  r2, #3
    adds  r2, table
    ldm   r2, {r2, r3}
    adds  sum_low, r2
    adcs  sum_high, r3
    add   table, table_size
  .endr
.endm

function cofferdam_mac611_horner
    push  {r4-r7, lr}
    movs  words, r2
    lsls  r4, r3, #3
    subs  r4, r3
    adds  r4, words
    mov   words_end, r4
    movs  r4, #1
    lsls  r4, #11
    mov   table_size, r4

1:  load_bytes low, 3, 2, 1, 0
    load_bytes high, 6, 5, 4
    adds  words, #7
    adds  low, sum_low
    adcs  high, sum_high
    ldr   table, [sp, #subkey_argument]
    adds  table, #products
    movs  sum_low, #0
    movs  sum_high, #0
    add_entries low
    add_entries high

    lsrs  r2, sum_high, #29         @ p61_fold; `high` is now zero
    lsls  sum_high, #3
    lsrs  sum_high, #3
    adds  sum_low, r2
    adcs  sum_high, high
    cmp   words, words_end
    bne   1b
    pop   {r4-r7, pc}
end_function cofferdam_mac611_horner

/*
 * Inversion and the quadratic character, by the binary GCD of Pornin's "Optimized Binary GCD for
 * Modular Inversion" (Algorithm 2). Each round works on 64-bit stand-ins for a and b, and then
 * applies what it did to the whole numbers.
 *
 * A round has 30 steps, not the paper's 31, since the character needs three exact low bits of b
 * after the last one. The stand-ins keep the STEPS + 2 top bits that the paper's bound asks for, so
 * each round shortens a and b by STEPS bits in all, until a is 0 and b is the divisor.
 */
#include "pairing/field/words.h"

enum { STEPS = 30, ROUNDS = (2 * COFFERDAM_FP_BITS - 1 + STEPS - 1) / STEPS };

/* Stands for (f a + g b) / 2^STEPS. The factors are in two's complement: |f| + |g| <= 2^STEPS. */
typedef struct {
    uint32_t f, g;
} combination;

typedef struct {
    cofferdam_number a, b;
    combination made_a, made_b; /* in the last round */
    uint32_t sign;              /* bit 1 is set if the character of the input is -(a / b) */
} gcd_state;

static uint64_t wide_mask(uint32_t mask) {
#if COFFERDAM_MULTIPLIER == 64
    return (uint64_t)mask << 32 | mask;
#else
    /* Clang would see a product by 2^32 + 1, and call a routine that branches. */
    return (uint64_t)ct_opaque(mask) << 32 | mask;
#endif
}

static uint32_t negate_if(uint32_t mask, uint32_t value) {
    return (value ^ mask) - mask;
}

static void swap_if(uint32_t mask, uint32_t *x, uint32_t *y) {
    uint32_t difference = mask & (*x ^ *y);
    *x ^= difference;
    *y ^= difference;
}

/* The low word of each number, under its 32 bits from the top of the longer one, or from bit 63. */
static void find_stand_ins(uint64_t *a, uint64_t *b, const gcd_state *state) {
    uint64_t top_a = (uint64_t)state->a.words[1] << 32;
    uint64_t top_b = (uint64_t)state->b.words[1] << 32;
    uint32_t is_long = 0;
    for (size_t i = 2; i < FP_WORDS; i++) {
        uint32_t in_use = ~ct_mask_if_zero(state->a.words[i] | state->b.words[i]);
        uint64_t pair_a = (uint64_t)state->a.words[i] << 32 | state->a.words[i - 1];
        uint64_t pair_b = (uint64_t)state->b.words[i] << 32 | state->b.words[i - 1];
        top_a ^= wide_mask(in_use) & (top_a ^ pair_a);
        top_b ^= wide_mask(in_use) & (top_b ^ pair_b);
        is_long |= in_use;
    }
#pragma GCC unroll 5
    for (unsigned level = 0; level < 5; level++) {
        unsigned shift = 16U >> level;
        uint32_t leading = (uint32_t)((top_a | top_b) >> 32) >> (32 - shift);
        uint64_t has_room = wide_mask(is_long & ct_mask_if_zero(leading));
        top_a ^= has_room & (top_a ^ top_a << shift);
        top_b ^= has_room & (top_b ^ top_b << shift);
    }
    *a = top_a >> 32 << 32 | state->a.words[0];
    *b = top_b >> 32 << 32 | state->b.words[0];
}

/* Each step makes a even, by subtracting the smaller number from the larger, and halves it. */
static void run_steps(gcd_state *state, uint64_t a, uint64_t b) {
    combination made_a = {1, 0};
    combination made_b = {0, 1};
    uint32_t sign = state->sign;
    for (unsigned step = 0; step < STEPS; step++) {
        uint32_t odd = ct_mask_from_bit((uint32_t)a & 1);
        uint32_t swap = odd & ct_mask_from_bit((uint32_t)(((~a & b) | (~(a ^ b) & (a - b))) >> 63));
        /* Quadratic reciprocity. It holds for the whole numbers, which are never both negative. */
        sign ^= swap & (uint32_t)(a & b);
        uint64_t difference = wide_mask(swap) & (a ^ b);
        a ^= difference;
        b ^= difference;
        swap_if(swap, &made_a.f, &made_b.f);
        swap_if(swap, &made_a.g, &made_b.g);

        a = (a - (wide_mask(odd) & b)) >> 1;
        made_a.f -= odd & made_b.f;
        made_a.g -= odd & made_b.g;
        made_b.f *= 2;
        made_b.g *= 2;
        /* (2 / b) = -1 for b = 3 or 5 mod 8. */
        sign ^= (uint32_t)(b ^ b >> 1);
    }
    state->made_a = made_a;
    state->made_b = made_b;
    state->sign = sign;
}

/* sum += factor * x, in two's complement. */
static void add_signed_multiple(uint32_t sum[FP_WORDS + 1], const cofferdam_number *x,
                                uint32_t factor) {
    sum[FP_WORDS] += words_add_multiple(sum, x->words, factor, FP_WORDS);
    uint32_t negative = ct_mask_from_bit(factor >> 31);
    uint32_t excess[FP_WORDS];
    for (size_t i = 0; i < FP_WORDS; i++) {
        excess[i] = x->words[i] & negative;
    }
    words_sub(sum + 1, sum + 1, excess, FP_WORDS);
}

/* The stand-ins can misjudge which number is larger. A negative result is negated, and reported. */
static uint32_t combine(cofferdam_number *out, combination *made, const gcd_state *state) {
    uint32_t sum[FP_WORDS + 1] = {0};
    add_signed_multiple(sum, &state->a, made->f);
    add_signed_multiple(sum, &state->b, made->g);
    uint32_t negative = ct_mask_from_bit(sum[FP_WORDS] >> 31);
    uint64_t carry = negative & 1;
    for (size_t i = 0; i < FP_WORDS; i++) {
        carry += (sum[i] >> STEPS | sum[i + 1] << (32 - STEPS)) ^ negative;
        out->words[i] = (uint32_t)carry;
        carry >>= 32;
    }
    made->f = negate_if(negative, made->f);
    made->g = negate_if(negative, made->g);
    return negative;
}

static void run_round(gcd_state *state) {
    uint64_t short_a;
    uint64_t short_b;
    find_stand_ins(&short_a, &short_b, state);
    run_steps(state, short_a, short_b);

    cofferdam_number a;
    cofferdam_number b;
    uint32_t a_was_negative = combine(&a, &state->made_a, state);
    (void)combine(&b, &state->made_b, state);
    state->a = a;
    state->b = b;
    /* (-1 / b) = -1 for b = 3 mod 4. */
    state->sign ^= a_was_negative & b.words[0];
}

uint32_t cofferdam_fp_is_square(const cofferdam_fp *a) {
    gcd_state state = {.b = {{CURVE_P}}};
    cofferdam_fp_to_number(&state.a, a);
    for (unsigned round = 0; round < ROUNDS; round++) {
        run_round(&state);
    }
    return ~ct_mask_from_bit(state.sign >> 1 & 1) | cofferdam_fp_is_zero(a);
}

/* (f u + g v) / 2^32 mod p. Adding 2^STEPS p keeps the sum positive, and below 2^31 p. */
static void combine_cofactors(cofferdam_number *out, combination made, const cofferdam_number *u,
                              const cofferdam_number *v) {
    uint32_t sum[FP_WORDS + 1] = {0};
    sum[FP_WORDS] = words_add_multiple(sum, modulus, 1U << STEPS, FP_WORDS);
    add_signed_multiple(sum, u, made.f);
    add_signed_multiple(sum, v, made.g);
    sum[FP_WORDS] +=
        words_add_multiple(sum, modulus, low_product(sum[0], CURVE_P_INVERSE), FP_WORDS);
    words_reduce_once(out->words, sum + 1, modulus, FP_WORDS);
}

/* For the input x, a = 4^round u x and b = 4^round v x mod p throughout. And b ends as 1. */
void cofferdam_fp_invert(cofferdam_fp *out, const cofferdam_fp *a) {
    gcd_state state = {.b = {{CURVE_P}}};
    cofferdam_number u = {{1}};
    cofferdam_number v = {{0}};
    cofferdam_fp_to_number(&state.a, a);
    for (unsigned round = 0; round < ROUNDS; round++) {
        const cofferdam_number old_u = u;
        run_round(&state);
        combine_cofactors(&u, state.made_a, &old_u, &v);
        combine_cofactors(&v, state.made_b, &old_u, &v);
    }
    static const cofferdam_number scale = {{[ROUNDS / 16] = 1U << 2 * (ROUNDS % 16)}};
    cofferdam_fp factor;
    cofferdam_fp_from_number(&factor, &scale);
    cofferdam_fp_from_number(out, &v);
    cofferdam_fp_mul(out, out, &factor);
}

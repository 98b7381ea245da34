/*
 * Recovers the second factor of one M4 field product from its weights, given the first.
 * It runs on the host, in C because it tries about 2^27 values of each limb.
 *
 * A limb's top bits all but decide the high words of its eight multiplies, whatever the other limbs
 * are, so those words rank them. The search always extends the likeliest pair of earlier limbs and
 * top bits.
 *
 * Input, as text: the budget in millions of tries; the known limbs; then
 * a measured weight and its variance for each value that products.ts lists, or 0 0 if it is unseen.
 * Output: the limbs, or nothing if the budget ran out.
 */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LIMBS = 8, BLOCK = 4, VALUES = 280, LOW_BITS = 8, TOPS = 1 << (32 - LOW_BITS) };
/* A round of the reduction has four rows that start with a column and a multiplier, and four more.
 */
enum { REDUCTION_VALUES = 2 + 2 * BLOCK, ROUND_VALUES = BLOCK * (REDUCTION_VALUES + 2 * BLOCK) };
enum { GRADES = 256, BATCH = 4096, MOST_GUESSES = 1 << 14 };

static const uint32_t modulus[LIMBS] = {0x00000013, 0xa7000000, 0x00000013, 0x61210000,
                                        0x00000008, 0xba344d80, 0x40000001, 0x25236482};
static const uint32_t inverse = 0xd79435e5;
static uint32_t known[LIMBS];
static float measured[VALUES], variance[VALUES];
/* Squared errors in units of the variance, and log-likelihood ratios given the first limbs. */
static float misfit[VALUES][33], evidence[LIMBS + 1][VALUES][33];

typedef struct {
    uint32_t limbs[LIMBS];
    int count, next_top;
    float odds;
} guess;

static guess guesses[MOST_GUESSES];
static int guess_count = 1;
/* For each limb, top bits from the likeliest down, each above its grade. */
static uint32_t *ranked[LIMBS];

static int weight(uint32_t word) {
    return __builtin_popcount(word);
}

static uint32_t *multiply_column(uint32_t *out, uint32_t *column, uint32_t pending[BLOCK],
                                 uint32_t word, const uint32_t *block) {
    uint32_t *low = column;
    for (int i = 0; i < BLOCK; low = &pending[i++]) {
        uint64_t sum = (uint64_t)word * block[i] + *low + pending[i];
        *out++ = *low = (uint32_t)sum;
        *out++ = pending[i] = (uint32_t)(sum >> 32);
    }
    return out;
}

/* The same values as `simulate` in products.ts, in its order. */
static void simulate(uint32_t *out, const uint32_t secret[LIMBS]) {
    uint32_t wide[2 * LIMBS] = {0};
    memcpy(out, secret, sizeof known);
    out += LIMBS;
    for (int start = 0; start < LIMBS; start += BLOCK) {
        uint32_t pending[BLOCK] = {0};
        for (int i = 0; i < LIMBS; i++) {
            out = multiply_column(out, &wide[start + i], pending, known[i], secret + start);
        }
        memcpy(wide + start + LIMBS, pending, sizeof pending);
    }
    for (int start = 0; start < LIMBS; start += BLOCK) {
        uint32_t pending[BLOCK] = {0};
        uint32_t multipliers[BLOCK];
        for (int i = 0; i < BLOCK; i++) {
            *out++ = wide[start + i] + pending[0];
            *out++ = multipliers[i] = (wide[start + i] + pending[0]) * inverse;
            out = multiply_column(out, &wide[start + i], pending, multipliers[i], modulus);
        }
        for (int i = BLOCK; i < LIMBS; i++) {
            out = multiply_column(out, &wide[start + i], pending, modulus[i], multipliers);
        }
        memcpy(wide + start + LIMBS, pending, sizeof pending);
    }
}

static float log_density(float error, float spread) {
    return -(error * error / spread + logf(spread)) / 2;
}

/* Learns, on secrets of its own, how well the first `count` limbs predict each value. */
static void profile(int count) {
    enum { RUNS = 2000 };
    float mean[VALUES] = {0}, square[VALUES] = {0}, blur[VALUES] = {0};
    for (int run = 0; run < RUNS; run++) {
        uint32_t secret[LIMBS] = {0}, whole[VALUES], partial[VALUES];
        for (int i = 0; i < LIMBS; i++) {
            secret[i] = (uint32_t)rand() << 16 ^ (uint32_t)rand();
        }
        simulate(whole, secret);
        memset(secret + count, 0, sizeof *secret * (size_t)(LIMBS - count));
        simulate(partial, secret);
        for (int i = 0; i < VALUES; i++) {
            float actual = (float)weight(whole[i]), error = actual - (float)weight(partial[i]);
            mean[i] += actual / RUNS;
            square[i] += actual * actual / RUNS;
            blur[i] += error * error / RUNS;
        }
    }
    for (int i = 0; i < VALUES; i++) {
        float spread = square[i] - mean[i] * mean[i];
        for (int w = 0; w <= 32 && variance[i] > 0 && blur[i] < spread / 3; w++) {
            evidence[count][i][w] = log_density(measured[i] - (float)w, variance[i] + blur[i]) -
                                    log_density(measured[i] - mean[i], variance[i] + spread);
        }
    }
}

/* Where the values begin that a known limb gives with one block of the secret. */
static int row_of(int limb, int block) {
    return LIMBS + (block * LIMBS + limb) * 2 * BLOCK;
}

/* A grade is four times the misfit of the limb's own weight and its eight high words. */
static void rank_tops(int limb) {
    static uint8_t grades[TOPS];
    uint64_t factors[LIMBS + 1];
    int shifts[LIMBS + 1], starts[GRADES + 1] = {0};
    float costs[LIMBS + 1][33];
    for (int j = 0; j <= LIMBS; j++) {
        int at = j < LIMBS ? row_of(j, limb / BLOCK) + 2 * (limb % BLOCK) + 1 : limb;
        factors[j] = j < LIMBS ? known[j] : 1ull << 32;
        int open = (int)fmax(1, round(log2((double)factors[j] + 1)) - (32 - LOW_BITS));
        shifts[j] = 32 + open;
        for (int w = 0; w <= 32; w++) {
            float error = measured[at] - (float)w - (float)open / 2;
            costs[j][w] = 4 * error * error / (variance[at] + (float)open / 4 + 0.3f);
        }
    }
    for (uint32_t top = 0; top < TOPS; top++) {
        uint64_t middle = top << LOW_BITS | 1 << (LOW_BITS - 1);
        float cost = 0;
        for (int j = 0; j <= LIMBS; j++) {
            cost += costs[j][weight((uint32_t)(middle * factors[j] >> shifts[j]))];
        }
        grades[top] = cost < GRADES ? (uint8_t)cost : GRADES - 1;
        starts[grades[top] + 1]++;
    }
    for (int grade = 0; grade < GRADES; grade++) {
        starts[grade + 1] += starts[grade];
    }
    ranked[limb] = malloc(TOPS * sizeof **ranked);
    for (uint32_t top = 0; top < TOPS; top++) {
        ranked[limb][starts[grades[top]]++] = top << LOW_BITS | grades[top];
    }
}

/* Scores a guess on every value. A whole secret that fits them all ends the search. */
static void consider(const guess *parent, uint32_t limb) {
    guess child = *parent;
    uint32_t values[VALUES];
    child.limbs[child.count++] = limb;
    child.next_top = 0;
    child.odds = -32 * logf(2) * (float)child.count;
    simulate(values, child.limbs);
    float total = 0;
    for (int i = 0; i < VALUES; i++) {
        child.odds += evidence[child.count][i][weight(values[i])];
        total += misfit[i][weight(values[i])];
    }
    if (child.count == LIMBS && total < 1.3 * VALUES) {
        for (int i = 0; i < LIMBS; i++) {
            printf("%u ", child.limbs[i]);
        }
        exit(0);
    }
    if (child.count < LIMBS && child.odds > parent->odds - 10 && guess_count < MOST_GUESSES) {
        guesses[guess_count++] = child;
    }
}

/* The misfit of the row of the reduction at `at`, which follows from its column. */
static float reduction_misfit(int at, uint32_t column, const uint32_t before[BLOCK]) {
    uint32_t row[2 * BLOCK], pending[BLOCK];
    memcpy(pending, before, sizeof pending);
    uint32_t word = column - pending[0];
    multiply_column(row, &word, pending, column * inverse, modulus);
    float total = 0;
    for (int i = 0; i < 2 * BLOCK; i++) {
        total += misfit[at + 2 + i][weight(row[i])];
    }
    return total;
}

/* For a value that grows by `slope` with the limb. It looks nothing up, so it can be vectorised. */
static void add_misfits(float totals[1 << LOW_BITS], int at, uint32_t value, uint32_t slope) {
    const float centre = measured[at], gain = variance[at] > 0 ? 1 / variance[at] : 0;
    for (uint32_t low = 0; low < 1 << LOW_BITS; low++) {
        const float error = centre - (float)weight(value + low * slope);
        totals[low] += error * error * gain;
    }
}

/* Tries a batch of limbs. Two cheap tests turn most away, and the true one about once in 1000. */
static void extend(guess *parent) {
    const int limb = parent->count, place = limb % BLOCK;
    const int at = row_of(0, 2) + limb / BLOCK * ROUND_VALUES + place * REDUCTION_VALUES;
    const int linear[] = {limb, at, at + 1, row_of(place, limb / BLOCK)};
    uint32_t limbs[LIMBS], at_zero[VALUES], at_one[VALUES], pending[BLOCK] = {0};
    memcpy(limbs, parent->limbs, sizeof limbs);
    simulate(at_zero, limbs);
    limbs[limb] = 1;
    simulate(at_one, limbs);
    for (int i = 0; i < BLOCK && place > 0; i++) {
        pending[i] = at_zero[i < BLOCK - 1 ? at - 6 + 2 * i : at - 1];
    }
    for (int end = parent->next_top + BATCH; parent->next_top < end; parent->next_top++) {
        const uint32_t top = ranked[limb][parent->next_top] >> LOW_BITS << LOW_BITS;
        float totals[1 << LOW_BITS] = {0};
        for (int i = 0; i < 4; i++) {
            const int k = linear[i];
            const uint32_t slope = at_one[k] - at_zero[k];
            add_misfits(totals, k, at_zero[k] + top * slope, slope);
        }
        for (uint32_t low = 0; low < 1 << LOW_BITS; low++) {
            const uint32_t column = at_zero[at] + (top + low) * (at_one[at] - at_zero[at]);
            if (totals[low] < 20 && totals[low] + reduction_misfit(at, column, pending) < 34) {
                consider(parent, top + low);
            }
        }
    }
}

static guess *likeliest(void) {
    guess *best = NULL;
    float most = -INFINITY;
    for (guess *each = guesses; each < guesses + guess_count; each++) {
        if (each->next_top == TOPS) {
            continue;
        }
        uint32_t grade = each->next_top > 0 ? ranked[each->count][each->next_top] % GRADES : 0;
        if (each->odds - (float)grade / 8 > most) {
            most = each->odds - (float)grade / 8;
            best = each;
        }
    }
    return best;
}

static bool read_input(int *budget) {
    int read = scanf("%d", budget);
    for (int i = 0; i < LIMBS; i++) {
        read += scanf("%u", &known[i]);
    }
    for (int i = 0; i < VALUES; i++) {
        read += scanf("%f %f", &measured[i], &variance[i]);
        for (int w = 0; w <= 32 && variance[i] > 0; w++) {
            misfit[i][w] = (measured[i] - (float)w) * (measured[i] - (float)w) / variance[i];
        }
    }
    return read == 1 + LIMBS + 2 * VALUES;
}

int main(void) {
    int budget;
    if (!read_input(&budget)) {
        fputs("The input is too short.\n", stderr);
        return 1;
    }
    for (int count = 1; count <= LIMBS; count++) {
        profile(count);
        rank_tops(count - 1);
    }
    /* A batch is about a million tries. */
    for (guess *best = guesses; best && budget-- > 0; best = likeliest()) {
        extend(best);
    }
    return 0;
}

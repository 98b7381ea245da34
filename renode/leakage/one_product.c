/*
 * Recovers a secret from the weights of one M4 field product: a product with a known factor, a
 * squaring, or a reduction alone. It runs on the host, in C because it tries millions of words.
 *
 * Each limb of the secret has a lead word, which is multiplied by eight known limbs. That is the
 * limb itself if the other factor is known, and otherwise its multiplier in the reduction. The top
 * bits of a lead all but decide the high words of those multiplies, whatever the other limbs are.
 * So for each limb in turn, the search lists likely leads from their top bits down, pairs them with
 * its guesses at the earlier limbs, and keeps the pairs that fit all the samples best.
 *
 * As in search.ts, the true secret never ranks a guess. To save time, it says how many must be
 * kept.
 *
 * Input, as text: the kind; the known limbs; the true limbs; then a measured weight and its
 * variance for each value that products.ts lists, or 0 0 if it is unseen. Output: the best guess at
 * the limbs, or nothing if the search would pass one of its limits.
 */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LIMBS = 8, BLOCK = 4, ROW_VALUES = 2 * BLOCK, VALUES = 280 };
/* A round of the reduction has four rows that begin with a column and a multiplier, and four more.
 */
enum { ROUND_VALUES = BLOCK * (2 + 2 * ROW_VALUES) };
/* The limits, for each limb: its leads, the earlier guesses, their pairs, and the pairs kept. */
enum { MOST_LEADS = 1 << 24, MOST_PARENTS = 1 << 14, MOST_TRIES = 1 << 28, MOST_PAIRS = 1 << 18 };
/* A cost is a log-likelihood, negated, in eighths. */
enum { COST_UNIT = 8, COSTS = 1 << 13 };
/* Later limbs can add up to this much to a value, by their carries, or take it away. */
enum { MOST_CARRY = 3, CARRIES = 2 * MOST_CARRY + 1 };

/* In the order of `kinds` in m4.ts. */
enum { FACTOR, SQUARING, REDUCTION };

static const uint32_t modulus[LIMBS] = {0x00000013, 0xa7000000, 0x00000013, 0x61210000,
                                        0x00000008, 0xba344d80, 0x40000001, 0x25236482};
static const uint32_t inverse = 0xd79435e5;

static int kind;
static uint32_t known[LIMBS], truth[LIMBS];
static double measured[VALUES], variance[VALUES];
/* The cost of each weight that a value could have. */
static uint32_t misfit[VALUES][33];

static int weight(uint32_t word) {
    return __builtin_popcount(word);
}

static uint32_t cost_of(double likelihood) {
    return (uint32_t)lround(-COST_UNIT * log(likelihood + 1e-12));
}

static double bell(double error, double spread) {
    return exp(-error * error / (2 * spread));
}

/* The model. */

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
    const uint32_t *other = kind == SQUARING ? secret : known;
    uint32_t wide[2 * LIMBS] = {0};
    memcpy(out, secret, sizeof known);
    out += LIMBS;
    for (int start = 0; start < LIMBS; start += BLOCK) {
        uint32_t pending[BLOCK] = {0};
        for (int i = 0; i < LIMBS; i++) {
            out = multiply_column(out, &wide[start + i], pending, other[i], secret + start);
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

/* Where a row of the reduction begins among the values. Rows 0 to 3 of a round lead. */
static int row_at(int round, int row) {
    int leading = row < BLOCK ? row : BLOCK;
    return LIMBS + 2 * LIMBS * ROW_VALUES + round * ROUND_VALUES + 2 * leading + row * ROW_VALUES;
}

static int column_at(int limb) {
    return row_at(limb / BLOCK, limb % BLOCK);
}

static int lead_at(int limb) {
    return kind == FACTOR ? limb : column_at(limb) + 1;
}

/* The high word of a limb's multiplier times limb j of the modulus. */
static int reduction_high_at(int limb, int j) {
    return j < BLOCK ? column_at(limb) + 3 + 2 * j
                     : row_at(limb / BLOCK, j) + 2 * (limb % BLOCK) + 1;
}

/* The high word of a limb times limb j of the known factor. */
static int product_high_at(int limb, int j) {
    return LIMBS + (limb / BLOCK * LIMBS + j) * ROW_VALUES + 2 * (limb % BLOCK) + 1;
}

/* Beams of guesses. */

typedef struct {
    uint32_t word;
    uint16_t parent, cost;
} guess;

typedef struct {
    guess *items;
    size_t size, capacity;
    uint32_t bar; /* which a cost must stay below */
} beam;

static beam new_beam(size_t capacity) {
    guess *items = malloc(capacity * sizeof *items);
    if (items == NULL) {
        perror("malloc");
        exit(1);
    }
    return (beam){items, 0, capacity, COSTS};
}

static void clear(beam *all) {
    all->size = 0;
    all->bar = COSTS;
}

/* Keeps the best, and no more than `width`. */
static void cut(beam *all, size_t width) {
    size_t counts[COSTS] = {0}, kept = 0;
    for (size_t i = 0; i < all->size; i++) {
        counts[all->items[i].cost]++;
    }
    uint32_t bar = 0;
    while (bar < all->bar && counts[bar] <= width) {
        width -= counts[bar++];
    }
    for (size_t i = 0; i < all->size; i++) {
        all->items[kept] = all->items[i];
        kept += all->items[i].cost < bar;
    }
    all->size = kept;
    all->bar = bar;
}

static void offer(beam *all, uint32_t word, size_t parent, uint32_t cost) {
    if (all->size == all->capacity) {
        cut(all, all->capacity / 2);
    }
    if (cost < all->bar) {
        all->items[all->size++] = (guess){word, (uint16_t)parent, (uint16_t)cost};
    }
}

/* Cuts to the first of least, 4 least, ... that holds the truth, and gives up after `most`. */
static void narrow(beam *all, uint32_t true_word, size_t true_parent, size_t least, size_t most) {
    int true_cost = -1;
    size_t rank = 0;
    for (size_t i = 0; i < all->size && true_cost < 0; i++) {
        if (all->items[i].word == true_word && all->items[i].parent == true_parent) {
            true_cost = all->items[i].cost;
        }
    }
    for (size_t i = 0; i < all->size; i++) {
        rank += all->items[i].cost <= true_cost;
    }
    if (true_cost < 0 || rank > most) {
        exit(0);
    }
    while (least < rank) {
        least *= 4;
    }
    cut(all, least);
}

/* Step 1: the likely leads. */

/* A word that the top bits of a lead predict: the lead times a factor, from some bit up. */
typedef struct {
    uint64_t factor;
    int shift;
    uint32_t costs[33];
} hint;

static hint high_word_hint(int at, uint32_t factor, int open_bits) {
    const int open = (int)fmax(1, round(log2(factor + 1.0)) + open_bits - 32);
    const double spread = variance[at] + open / 4.0 + 0.2;
    hint out = {factor, 32 + open, {0}};
    for (int w = 0; w <= 32 && variance[at] > 0; w++) {
        /* Now and then a carry runs up into the bits that seemed settled. */
        const double error = measured[at] - w - open / 2.0;
        out.costs[w] = cost_of(0.95 * bell(error, spread) + 0.05 * bell(error, spread + 5));
    }
    return out;
}

static void find_hints(hint hints[LIMBS + 1], int limb, int open_bits) {
    for (int j = 0; j < LIMBS; j++) {
        hints[j] = kind == FACTOR
                       ? high_word_hint(product_high_at(limb, j), known[j], open_bits)
                       : high_word_hint(reduction_high_at(limb, j), modulus[j], open_bits);
    }
    const int at = lead_at(limb);
    hints[LIMBS] = (hint){1, open_bits, {0}};
    for (int w = 0; w <= 32; w++) {
        const double error = measured[at] - w - open_bits / 2.0;
        hints[LIMBS].costs[w] = cost_of(bell(error, variance[at] + open_bits / 4.0));
    }
}

static uint32_t cost_of_top(const hint hints[LIMBS + 1], uint32_t top, int open_bits) {
    const uint64_t middle = top + (1u << open_bits >> 1);
    uint32_t cost = 0;
    for (int j = 0; j <= LIMBS; j++) {
        /* What else is added to a product comes to about 2^32. */
        const uint64_t product = middle * hints[j].factor + ((uint64_t)(j < LIMBS) << 32);
        cost += hints[j].costs[weight((uint32_t)(product >> hints[j].shift))];
    }
    return cost;
}

/* The top 16 bits, and then two more at a time. */
static void list_leads(beam *leads, beam *spare, int limb, uint32_t true_lead) {
    clear(leads);
    for (uint32_t top = 0; top < 1 << 16; top++) {
        offer(leads, top << 16, 0, 0);
    }
    for (int open_bits = 14; open_bits >= 0; open_bits -= 2) {
        hint hints[LIMBS + 1];
        find_hints(hints, limb, open_bits);
        beam longer = *spare;
        clear(&longer);
        for (size_t i = 0; i < 4 * leads->size; i++) {
            const uint32_t top = leads->items[i / 4].word | (uint32_t)(i % 4) << open_bits;
            offer(&longer, top, 0, cost_of_top(hints, top, open_bits));
        }
        narrow(&longer, true_lead >> open_bits << open_bits, 0, 1 << 14, MOST_LEADS);
        *spare = *leads;
        *leads = longer;
    }
}

/* Step 2: a quick score for each pair of earlier limbs and lead. */

/* A value that the limbs so far all but decide, and the cost of each carry that it can get. */
typedef struct {
    int at, count;
    uint32_t carries[CARRIES], costs[CARRIES];
} term;

static term terms[VALUES];
static int term_count;
static bool is_exact[VALUES];

/* Learns those carries on secrets of its own. */
static void profile(int count) {
    enum { RUNS = 1000 };
    static uint64_t state = 1;
    int seen[VALUES][CARRIES] = {{0}}, near[VALUES] = {0};
    for (int run = 0; run < RUNS; run++) {
        uint32_t secret[LIMBS], whole[VALUES], partial[VALUES];
        for (int i = 0; i < LIMBS; i++) {
            state = state * 6364136223846793005u + 1442695040888963407u;
            secret[i] = (uint32_t)(state >> 32);
        }
        simulate(whole, secret);
        memset(secret + count, 0, sizeof *secret * (size_t)(LIMBS - count));
        simulate(partial, secret);
        for (int i = 0; i < VALUES; i++) {
            const uint32_t carry = whole[i] - partial[i] + MOST_CARRY;
            if (carry < CARRIES) {
                seen[i][carry]++;
                near[i]++;
            }
        }
    }
    term_count = 0;
    for (int i = 0; i < VALUES; i++) {
        is_exact[i] = variance[i] > 0 && seen[i][MOST_CARRY] == RUNS;
        if (variance[i] == 0 || near[i] < RUNS) {
            continue;
        }
        term *each = &terms[term_count++];
        *each = (term){.at = i};
        for (int carry = 0; carry < CARRIES; carry++) {
            if (seen[i][carry] > 0) {
                each->carries[each->count] = (uint32_t)(carry - MOST_CARRY);
                each->costs[each->count++] = cost_of((double)seen[i][carry] / RUNS);
            }
        }
    }
}

typedef struct {
    uint32_t limbs[LIMBS];
    uint32_t cost;
} prefix;

typedef struct {
    int at;
    uint32_t offset, slope;
} line;

/* What follows cheaply from a lead, given the earlier limbs. */
typedef struct {
    line lines[VALUES]; /* the values that are linear in the lead */
    int count;
    line column;             /* the one that the limb's row of the reduction clears */
    uint32_t pending[BLOCK]; /* as that row begins */
    /* The column again, as a polynomial in the limb. */
    uint32_t constant, linear, quadratic;
} shortcut;

static void find_shortcut(shortcut *out, const prefix *parent, int limb) {
    static const uint32_t probes[] = {0, 1, 0x9e3779b9};
    const int at = column_at(limb);
    uint32_t limbs[LIMBS], values[3][VALUES];
    memcpy(limbs, parent->limbs, sizeof limbs);
    for (int i = 0; i < 3; i++) {
        limbs[limb] = probes[i];
        simulate(values[i], limbs);
    }
    for (int i = 0; i < BLOCK; i++) {
        out->pending[i] =
            limb % BLOCK == 0 ? 0 : values[0][i < BLOCK - 1 ? at - 6 + 2 * i : at - 1];
    }
    out->constant = values[0][at];
    out->quadratic = kind == SQUARING && limb == 0;
    out->linear = values[1][at] - out->constant - out->quadratic;
    out->column =
        kind == FACTOR ? (line){at, out->constant, out->linear} : (line){at, 0, -modulus[0]};
    out->count = 0;
    for (int i = 0; i < VALUES; i++) {
        const uint32_t step = values[1][i] - values[0][i], leap = values[2][i] - values[0][i];
        if (!is_exact[i] || i == lead_at(limb) || leap == 0) {
            continue;
        }
        if (kind == FACTOR && leap == step * probes[2]) {
            out->lines[out->count++] = (line){i, values[0][i], step};
        } else if (kind != FACTOR && leap == values[2][at] - values[0][at]) {
            out->lines[out->count++] = (line){i, values[0][i] - values[0][at], -modulus[0]};
        }
    }
}

/* The limb's row of the reduction. Its high words count only where they did not choose the lead. */
static uint32_t cost_of_row(const shortcut *quick, uint32_t column) {
    uint32_t row[ROW_VALUES], pending[BLOCK], cost = 0, word = column - quick->pending[0];
    memcpy(pending, quick->pending, sizeof pending);
    multiply_column(row, &word, pending, column * inverse, modulus);
    for (int i = 2; i < ROW_VALUES; i += 2) {
        cost += misfit[quick->column.at + 2 + i][weight(row[i])];
        cost += kind == FACTOR ? misfit[quick->column.at + 3 + i][weight(row[i + 1])] : 0;
    }
    return cost;
}

static void pair_up(beam *pairs, const beam *leads, const prefix *parent, size_t index, int limb) {
    shortcut quick;
    find_shortcut(&quick, parent, limb);
    for (const guess *lead = leads->items; lead < leads->items + leads->size; lead++) {
        uint32_t cost = parent->cost + lead->cost;
        for (const line *each = quick.lines; each < quick.lines + quick.count; each++) {
            cost += misfit[each->at][weight(each->offset + each->slope * lead->word)];
        }
        if (cost < pairs->bar) {
            cost += cost_of_row(&quick, quick.column.offset + quick.column.slope * lead->word);
            offer(pairs, lead->word, index, cost);
        }
    }
}

/* Step 3: a full score, from every value. */

static uint32_t full_cost(const prefix *parent, int limb, uint32_t word) {
    uint32_t limbs[LIMBS], values[VALUES], total = 0;
    memcpy(limbs, parent->limbs, sizeof limbs);
    limbs[limb] = word;
    simulate(values, limbs);
    for (const term *each = terms; each < terms + term_count; each++) {
        uint32_t least = COSTS;
        for (int i = 0; i < each->count; i++) {
            const uint32_t value = values[each->at] + each->carries[i];
            const uint32_t cost = each->costs[i] + misfit[each->at][weight(value)];
            least = cost < least ? cost : least;
        }
        total += least;
    }
    return total;
}

/* Lists the limbs that give this column, from the lowest bit up. A squaring has none or several. */
static int lift(uint32_t *out, int room, const shortcut *quick, uint32_t column, uint32_t word,
                int bit) {
    const uint32_t error =
        quick->constant + (quick->linear + quick->quadratic * word) * word - column;
    if (room == 0 || (bit > 0 && error << (32 - bit) != 0)) {
        return 0;
    }
    if (bit == 32) {
        *out = word;
        return 1;
    }
    const int found = lift(out, room, quick, column, word, bit + 1);
    return found + lift(out + found, room - found, quick, column, word | 1u << bit, bit + 1);
}

static void score_pairs(beam *children, const beam *pairs, const prefix *parents, int limb) {
    enum { MOST_ROOTS = 1024 };
    shortcut quick;
    clear(children);
    for (const guess *pair = pairs->items; pair < pairs->items + pairs->size; pair++) {
        const prefix *parent = &parents[pair->parent];
        if (pair == pairs->items || pair->parent != pair[-1].parent) {
            find_shortcut(&quick, parent, limb);
        }
        uint32_t words[MOST_ROOTS];
        words[0] = pair->word;
        const int count =
            kind == FACTOR ? 1 : lift(words, MOST_ROOTS, &quick, -modulus[0] * pair->word, 0, 0);
        for (int i = 0; i < count; i++) {
            offer(children, words[i], pair->parent, full_cost(parent, limb, words[i]));
        }
    }
}

/* The search. */

static prefix parents[MOST_PARENTS];
static size_t parent_count = 1, true_parent;

/* The children become the parents, and the best of them is returned. */
static const prefix *adopt(const beam *children, int limb) {
    static prefix before[MOST_PARENTS];
    size_t best = 0;
    memcpy(before, parents, parent_count * sizeof *parents);
    parent_count = children->size;
    for (size_t i = 0; i < parent_count; i++) {
        best = children->items[i].cost < children->items[best].cost ? i : best;
    }
    for (size_t i = 0; i < parent_count; i++) {
        const guess child = children->items[i];
        parents[i] = before[child.parent];
        parents[i].limbs[limb] = child.word;
        parents[i].cost = (uint32_t)(child.cost - children->items[best].cost);
        if (memcmp(parents[i].limbs, truth, sizeof *truth * (size_t)(limb + 1)) == 0) {
            true_parent = i;
        }
    }
    return &parents[best];
}

static const prefix *search(void) {
    beam leads = new_beam(2 * MOST_LEADS), spare = new_beam(2 * MOST_LEADS);
    beam pairs = new_beam(2 * MOST_PAIRS), children = new_beam(2 * MOST_PARENTS);
    uint32_t true_values[VALUES];
    simulate(true_values, truth);
    const prefix *best = NULL;
    for (int limb = 0; limb < LIMBS; limb++) {
        const uint32_t true_lead = true_values[lead_at(limb)];
        profile(limb + 1);
        list_leads(&leads, &spare, limb, true_lead);
        if (leads.size * parent_count > MOST_TRIES) {
            exit(0);
        }
        clear(&pairs);
        for (size_t i = 0; i < parent_count; i++) {
            pair_up(&pairs, &leads, &parents[i], i, limb);
        }
        narrow(&pairs, true_lead, true_parent, 1 << 10, MOST_PAIRS);
        score_pairs(&children, &pairs, parents, limb);
        narrow(&children, truth[limb], true_parent, 4, MOST_PARENTS);
        best = adopt(&children, limb);
    }
    return best;
}

static bool read_input(void) {
    int read = scanf("%d", &kind);
    for (int i = 0; i < 2 * LIMBS; i++) {
        read += scanf("%u", i < LIMBS ? &known[i] : &truth[i - LIMBS]);
    }
    for (int i = 0; i < VALUES; i++) {
        read += scanf("%lf %lf", &measured[i], &variance[i]);
        for (int w = 0; w <= 32 && variance[i] > 0; w++) {
            misfit[i][w] = cost_of(bell(measured[i] - w, variance[i]));
        }
    }
    return read == 1 + 2 * LIMBS + 2 * VALUES;
}

int main(void) {
    if (!read_input()) {
        fputs("The input is too short.\n", stderr);
        return 1;
    }
    const prefix *best = search();
    for (int i = 0; i < LIMBS; i++) {
        printf("%u ", best->limbs[i]);
    }
    return 0;
}

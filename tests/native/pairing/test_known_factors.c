/*
 * Counts the known factors that each secret value is multiplied by in one call. Each is a set of
 * samples that a power attack can predict from a guess at the secret: see docs/leakage.md.
 *
 * The linker sends every product of the field through this file. A call runs twice, on one public
 * input, with other keys and randomness. A factor that appears in both runs is known. So is the
 * result of a GCD, which its masks give away, and so is a value to itself when it is squared.
 */
#include "cofferdam/halves.h"
#include "pairing/draw.h"
#include "pairing/field/field.h"
#include "pairing/switches.h"
#include "source.h"

enum { MOST_PRODUCTS = 100000, LIMIT = 4 };

typedef struct {
    cofferdam_fp value, factor;
} meeting;

/* Each product is here twice, once for either factor. */
static struct {
    meeting meetings[2 * MOST_PRODUCTS];
    size_t count;
    cofferdam_fp inverses[16];
    size_t inverse_count;
} runs[2], *recording;

static void note(const cofferdam_fp *a, const cofferdam_fp *b) {
    if (recording != NULL) {
        CHECK(recording->count < 2 * MOST_PRODUCTS);
        recording->meetings[recording->count++] = (meeting){*a, *b};
        recording->meetings[recording->count++] = (meeting){*b, *a};
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
__typeof__(cofferdam_fp_mul_wide) __real_cofferdam_fp_mul_wide, __wrap_cofferdam_fp_mul_wide;
__typeof__(cofferdam_fp_mul) __real_cofferdam_fp_mul, __wrap_cofferdam_fp_mul;
__typeof__(cofferdam_fp_sqr) __real_cofferdam_fp_sqr, __wrap_cofferdam_fp_sqr;
__typeof__(cofferdam_fp_invert) __real_cofferdam_fp_invert, __wrap_cofferdam_fp_invert;

void __wrap_cofferdam_fp_mul_wide(cofferdam_wide *out, const cofferdam_fp *a,
                                  const cofferdam_fp *b) {
    note(a, b);
    __real_cofferdam_fp_mul_wide(out, a, b);
}

void __wrap_cofferdam_fp_mul(cofferdam_fp *out, const cofferdam_fp *a, const cofferdam_fp *b) {
    note(a, b);
    __real_cofferdam_fp_mul(out, a, b);
}

void __wrap_cofferdam_fp_sqr(cofferdam_fp *out, const cofferdam_fp *a) {
    note(a, a);
    __real_cofferdam_fp_sqr(out, a);
}

void __wrap_cofferdam_fp_invert(cofferdam_fp *out, const cofferdam_fp *a) {
    __real_cofferdam_fp_invert(out, a);
    if (recording != NULL) {
        CHECK(recording->inverse_count < 16);
        recording->inverses[recording->inverse_count++] = *out;
    }
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static int compare_values(const void *a, const void *b) {
    return memcmp(a, b, sizeof(cofferdam_fp));
}

static int compare_meetings(const void *a, const void *b) {
    return memcmp(a, b, sizeof(meeting));
}

static bool is_known(const cofferdam_fp *value) {
    for (size_t i = 0; i < runs[0].inverse_count; i++) {
        if (compare_values(value, &runs[0].inverses[i]) == 0) {
            return true;
        }
    }
    return bsearch(value, runs[1].meetings, runs[1].count, sizeof(meeting), compare_values) != NULL;
}

/* A product by zero shows nothing. */
static bool is_predictable(const meeting *m) {
    return !is_known(&m->value) && !cofferdam_fp_is_zero(&m->factor) &&
           (is_known(&m->factor) || compare_values(&m->value, &m->factor) == 0);
}

static unsigned most_known_factors(void) {
    const meeting *meetings = runs[0].meetings;
    unsigned most = 0, count = 0;
    for (size_t i = 0; i < runs[0].count; i++) {
        if (i > 0 && compare_meetings(&meetings[i], &meetings[i - 1]) == 0) {
            continue;
        }
        if (i > 0 && compare_values(&meetings[i], &meetings[i - 1]) != 0) {
            count = 0;
        }
        count += is_predictable(&meetings[i]);
        most = count > most ? count : most;
    }
    return most;
}

/* One known factor can be enough, so these two, which meet sums of points, may meet nothing. */
static void check_no_product_with_b(void) {
    const cofferdam_fp *b = &cofferdam_fp_constant.b;
    cofferdam_fp three_b;
    cofferdam_fp_add(&three_b, b, b);
    cofferdam_fp_add(&three_b, &three_b, b);
    for (const meeting *m = runs[0].meetings; m < runs[0].meetings + runs[0].count; m++) {
        CHECK(is_known(&m->value) ||
              (compare_values(&m->factor, b) != 0 && compare_values(&m->factor, &three_b) != 0));
    }
}

static test_source source;
static const cofferdam_random entropy = {test_source_fill, &source};
static const uint8_t message[] = {'a', 'b', 'c'};
static uint8_t ciphertext[COFFERDAM_KEM_CIPHERTEXT_BYTES], result[32];
static uint8_t bytes[COFFERDAM_FIRST_HALF_BYTES];
static cofferdam_pairing_mac_tagger tagger;
static cofferdam_kem_secret_key secret_key;

static void tag(void) {
    CHECK(!cofferdam_pairing_mac_tag(result, 32, &tagger, message, sizeof message, &entropy));
}

static void decapsulate(void) {
    CHECK(!cofferdam_kem_decapsulate(result, &secret_key, ciphertext, sizeof ciphertext, &entropy));
}

static void refresh(void) {
    CHECK(!cofferdam_pairing_mac_refresh(&tagger, &entropy));
}

static void draw_blind(void) {
    cofferdam_fp blind;
    CHECK(cofferdam_draw_blind(&blind, &entropy));
}

/* The two are counted together, since they compute on the same values. */
static void save_and_load(void) {
    CHECK(!cofferdam_pairing_mac_export_tagger(bytes, &tagger));
    CHECK(!cofferdam_pairing_mac_import_tagger(&tagger, bytes, COFFERDAM_PAIRING_MAC_TAGGER_BYTES));
}

static void hand_off(void) {
    static cofferdam_first_half first;
    static cofferdam_second_half second;
    CHECK(!cofferdam_pairing_mac_split(&first, &second, &tagger, &entropy));
    CHECK(!cofferdam_first_half_begin(&first, message, sizeof message, &entropy));
    CHECK(!cofferdam_second_half_finish(result, 32, &second, cofferdam_first_half_pending(&first),
                                        COFFERDAM_HANDOFF_BYTES, &entropy));
    CHECK(!cofferdam_second_half_export(bytes, &second));
    CHECK(!cofferdam_second_half_import(&second, bytes, COFFERDAM_SECOND_HALF_BYTES));
}

static unsigned count(const char *name, void (*call)(void), cofferdam_sampler sampler) {
    for (unsigned i = 0; i < 2; i++) {
        cofferdam_pairing_mac_verifier verifier;
        cofferdam_kem_public_key public_key;
        source.seed = 1 + i;
        CHECK(!cofferdam_pairing_mac_generate_key(&tagger, &verifier, sampler, COFFERDAM_TAG_DIGEST,
                                                  &entropy));
        if (call == decapsulate) {
            CHECK(!cofferdam_kem_generate_key(&public_key, &secret_key, sampler, &entropy));
        }
        recording = &runs[i];
        recording->count = recording->inverse_count = 0;
        call();
        qsort(recording->meetings, recording->count, sizeof(meeting), compare_meetings);
        recording = NULL;
    }
    check_no_product_with_b();
    unsigned most = most_known_factors();
    printf("%s, sampler %d: %u\n", name, sampler, most);
    return most;
}

#define COUNT(call, sampler) count(#call, call, sampler)

int main(void) {
    cofferdam_g2 point;
    cofferdam_group_setup();
    cofferdam_g2_generator(&point);
    cofferdam_g2_encode(ciphertext, &point);
    for (int sampler = COFFERDAM_SAMPLER_ENCODING; sampler <= COFFERDAM_SAMPLER_SCALAR; sampler++) {
        CHECK(COUNT(tag, sampler) <= LIMIT);
    }
    CHECK(COUNT(decapsulate, COFFERDAM_SAMPLER_ENCODING) <= LIMIT);
    CHECK(COUNT(refresh, COFFERDAM_SAMPLER_ENCODING) <= LIMIT);
    /* A blind that could be recovered would be a known factor of the share. */
    CHECK(COUNT(draw_blind, COFFERDAM_SAMPLER_ENCODING) == 0);
    /* Here a single value is a whole share, so two known factors are already too many. */
    CHECK(COUNT(save_and_load, COFFERDAM_SAMPLER_ENCODING) == 1);
    /* The most, four, are met by t1 as its order is checked. It gives no share away. */
    CHECK(COUNT(hand_off, COFFERDAM_SAMPLER_ENCODING) <= LIMIT);

    /* Either defence is enough for this count, so each is tried alone, and then neither. */
    cofferdam_pairing_switches = (cofferdam_switches){.no_line_factors = true};
    CHECK(COUNT(tag, COFFERDAM_SAMPLER_ENCODING) <= LIMIT);
    cofferdam_pairing_switches = (cofferdam_switches){.no_point_blinding = true};
    CHECK(COUNT(tag, COFFERDAM_SAMPLER_ENCODING) <= LIMIT);
    cofferdam_pairing_switches.no_line_factors = true;
    CHECK(COUNT(tag, COFFERDAM_SAMPLER_ENCODING) > 100);
    return 0;
}

/* The groups and the pairing: their laws, their encodings, and known answers. */
#include "../../field/operations.h"
#include "check.h"
#include "known.h"
#include "pairing/group.h"

static uint32_t seed = 1;

static cofferdam_scalar seeded_scalar(void) {
    uint8_t draw[COFFERDAM_SCALAR_DRAW_BYTES];
    cofferdam_scalar scalar;
    seeded_bytes(&seed, draw, sizeof draw);
    cofferdam_scalar_from_draw(&scalar, draw);
    return scalar;
}

static cofferdam_g1 g1_multiple(cofferdam_scalar scalar) {
    cofferdam_g1 point;
    cofferdam_g1_mul_generator(&point, &scalar);
    return point;
}

static cofferdam_gt pair(cofferdam_g1 p, const cofferdam_g2 *q) {
    static cofferdam_g2_prepared prepared;
    cofferdam_gt value;
    cofferdam_g2_prepare(&prepared, q, NULL);
    cofferdam_pairing(&value, &p, &prepared, NULL);
    return value;
}

static void test_bilinearity(void) {
    const cofferdam_scalar a = seeded_scalar();
    const cofferdam_scalar b = seeded_scalar();
    cofferdam_g2 q;
    cofferdam_g2_generator(&q);
    cofferdam_gt expected = pair(g1_multiple((cofferdam_scalar){{1}}), &q);
    CHECK(!cofferdam_gt_is_one(&expected));
    cofferdam_gt_pow(&expected, &expected, &a);
    cofferdam_gt_pow(&expected, &expected, &b);
    cofferdam_g2_mul_generator(&q, &b);
    const cofferdam_gt value = pair(g1_multiple(a), &q);
    CHECK(memcmp(&value, &expected, sizeof value) == 0);
}

static void test_round_trips(void) {
    uint8_t bytes[COFFERDAM_GT_BYTES];
    for (uint8_t message = 0; message < 3; message++) {
        cofferdam_g1 p = g1_multiple(seeded_scalar());
        cofferdam_g2 q;
        cofferdam_g2_hash(&q, &message, 1, (const uint8_t *)"label", 5);
        const cofferdam_gt expected = pair(p, &q);

        cofferdam_g1_encode(bytes, &p);
        CHECK(cofferdam_g1_decode(&p, bytes));
        cofferdam_g2_encode(bytes, &q);
        CHECK(cofferdam_g2_decode(&q, bytes));
        cofferdam_gt value = pair(p, &q);
        cofferdam_gt_encode(bytes, &value);
        CHECK(cofferdam_gt_decode(&value, bytes));
        CHECK(memcmp(&value, &expected, sizeof value) == 0);
    }
}

static void test_known_answers(void) {
    static const char label[] = "QUUX-V01-CS02-with-" SUITE;
    uint8_t bytes[COFFERDAM_GT_BYTES];
    const cofferdam_g1 p = g1_multiple((cofferdam_scalar){{1}});
    cofferdam_g1_encode(bytes, &p);
    CHECK(equals_hex(bytes, KNOWN_G1));

    cofferdam_g2 q;
    cofferdam_g2_generator(&q);
    cofferdam_g2_encode(bytes, &q);
    CHECK(equals_hex(bytes, KNOWN_G2));

    const cofferdam_gt value = pair(p, &q);
    cofferdam_gt_encode(bytes, &value);
    CHECK(equals_hex(bytes, KNOWN_PAIRING));

    cofferdam_g2_hash(&q, (const uint8_t *)"abc", 3, (const uint8_t *)label, sizeof label - 1);
    cofferdam_g2_encode(bytes, &q);
    CHECK(equals_hex(bytes, KNOWN_HASH));
}

static bool same_point(cofferdam_g1 a, cofferdam_g1 b) {
    uint8_t bytes[2][COFFERDAM_G1_BYTES];
    cofferdam_g1_encode(bytes[0], &a);
    cofferdam_g1_encode(bytes[1], &b);
    return memcmp(bytes[0], bytes[1], COFFERDAM_G1_BYTES) == 0;
}

/* The cases that incomplete formulas get wrong. */
static void test_special_sums(void) {
    const cofferdam_g1 p = g1_multiple((cofferdam_scalar){{3}});
    cofferdam_g1 sum;
    cofferdam_g1_randomize(&sum, &p, &p.x);
    cofferdam_g1_add(&sum, &sum, &p);
    CHECK(same_point(sum, g1_multiple((cofferdam_scalar){{6}})));
    cofferdam_g1_randomize(&sum, &p, &(cofferdam_fp){{0}});
    CHECK(same_point(sum, p));

    cofferdam_g1 identity;
    cofferdam_g1_neg(&identity, &p);
    cofferdam_g1_add(&identity, &identity, &p);
    CHECK(cofferdam_g1_is_identity(&identity) && !cofferdam_g1_is_identity(&p));
    uint8_t bytes[COFFERDAM_G1_BYTES];
    cofferdam_g1_encode(bytes, &identity);
    CHECK(cofferdam_g1_decode(&identity, bytes));
    cofferdam_g1_add(&sum, &identity, &p);
    CHECK(same_point(sum, p));

    cofferdam_g2 q;
    cofferdam_g2_generator(&q);
    const cofferdam_gt value = pair(identity, &q);
    CHECK(cofferdam_gt_is_one(&value));
}

/* With x = 0, only the identity is in G1: on BLS12-381, (0, 2) is on the curve and has order 3. */
static void test_flags(void) {
    unsigned accepted = 0;
    for (unsigned flags = 0; flags < 8; flags++) {
        const uint8_t bytes[COFFERDAM_G2_BYTES] = {(uint8_t)(flags << 5)};
        uint8_t again[COFFERDAM_G1_BYTES];
        cofferdam_g1 p;
        cofferdam_g2 q;
        if (cofferdam_g1_decode(&p, bytes)) {
            cofferdam_g1_encode(again, &p);
            CHECK(memcmp(again, bytes, sizeof again) == 0);
            accepted += cofferdam_g1_is_identity(&p) & 1;
            /* On a BN curve the third bit belongs to x. */
            CHECK(cofferdam_g1_is_identity(&p) || COFFERDAM_CURVE != COFFERDAM_BLS12_381);
        }
        CHECK(!cofferdam_g2_decode(&q, bytes));
    }
    CHECK(accepted == 1);
}

static void test_constants_of_fp12(void) {
    uint8_t bytes[COFFERDAM_GT_BYTES] = {0};
    cofferdam_gt value;
    CHECK(!cofferdam_gt_decode(&value, bytes));
    cofferdam_fp_encode(bytes, &cofferdam_fp_constant.one);
    CHECK(cofferdam_gt_decode(&value, bytes) && cofferdam_gt_is_one(&value));
    cofferdam_fp_encode(bytes, &cofferdam_fp_constant.cube_root);
    CHECK(!cofferdam_gt_decode(&value, bytes));
}

static void apply_standard_input(void) {
    field_call call;
    while (fread(&call, sizeof call, 1, stdin) == 1) {
        field_apply(&call);
        CHECK(fwrite(&call.a, sizeof call.a, 1, stdout) == 1);
    }
}

/* Only the C++ reads a scalar's words, so only its sanitizers can see these faults. */
static void multiply_by_faulty_scalar(bool misaligned) {
    cofferdam_g1 point;
    uint8_t *block = calloc(1, sizeof(cofferdam_scalar) + 1);
    if (!misaligned) {
        free(block);
    }
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the fault is planted. */
    cofferdam_g1_mul_generator(&point, (const cofferdam_scalar *)(block + misaligned));
    exit(EXIT_FAILURE);
}

/* With `apply`, this serves tests/field/field.test.ts instead. Other arguments plant a fault. */
int main(int count, char **arguments) {
    cofferdam_group_setup();
    if (count > 1 && strcmp(arguments[1], "apply") == 0) {
        apply_standard_input();
        return 0;
    }
    if (count > 1) {
        multiply_by_faulty_scalar(strcmp(arguments[1], "misaligned") == 0);
    }
    test_known_answers();
    test_bilinearity();
    test_round_trips();
    test_special_sums();
    test_flags();
    test_constants_of_fp12();
    return 0;
}

/* The pairing schemes' keys and messages, and the group elements in them. */
#include "fuzz.h"

#include "pairing/field/words.h"
#include "pairing/halves/messages.h"
#include "pairing/shares.h"
#include "pairing/source.h"

/*
 * A stubbed element is its encoding, and is refused if that ends in 0xff. With stubs, the source of
 * randomness also fails, which ends a call after its parsing and before its pairing.
 */
static bool decode(void *out, const uint8_t *in, size_t length) {
    memcpy(out, in, length);
    return in[length - 1] != 0xff;
}

STUB(bool, cofferdam_g1_decode, (out, in), cofferdam_g1 *out, const uint8_t *in) {
    out->z = in[0] & COFFERDAM_IDENTITY_FLAG ? (cofferdam_fp){0} : cofferdam_fp_constant.one;
    return decode(out, in, COFFERDAM_G1_BYTES);
}

STUB(bool, cofferdam_g2_decode, (out, in), cofferdam_g2 *out, const uint8_t *in) {
    return decode(out, in, COFFERDAM_G2_BYTES);
}

STUB(bool, cofferdam_gt_decode, (out, in), cofferdam_gt *out, const uint8_t *in) {
    return decode(out, in, COFFERDAM_GT_BYTES);
}

STUB(void, cofferdam_g1_encode, (out, a), uint8_t *out, const cofferdam_g1 *a) {
    memcpy(out, a, COFFERDAM_G1_BYTES);
}

STUB(void, cofferdam_gt_encode, (out, a), uint8_t *out, const cofferdam_gt *a) {
    memcpy(out, a, COFFERDAM_GT_BYTES);
}

STUB(uint32_t, cofferdam_gt_is_one, (a), const cofferdam_gt *a) {
    return *(const uint8_t *)a == 0xff ? UINT32_MAX : 0;
}

STUB(void, cofferdam_group_wipe_stack, (), void) {}

static const cofferdam_random *entropy(void) {
    static test_source source;
    static const cofferdam_random random = {test_source_fill, &source};
    source = (test_source){1, stubbed};
    return &random;
}

/* Both shares have checks of their own in version 2, and a first half holds a sealed hand-off. */
static void reseal_key(uint8_t *bytes, size_t size) {
    if (size == COFFERDAM_FIRST_HALF_BYTES) {
        reseal(bytes + size - FORMAT_CHECKSUM_BYTES - COFFERDAM_HANDOFF_BYTES,
               COFFERDAM_HANDOFF_BYTES);
    }
    if (size < COFFERDAM_PAIRING_MAC_TAGGER_BYTES || bytes[FORMAT_TYPE_BYTES] != 2) {
        reseal(bytes, size);
    } else if (bytes[size - 1] != 0) {
        cofferdam_shares_seal(bytes, size);
    }
}

/* What imports must export the same fields, perhaps in a later version. What does not is wiped. */
#define KEY(name, type, import, export)                                                            \
    TARGET(name) {                                                                                 \
        cofferdam_##type key;                                                                      \
        uint8_t again[COFFERDAM_FIRST_HALF_BYTES];                                                 \
        reseal_key(bytes, size);                                                                   \
        cofferdam_status status = cofferdam_##import(&key, bytes, size);                           \
        CHECK(cofferdam_##export(again, &key) == (status ? COFFERDAM_DESTROYED : COFFERDAM_OK));   \
        CHECK(status ? status == COFFERDAM_INVALID_ENCODING                                        \
                     : same(again + FORMAT_HEADER_BYTES, bytes + FORMAT_HEADER_BYTES,              \
                            size - FORMAT_HEADER_BYTES - FORMAT_CHECKSUM_BYTES));                  \
        return status == COFFERDAM_OK;                                                             \
    }

KEY(tagger, pairing_mac_tagger, pairing_mac_import_tagger, pairing_mac_export_tagger)
KEY(verifier, pairing_mac_verifier, pairing_mac_import_verifier, pairing_mac_export_verifier)
KEY(public_key, kem_public_key, kem_import_public_key, kem_export_public_key)
KEY(secret_key, kem_secret_key, kem_import_secret_key, kem_export_secret_key)
KEY(first_half, first_half, first_half_import, first_half_export)
KEY(second_half, second_half, second_half_import, second_half_export)

static cofferdam_first_half first_half;
static cofferdam_second_half second_half;

/* The halves of a KEM key, with the id that the fixtures' hand-offs follow. */
void set_up_handoff(void) {
    cofferdam_kem_public_key public_key;
    cofferdam_kem_secret_key key;
    bool was_stubbed = stubbed;
    stubbed = false;
    CHECK(!cofferdam_kem_generate_key(&public_key, &key, COFFERDAM_SAMPLER_ENCODING, entropy()));
    CHECK(!cofferdam_kem_split(&first_half, &second_half, &key, entropy()));
    memset(second_half.half.latest_id, 0xaa, COFFERDAM_HANDOFF_ID_BYTES);
    stubbed = was_stubbed;
}

/* The fixtures lack a first half with nothing pending, and the second half of a MAC key. */
void set_up_first_half(void) {
    uint8_t bytes[COFFERDAM_FIRST_HALF_BYTES];
    set_up_handoff();
    CHECK(!cofferdam_first_half_export(bytes, &first_half));
    add_seed((buffer){bytes, sizeof bytes}, (buffer){bytes, 0});
}

void set_up_second_half(void) {
    uint8_t bytes[COFFERDAM_SECOND_HALF_BYTES];
    set_up_handoff();
    second_half.half.output = OUTPUT_DIGEST;
    memset(second_half.public_element, 0, COFFERDAM_GT_BYTES);
    CHECK(!cofferdam_second_half_export(bytes, &second_half));
    add_seed((buffer){bytes, sizeof bytes}, (buffer){bytes, 0});
}

static bool was_parsed(cofferdam_status status) {
    return status == (stubbed ? COFFERDAM_RANDOM_FAILED : COFFERDAM_OK);
}

/* In these three, a call that fails changes nothing. */
TARGET(handoff) {
    cofferdam_second_half second = second_half;
    uint8_t secret[COFFERDAM_KEM_SHARED_SECRET_BYTES];
    reseal(bytes, size);
    cofferdam_status status =
        cofferdam_second_half_finish(secret, sizeof secret, &second, bytes, size, entropy());
    CHECK(same(&second, &second_half, sizeof second) == (status != COFFERDAM_OK));
    return was_parsed(status);
}

void set_up_receipt(void) {
    set_up_handoff();
    buffer receipt = fixture("pairing/bn254n", "receipt");
    memcpy(first_half.half.latest_id, receipt.bytes + FORMAT_HEADER_BYTES,
           COFFERDAM_HANDOFF_ID_BYTES);
    first_half.pending[0] = 1;
    free(receipt.bytes);
}

TARGET(receipt) {
    cofferdam_first_half first = first_half;
    reseal(bytes, size);
    cofferdam_status status = cofferdam_first_half_acknowledge(&first, bytes, size);
    CHECK(same(&first, &first_half, sizeof first) == (status != COFFERDAM_OK));
    CHECK(status != COFFERDAM_OK ||
          same(bytes + FORMAT_HEADER_BYTES, first.half.latest_id, COFFERDAM_HANDOFF_ID_BYTES));
    return status != COFFERDAM_INVALID_ENCODING;
}

void set_up_ciphertext(void) {
    set_up_handoff();
}

TARGET(ciphertext) {
    cofferdam_first_half first = first_half;
    cofferdam_status status = cofferdam_first_half_begin(&first, bytes, size, entropy());
    CHECK(status == COFFERDAM_OK ? same(((stored_handoff *)first.pending)->point, bytes, size)
                                 : same(&first, &first_half, sizeof first));
    return was_parsed(status);
}

/* The real decoders, from the three elements of a hand-off. An input's length picks the group. */
void set_up_element(void) {
    cofferdam_group_setup();
    buffer b = fixture(COFFERDAM_CURVE == COFFERDAM_BN254N ? "pairing/bn254n" : "pairing/bls12-381",
                       "handoff");
    stored_handoff *handoff = (stored_handoff *)b.bytes;
    buffer none = {b.bytes, 0};
    add_seed((buffer){handoff->offset, COFFERDAM_G1_BYTES}, none);
    add_seed((buffer){handoff->point, COFFERDAM_G2_BYTES}, none);
    add_seed((buffer){handoff->factor, COFFERDAM_GT_BYTES}, none);
    free(b.bytes);
}

/* Only the one encoding of an element decodes. */
#define ROUND_TRIP(group, length)                                                                  \
    if (size == (length)) {                                                                        \
        cofferdam_##group element;                                                                 \
        uint8_t again[length];                                                                     \
        if (cofferdam_##group##_decode(&element, bytes)) {                                         \
            cofferdam_##group##_encode(again, &element);                                           \
            CHECK(same(again, bytes, size));                                                       \
            return true;                                                                           \
        }                                                                                          \
    }

TARGET(element) {
    ROUND_TRIP(g1, COFFERDAM_G1_BYTES)
    ROUND_TRIP(g2, COFFERDAM_G2_BYTES)
    ROUND_TRIP(gt, COFFERDAM_GT_BYTES)
    return false;
}

/* The part of those decoders that reads bytes, against a comparison with p, byte by byte. */
static uint8_t p[COFFERDAM_FP_BYTES];

void set_up_coordinates(void) {
    uint8_t identity[COFFERDAM_G2_BYTES] = {COFFERDAM_IDENTITY_FLAG};
    set_up_element();
    words_to_bytes(p, modulus, FP_WORDS);
    add_seed((buffer){p, sizeof p}, (buffer){p, 0});
    add_seed((buffer){identity, sizeof identity}, (buffer){p, 0});
}

TARGET(coordinates) {
    const uint8_t always = COFFERDAM_CURVE == COFFERDAM_BLS12_381 ? 0x80 : 0;
    static const uint8_t zeros[COFFERDAM_G2_BYTES];
    size_t degree = size < COFFERDAM_G2_BYTES ? 1 : 2, length = degree * sizeof p;
    cofferdam_fp x[2];
    uint32_t is_identity;
    if (size < length) {
        return false;
    }
    if (size % 4 == 1) {
        bool is_below = memcmp(bytes, p, sizeof p) < 0;
        CHECK((cofferdam_fp_decode(x, bytes) != 0) == is_below);
        return is_below;
    }
    bool is_valid = cofferdam_point_read_x(x, &is_identity, bytes, degree) != 0;
    uint8_t flags = bytes[0] & (always | COFFERDAM_IDENTITY_FLAG | COFFERDAM_SIGN_FLAG);
    bytes[0] ^= flags;
    bool fits =
        memcmp(bytes, p, sizeof p) < 0 && memcmp(bytes + length - sizeof p, p, sizeof p) < 0;
    CHECK(is_valid ==
          (flags & COFFERDAM_IDENTITY_FLAG
               ? flags == (always | COFFERDAM_IDENTITY_FLAG) && same(bytes, zeros, length)
               : (flags & always) == always && fits));
    return is_valid;
}

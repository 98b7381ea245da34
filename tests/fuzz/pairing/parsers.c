/* Every parser of the pairing schemes. What an import accepts must export as the same fields. */
#include "../reseal.h"
#include "pairing/halves/messages.h"
#include "pairing/shares.h"
#include "pairing/source.h"

static test_source source;
static const cofferdam_random entropy = {test_source_fill, &source};

/* An export may be of a later version, which has other checks. */
static bool same_fields(const uint8_t *a, const uint8_t *b, size_t length) {
    return memcmp(a + FORMAT_HEADER_BYTES, b + FORMAT_HEADER_BYTES,
                  length - FORMAT_HEADER_BYTES - FORMAT_CHECKSUM_BYTES) == 0;
}

#define ROUND_TRIP(type, import, export)                                                           \
    do {                                                                                           \
        type context;                                                                              \
        uint8_t exported[COFFERDAM_FIRST_HALF_BYTES];                                              \
        cofferdam_status status = import(&context, bytes, length);                                 \
        CHECK(export(exported, &context) == (status ? COFFERDAM_DESTROYED : COFFERDAM_OK));        \
        CHECK(status == COFFERDAM_OK ? same_fields(exported, bytes, length)                        \
                                     : status == COFFERDAM_INVALID_ENCODING);                      \
    } while (0)

static void import_keys(const uint8_t *bytes, size_t length) {
    ROUND_TRIP(cofferdam_pairing_mac_tagger, cofferdam_pairing_mac_import_tagger,
               cofferdam_pairing_mac_export_tagger);
    ROUND_TRIP(cofferdam_pairing_mac_verifier, cofferdam_pairing_mac_import_verifier,
               cofferdam_pairing_mac_export_verifier);
    ROUND_TRIP(cofferdam_kem_public_key, cofferdam_kem_import_public_key,
               cofferdam_kem_export_public_key);
    ROUND_TRIP(cofferdam_kem_secret_key, cofferdam_kem_import_secret_key,
               cofferdam_kem_export_secret_key);
    ROUND_TRIP(cofferdam_first_half, cofferdam_first_half_import, cofferdam_first_half_export);
    ROUND_TRIP(cofferdam_second_half, cofferdam_second_half_import, cofferdam_second_half_export);
}

static cofferdam_first_half first_half;
static cofferdam_second_half second_half;

/* The halves of a KEM key, with the id that the fixtures' hand-offs follow. */
static void split_a_key(void) {
    cofferdam_kem_public_key public_key;
    cofferdam_kem_secret_key key;
    CHECK(!cofferdam_kem_generate_key(&public_key, &key, COFFERDAM_SAMPLER_ENCODING, &entropy));
    CHECK(!cofferdam_kem_split(&first_half, &second_half, &key, &entropy));
    memset(second_half.half.latest_id, 0xaa, COFFERDAM_HANDOFF_ID_BYTES);
}

static bool same(const void *a, const void *b, size_t length) {
    return memcmp(a, b, length) == 0;
}

static void take_messages(const uint8_t *bytes, size_t length) {
    cofferdam_first_half first = first_half;
    cofferdam_second_half second = second_half;
    uint8_t secret[COFFERDAM_KEM_SHARED_SECRET_BYTES];
    (void)cofferdam_first_half_acknowledge(&first, bytes, length);
    if (cofferdam_second_half_finish(secret, sizeof secret, &second, bytes, length, &entropy)) {
        CHECK(same(&second.half.share, &second_half.half.share, sizeof second.half.share));
    }
}

/* A hand-off holds the ciphertext, encoded anew. */
static void take_ciphertext(const uint8_t *bytes, size_t length) {
    cofferdam_first_half first = first_half;
    if (cofferdam_first_half_begin(&first, bytes, length, &entropy) == COFFERDAM_OK) {
        CHECK(same(((const stored_handoff *)first.pending)->point, bytes, length));
    } else {
        CHECK(same(&first.half.share, &first_half.half.share, sizeof first.half.share));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (first_half.half.output == 0) {
        split_a_key();
    }
    source.seed = 1;
    uint8_t *bytes = resealed_copy(data, size);
    if (size >= COFFERDAM_PAIRING_MAC_TAGGER_BYTES && bytes[FORMAT_TYPE_BYTES] == 2) {
        cofferdam_shares_seal(bytes, size);
    }
    import_keys(bytes, size);
    take_messages(bytes, size);
    take_ciphertext(data, size);
    free(bytes);
    return 0;
}

/*
 * The exports that hold both shares. Version 1 ends with one SHA-256 over all of it, which computes
 * on the shares together, and gives each of their words away in one power trace. Version 2 ends
 * with a check for each share, which touches each word as little as a check can.
 */
#include "cofferdam/sha256.h"
#include "common/bytes.h"
#include "common/ct.h"
#include "pairing/shares.h"
#include "pairing/switches.h"

enum { SHARES_FORMAT_VERSION = 2, CHECK_BYTES = FORMAT_CHECKSUM_BYTES / 2 };

/* The start of the SHA-256 of what is public: all but the shares and the checks. */
static uint32_t hash_public_fields(const uint8_t *bytes, size_t length) {
    cofferdam_sha256_stream hash;
    uint8_t digest[COFFERDAM_SHA256_BYTES];
    cofferdam_sha256_init(&hash);
    cofferdam_sha256_update(&hash, bytes, offsetof(stored_shares, first));
    cofferdam_sha256_update(&hash, bytes + sizeof(stored_shares),
                            length - sizeof(stored_shares) - FORMAT_CHECKSUM_BYTES);
    cofferdam_sha256_final(digest, &hash);
    uint32_t start = load_be32(digest);
    cofferdam_wipe(digest, sizeof digest);
    return start;
}

/* Marsaglia's xorshift is linear and invertible, so damage to one word always changes the check. */
static uint32_t check_share(uint32_t check, const uint8_t share[COFFERDAM_G1_BYTES]) {
    for (size_t i = 0; i < COFFERDAM_G1_BYTES; i += 4) {
        check ^= load_be32(share + i);
        check ^= check << 13;
        check ^= check >> 17;
        check ^= check << 5;
    }
    return check;
}

/* Inlined, it would leave a check in a register that the wiping of the stack then saves. */
__attribute__((noinline)) static void write_checks(uint8_t checks[FORMAT_CHECKSUM_BYTES],
                                                   const uint8_t *bytes, size_t length) {
    const stored_shares *stored = (const stored_shares *)bytes;
    uint32_t start = hash_public_fields(bytes, length);
    store_be32(checks, check_share(start, stored->first));
    store_be32(checks + CHECK_BYTES, check_share(start, stored->second));
}

void cofferdam_shares_seal(uint8_t *bytes, size_t length) {
    write_checks(bytes + length - FORMAT_CHECKSUM_BYTES, bytes, length);
}

cofferdam_status cofferdam_shares_export(uint8_t *bytes, size_t length, const char *type,
                                         const cofferdam_shares *shares) {
    stored_shares *stored = (stored_shares *)bytes;
    if (shares->output == OUTPUT_NONE) {
        return COFFERDAM_DESTROYED;
    }
    stored->parameters = (stored_parameters){
        .header = {[FORMAT_TYPE_BYTES] = SHARES_FORMAT_VERSION},
        .curve = COFFERDAM_CURVE,
        .output = shares->output,
        .sampler = shares->sampler,
    };
    memcpy(bytes, type, FORMAT_TYPE_BYTES);
    store_be64(stored->refreshes, shares->refreshes);
    cofferdam_g1_encode(stored->first, &shares->first);
    cofferdam_g1_encode(stored->second, &shares->second);
    if (SWITCHED(joint_checksum)) {
        cofferdam_format_seal(bytes, length, type, PAIRING_FORMAT_VERSION);
    } else {
        cofferdam_shares_seal(bytes, length);
    }
    cofferdam_group_wipe_stack();
    return COFFERDAM_OK;
}

/* Whether S1 = -S2: they have one x, and opposite signs or none, being the identity. */
static bool shares_cancel(const stored_shares *stored) {
    uint32_t difference = 0;
    for (size_t i = 1; i < COFFERDAM_G1_BYTES; i++) {
        difference |= stored->first[i] ^ stored->second[i];
    }
    uint32_t flags = stored->first[0] ^ stored->second[0];
    uint32_t both_identity = ct_mask_if_zero(flags | (~stored->first[0] & COFFERDAM_IDENTITY_FLAG));
    uint32_t cancel = ct_mask_if_zero(difference) &
                      (ct_mask_if_zero(flags ^ COFFERDAM_SIGN_FLAG) | both_identity);
    /* No honest key is the identity, and the import is refused in plain view. */
    CT_DECLASSIFY(&cancel, sizeof cancel);
    return cancel != 0;
}

/* The checks are linear, so they rule that out for all but one key in 2^31, with no share read. */
static bool shares_may_cancel(const uint8_t checks[FORMAT_CHECKSUM_BYTES]) {
    static const uint8_t sign_alone[COFFERDAM_G1_BYTES] = {COFFERDAM_SIGN_FLAG};
    uint32_t difference = load_be32(checks) ^ load_be32(checks + CHECK_BYTES);
    uint32_t may =
        ct_mask_if_zero(difference) | ct_mask_if_zero(difference ^ check_share(0, sign_alone));
    /* That rare event says 31 bits about two shares that the next call replaces. */
    CT_DECLASSIFY(&may, sizeof may);
    return may != 0;
}

static bool is_sound(const uint8_t *bytes, size_t length, const char *type) {
    const stored_shares *stored = (const stored_shares *)bytes;
    if (bytes[FORMAT_TYPE_BYTES] != SHARES_FORMAT_VERSION) {
        return cofferdam_format_check(bytes, length, type, PAIRING_FORMAT_VERSION) &&
               !shares_cancel(stored);
    }
    uint8_t checks[FORMAT_CHECKSUM_BYTES];
    write_checks(checks, bytes, length);
    return memcmp(bytes, type, FORMAT_TYPE_BYTES) == 0 &&
           cofferdam_ct_equal(checks, bytes + length - sizeof checks, sizeof checks) &&
           !(shares_may_cancel(checks) && shares_cancel(stored));
}

bool cofferdam_shares_import(cofferdam_shares *shares, const uint8_t *bytes, size_t length,
                             const char *type, size_t expected_length) {
    const stored_shares *stored = (const stored_shares *)bytes;
    cofferdam_group_setup();
    if (length != expected_length || !is_sound(bytes, length, type) ||
        !are_known(&stored->parameters)) {
        return false;
    }
    shares->refreshes = load_be64(stored->refreshes);
    shares->output = stored->parameters.output;
    shares->sampler = stored->parameters.sampler;
    return cofferdam_g1_decode(&shares->first, stored->first) &&
           cofferdam_g1_decode(&shares->second, stored->second);
}

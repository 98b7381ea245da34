/* The verifier's own steps, one at a time, for an XMSS key's lowest layer. All of it is public. */
#include "common/bytes.h"
#include "exports/host.h"
#include "exports/merkle/public_key.h"
#include "merkle/xmss/xmss.h"

const cofferdam_merkle_scheme *scheme_for(unsigned code) {
    return code == COFFERDAM_XMSS_SHA2 ? &cofferdam_xmss_sha2 : &cofferdam_xmss_shake256;
}

void EXPORT(digits)(uint8_t *digits, const merkle_key *key, uint64_t index,
                    const uint8_t *randomiser, const uint8_t *message, size_t length) {
    cofferdam_merkle_hash hash;
    uint8_t digest[MAX_NODE];
    merkle_prefix prefix;
    cofferdam_xmss_prefix(&prefix, key, index, randomiser);
    cofferdam_merkle_start_digest(&hash, key, &prefix);
    key->scheme->hash->update(&hash, message, length);
    key->scheme->hash->final(digest, key->params.node_bytes, &hash);
    cofferdam_winternitz_digits(digits, &key->params, digest);
}

/*
 * Counts up from `from` in the randomiser's last 8 bytes, until no digit lies below `lowest`.
 * Returns how many randomisers failed, which is `tries` if none was found.
 */
uint32_t EXPORT(search)(uint8_t *randomiser, const merkle_key *key, uint64_t index,
                        const uint8_t *message, size_t length, const uint8_t *lowest, uint64_t from,
                        uint32_t tries) {
    unsigned chains = cofferdam_winternitz_chains(&key->params);
    uint8_t digits[XMSS_MAX_CHAINS];
    for (uint32_t failed = 0; failed < tries; failed++) {
        store_be64(randomiser + key->params.node_bytes - 8, from + failed);
        export_digits(digits, key, index, randomiser, message, length);
        unsigned chain = 0;
        while (chain < chains && digits[chain] >= lowest[chain]) {
            chain++;
        }
        if (chain == chains) {
            return failed;
        }
    }
    return tries;
}

void EXPORT(walk)(uint8_t *value, const merkle_key *key, uint64_t index, unsigned chain,
                  unsigned from, unsigned to) {
    xmss_address address = address_of(key, (merkle_position){0, index}, ADDRESS_OTS);
    xmss_batch batch = {.key = key, .kind = JOB_CHAIN};
    add_job(&batch, (xmss_job){address_with(address, chain, from), value, value, to - from});
    finish_jobs(&batch);
}

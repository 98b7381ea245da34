/* One hash context serves every step, and chains go one at a time, to keep the stack small. */
#include "common/ct.h"
#include "merkle/lms/lms.h"

void cofferdam_lms_start(cofferdam_merkle_hash *hash, const merkle_hash_function *function,
                         const uint8_t *id, uint32_t number, unsigned use) {
    uint8_t address[INPUT_STEP];
    lms_address(address, id, number, use);
    function->init(hash, MAX_NODE);
    function->update(hash, address, sizeof address);
}

void cofferdam_lms_node(uint8_t *out, cofferdam_merkle_hash *scratch,
                        const merkle_hash_function *function, size_t n, const uint8_t *id,
                        uint32_t number, const uint8_t *left, const uint8_t *right) {
    cofferdam_lms_start(scratch, function, id, number, right == NULL ? D_LEAF : D_INTR);
    function->update(scratch, left, n);
    function->update(scratch, right, right == NULL ? 0 : n);
    function->final(out, n, scratch);
}

static void start_message(cofferdam_merkle_hash *hash, const lms_level *level) {
    const merkle_hash_function *function = level->hash->function;
    cofferdam_lms_start(hash, function, level->tree + TREE_ID, level->leaf, D_MESG);
    function->update(hash, level->signature + SIGNED_RANDOMISER, level->set.node_bytes);
}

/* Turns a digest into the one-time public key that signed it (RFC 8554, algorithm 4b). */
static void recover_one_time_key(uint8_t *node, cofferdam_merkle_hash *hash,
                                 const lms_level *level) {
    const merkle_hash_function *function = level->hash->function;
    const uint8_t *value = level->signature + SIGNED_RANDOMISER;
    size_t n = level->set.node_bytes;
    unsigned bits = level->set.winternitz_bits, last = (1U << bits) - 1, checksum = 0;
    lms_input input;
    cofferdam_lms_start(hash, function, level->tree + TREE_ID, level->leaf, D_PBLC);
    for (unsigned i = 0, bit = 0; i < level->set.chains; i++, bit += bits) {
        bool is_checksum = bit >= 8 * n;
        unsigned digit = last & (is_checksum ? checksum >> (level->set.chains - 1 - i) * bits
                                             : (unsigned)node[bit / 8] >> (8 - bits - bit % 8));
        checksum += is_checksum ? 0 : last - digit;
        value += n;
        lms_address(input.bytes, level->tree + TREE_ID, level->leaf, i);
        input.bytes[INPUT_STEP] = (uint8_t)digit;
        memcpy(input.bytes + INPUT_VALUE, value, n);
        level->hash->walk(&input, n, last - digit);
        function->update(hash, input.bytes + INPUT_VALUE, n);
    }
    function->final(node, n, hash);
}

/* Whether the level signs the digest in `node`, which it overwrites (RFC 8554, algorithm 6a). */
static bool signs(uint8_t *node, cofferdam_merkle_hash *hash, const lms_level *level) {
    const merkle_hash_function *function = level->hash->function;
    const uint8_t *id = level->tree + TREE_ID;
    size_t n = level->set.node_bytes;
    uint32_t number = (UINT32_C(1) << level->set.height) + level->leaf;
    recover_one_time_key(node, hash, level);
    cofferdam_lms_node(node, hash, function, n, id, number, node, NULL);
    for (const uint8_t *sibling = level->rest - level->set.height * n; number > 1; sibling += n) {
        bool is_right = number % 2 == 1;
        number /= 2;
        cofferdam_lms_node(node, hash, function, n, id, number, is_right ? sibling : node,
                           is_right ? node : sibling);
    }
    return cofferdam_ct_equal(node, level->tree + TREE_ROOT, n);
}

bool cofferdam_lms_verify_digest(cofferdam_merkle_hash *scratch,
                                 const cofferdam_lms_public_key *key, const uint8_t *digest,
                                 const uint8_t *signature, size_t length) {
    lms_level level;
    uint8_t node[MAX_NODE];
    bool is_sound = cofferdam_lms_first_level(&level, key, signature, length);
    while (is_sound && level.levels_below > 0) {
        const merkle_hash_function *function = key->hash->function;
        start_message(scratch, &level);
        function->update(scratch, level.rest, TREE_ROOT + (size_t)level.set.node_bytes);
        function->final(node, level.set.node_bytes, scratch);
        is_sound = signs(node, scratch, &level) && cofferdam_lms_next_level(&level);
    }
    if (!is_sound) {
        return false;
    }
    memcpy(node, digest, level.set.node_bytes);
    return signs(node, scratch, &level);
}

/* A stream without a signature has ended, or had a malformed one, and only says no. */
void cofferdam_lms_verify_init(cofferdam_lms_verify_stream *stream,
                               const cofferdam_lms_public_key *key, const uint8_t *signature,
                               size_t signature_length) {
    lms_level level;
    stream->key = key;
    stream->signature = NULL;
    stream->signature_length = signature_length;
    if (cofferdam_lms_last_level(&level, key, signature, signature_length)) {
        stream->signature = signature;
        start_message(&stream->hash, &level);
    }
}

void cofferdam_lms_verify_update(cofferdam_lms_verify_stream *stream, const uint8_t *part,
                                 size_t length) {
    if (stream->signature != NULL && stream->key->hash != NULL) {
        stream->key->hash->function->update(&stream->hash, part, length);
    }
}

bool cofferdam_lms_verify_final(cofferdam_lms_verify_stream *stream) {
    const uint8_t *signature = stream->signature;
    stream->signature = NULL;
    if (signature == NULL || stream->key->hash == NULL) {
        return false;
    }
    /* A shorter digest is the start of this one. */
    uint8_t digest[MAX_NODE];
    stream->key->hash->function->final(digest, sizeof digest, &stream->hash);
    return cofferdam_lms_verify_digest(&stream->hash, stream->key, digest, signature,
                                       stream->signature_length);
}

bool cofferdam_lms_verify(const cofferdam_lms_public_key *key, const uint8_t *message,
                          size_t message_length, const uint8_t *signature,
                          size_t signature_length) {
    cofferdam_lms_verify_stream stream;
    cofferdam_lms_verify_init(&stream, key, signature, signature_length);
    cofferdam_lms_verify_update(&stream, message, message_length);
    return cofferdam_lms_verify_final(&stream);
}

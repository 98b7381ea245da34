/* Reading public keys and signatures. Every length is checked here, and nowhere else. */
#include "common/ct.h"
#include "merkle/lms/lms.h"

bool cofferdam_lms_read_set(lms_set *set, const cofferdam_lms_hash *hash, const uint8_t *tree) {
    /* RFC 8554's p, for n = 32 and then 24, and 1, 2, 4 and 8 bits a chain. */
    static const uint16_t chains[2 * WIDTHS] = {265, 133, 67, 34, 200, 101, 51, 26};
    uint32_t ots = load_be32(tree + TREE_OTS_TYPE) - FIRST_OTS_TYPE - WIDTHS * hash->group;
    uint32_t is_short = ots / WIDTHS;
    uint32_t size =
        load_be32(tree + TREE_TYPE) - FIRST_TREE_TYPE - HEIGHTS * (hash->group + is_short);
    if (is_short > 1 || size >= HEIGHTS) {
        return false;
    }
    set->node_bytes = is_short ? 24 : 32;
    set->height = (uint8_t)(5 * (size + 1));
    set->winternitz_bits = (uint8_t)(1U << ots % WIDTHS);
    set->chains = chains[ots];
    return true;
}

cofferdam_status cofferdam_lms_import_public_key(cofferdam_lms_public_key *key,
                                                 const cofferdam_lms_hash *hash,
                                                 const uint8_t *bytes, size_t length) {
    lms_set set;
    key->hash = NULL;
    if (length < TREE_ROOT || !cofferdam_lms_read_set(&set, hash, bytes) ||
        length - TREE_ROOT != set.node_bytes) {
        return COFFERDAM_INVALID_ENCODING;
    }
    key->hash = hash;
    key->hss_levels = 0;
    memcpy(key->top, bytes, length);
    return COFFERDAM_OK;
}

cofferdam_status cofferdam_hss_import_public_key(cofferdam_lms_public_key *key,
                                                 const cofferdam_lms_hash *hash,
                                                 const uint8_t *bytes, size_t length) {
    key->hash = NULL;
    if (length < LMS_WORD || load_be32(bytes) - 1 >= COFFERDAM_HSS_MAX_LEVELS) {
        return COFFERDAM_INVALID_ENCODING;
    }
    cofferdam_status status =
        cofferdam_lms_import_public_key(key, hash, bytes + LMS_WORD, length - LMS_WORD);
    key->hss_levels = bytes[LMS_WORD - 1];
    return status;
}

/* Takes from the rest a signature under the level's tree, whose set has been read. */
static bool take_signature(lms_level *level) {
    const uint8_t *signature = level->rest;
    size_t n = level->set.node_bytes;
    size_t type_offset = SIGNED_RANDOMISER + n + level->set.chains * n;
    size_t length = type_offset + LMS_WORD + level->set.height * n;
    if (level->levels_below > 0 ? level->rest_length < length + TREE_ROOT + n
                                : level->rest_length != length) {
        return false;
    }
    level->signature = signature;
    level->rest += length;
    level->rest_length -= length;
    level->leaf = load_be32(signature + SIGNED_LEAF);
    return level->leaf >> level->set.height == 0 &&
           cofferdam_ct_equal(signature + SIGNED_OTS_TYPE, level->tree + TREE_OTS_TYPE, LMS_WORD) &&
           cofferdam_ct_equal(signature + type_offset, level->tree + TREE_TYPE, LMS_WORD);
}

bool cofferdam_lms_first_level(lms_level *level, const cofferdam_lms_public_key *key,
                               const uint8_t *signature, size_t length) {
    if (key->hash == NULL || length < LMS_WORD) {
        return false;
    }
    size_t framing = key->hss_levels > 0 ? LMS_WORD : 0;
    level->hash = key->hash;
    level->tree = key->top;
    level->rest = signature + framing;
    level->rest_length = length - framing;
    level->levels_below = framing > 0 ? key->hss_levels - 1U : 0;
    return (framing == 0 || load_be32(signature) == level->levels_below) &&
           cofferdam_lms_read_set(&level->set, key->hash, key->top) && take_signature(level);
}

bool cofferdam_lms_next_level(lms_level *level) {
    size_t n = level->set.node_bytes;
    level->tree = level->rest;
    level->rest += TREE_ROOT + n;
    level->rest_length -= TREE_ROOT + n;
    level->levels_below--;
    return cofferdam_lms_read_set(&level->set, level->hash, level->tree) &&
           level->set.node_bytes == n && take_signature(level);
}

bool cofferdam_lms_last_level(lms_level *level, const cofferdam_lms_public_key *key,
                              const uint8_t *signature, size_t length) {
    bool is_sound = cofferdam_lms_first_level(level, key, signature, length);
    while (is_sound && level->levels_below > 0) {
        is_sound = cofferdam_lms_next_level(level);
    }
    return is_sound;
}

cofferdam_status cofferdam_lms_index_of(uint64_t *index, const cofferdam_lms_public_key *key,
                                        const uint8_t *signature, size_t signature_length) {
    lms_level level;
    *index = 0;
    if (!cofferdam_lms_last_level(&level, key, signature, signature_length)) {
        return COFFERDAM_INVALID_ENCODING;
    }
    cofferdam_lms_first_level(&level, key, signature, signature_length);
    uint64_t claimed = level.leaf;
    while (level.levels_below > 0 && cofferdam_lms_next_level(&level)) {
        if (claimed >> (64 - level.set.height) != 0) {
            return COFFERDAM_LIMIT_EXCEEDED;
        }
        claimed = claimed << level.set.height | level.leaf;
    }
    *index = claimed;
    return COFFERDAM_OK;
}

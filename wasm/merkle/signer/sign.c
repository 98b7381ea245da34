#include "merkle/signer/sign.h"

#include "common/bytes.h"
#include "common/ct.h"

void cofferdam_merkle_claim(cofferdam_merkle_sign_stream *stream, merkle_signer *signer) {
    const merkle_key *key = &signer->public_key;
    const cofferdam_merkle_params *params = &key->params;
    cofferdam_merkle_ticket *ticket = &stream->ticket;
    uint64_t index = cofferdam_merkle_next_index(signer);
    signer->leaves_computed = 0;

    merkle_position at = {0, index};
    while (at.layer + 1 < params->layers && leaf_in_tree(params, at) == 0) {
        at = (merkle_position){at.layer + 1, at.leaf >> tree_height(params)};
        cofferdam_merkle_certify(signer, at);
    }
    cofferdam_merkle_take_leaf(ticket, signer, (merkle_position){0, index}, NULL);
    store_be64(signer->state + STATE_INDEX, index + 1);

    if (!is_chained(&signer->options) && cofferdam_merkle_remaining(signer) == 0) {
        cofferdam_wipe(signer->state + STATE_BODY, master_bytes(key));
    }

    merkle_prefix prefix;
    stream->signer = signer;
    cofferdam_merkle_claimed_prefix(&prefix, stream);
    cofferdam_merkle_start_digest(&stream->hash, key, &prefix);
}

void cofferdam_merkle_claimed_prefix(merkle_prefix *prefix,
                                     const cofferdam_merkle_sign_stream *stream) {
    const merkle_key *key = &stream->signer->public_key;
    family_of(key)->prefix(prefix, key, stream->ticket.index, stream->ticket.randomiser);
}

void cofferdam_merkle_write_certificates(uint8_t *signature, const merkle_signer *signer) {
    for (unsigned layer = 1; layer < signer->options.params.layers; layer++) {
        memcpy(signature + signer->signing->layout->certificate_offset(&signer->public_key, layer),
               cofferdam_merkle_layer_state(signer, layer - 1).certificate,
               certificate_bytes(signer));
    }
}

cofferdam_status cofferdam_merkle_complete(uint8_t *signature, cofferdam_merkle_sign_stream *stream,
                                           const uint8_t *digest) {
    const merkle_signer *signer = stream->signer;
    const merkle_key *key = &signer->public_key;
    size_t length = cofferdam_merkle_signature_bytes(key);
    signer->signing->layout->sign(signature, signer, &stream->ticket, digest);
    cofferdam_wipe(stream, sizeof *stream);
    /* A signature is public. */
    CT_DECLASSIFY(signature, length);
    if (family_of(key)->verify_digest(key, digest, signature, length)) {
        return COFFERDAM_OK;
    }
    cofferdam_wipe(signature, length);
    return COFFERDAM_INVALID_ENCODING;
}

cofferdam_status cofferdam_merkle_sign_init(cofferdam_merkle_sign_stream *stream,
                                            merkle_signer *signer) {
    stream->signer = NULL;
    if (signer->signing == NULL) {
        return COFFERDAM_DESTROYED;
    }
    if (!cofferdam_merkle_is_intact(signer)) {
        return COFFERDAM_INVALID_ENCODING;
    }
    if (cofferdam_merkle_remaining(signer) == 0) {
        return COFFERDAM_KEY_EXHAUSTED;
    }
    cofferdam_merkle_claim(stream, signer);
    cofferdam_status status = cofferdam_merkle_save(signer);
    if (status != COFFERDAM_OK) {
        cofferdam_wipe(stream, sizeof *stream);
    }
    return status;
}

void cofferdam_merkle_sign_update(cofferdam_merkle_sign_stream *stream, const uint8_t *part,
                                  size_t length) {
    if (stream->signer != NULL && stream->signer->signing != NULL) {
        stream->signer->signing->scheme->hash->update(&stream->hash, part, length);
    }
}

cofferdam_status cofferdam_merkle_sign_final(uint8_t *signature, size_t capacity,
                                             cofferdam_merkle_sign_stream *stream) {
    const merkle_signer *signer = stream->signer;
    if (signer == NULL || signer->signing == NULL) {
        cofferdam_wipe(stream, sizeof *stream);
        return COFFERDAM_DESTROYED;
    }
    if (capacity < cofferdam_merkle_signature_bytes(&signer->public_key)) {
        return COFFERDAM_INVALID_ARGUMENT;
    }
    if (cofferdam_merkle_next_index(signer) != stream->ticket.index + 1) {
        cofferdam_wipe(stream, sizeof *stream);
        return COFFERDAM_OUT_OF_ORDER;
    }
    cofferdam_merkle_write_certificates(signature, signer);
    uint8_t digest[MAX_NODE];
    signer->signing->scheme->hash->final(digest, signer->options.params.node_bytes, &stream->hash);
    return cofferdam_merkle_complete(signature, stream, digest);
}

cofferdam_status cofferdam_merkle_sign(uint8_t *signature, size_t capacity, merkle_signer *signer,
                                       const uint8_t *message, size_t length) {
    if (signer->signing != NULL &&
        capacity < cofferdam_merkle_signature_bytes(&signer->public_key)) {
        return COFFERDAM_INVALID_ARGUMENT;
    }
    cofferdam_merkle_sign_stream stream;
    cofferdam_status status = cofferdam_merkle_sign_init(&stream, signer);
    if (status != COFFERDAM_OK) {
        return status;
    }
    cofferdam_merkle_sign_update(&stream, message, length);
    return cofferdam_merkle_sign_final(signature, capacity, &stream);
}

#include "pairing/mac/message.h"
#include "pairing/shares.h"

#undef cofferdam_pairing_mac_generate_key
#undef cofferdam_pairing_mac_import_tagger

static const char type[] = "CDpt";

_Static_assert(sizeof(stored_shares) + FORMAT_CHECKSUM_BYTES == COFFERDAM_PAIRING_MAC_TAGGER_BYTES,
               "the header gives the length of a tagger's export");

cofferdam_status cofferdam_pairing_mac_generate_key(cofferdam_pairing_mac_tagger *tagger,
                                                    cofferdam_pairing_mac_verifier *verifier,
                                                    cofferdam_sampler sampler,
                                                    cofferdam_tag_format format,
                                                    const cofferdam_random *random) {
    cofferdam_status status = COFFERDAM_INVALID_ARGUMENT;
    if (is_sampler(sampler) && is_tag_format(format)) {
        verifier->output = (uint8_t)format;
        verifier->sampler = (uint8_t)sampler;
        status = cofferdam_shares_draw_key(&verifier->key, random)
                     ? cofferdam_pairing_mac_create_tagger(tagger, verifier, random)
                     : COFFERDAM_RANDOM_FAILED;
    }
    if (status != COFFERDAM_OK) {
        cofferdam_wipe(tagger, sizeof *tagger);
        cofferdam_wipe(verifier, sizeof *verifier);
        cofferdam_group_wipe_stack();
    }
    return status;
}

cofferdam_status cofferdam_pairing_mac_create_tagger(cofferdam_pairing_mac_tagger *tagger,
                                                     const cofferdam_pairing_mac_verifier *verifier,
                                                     const cofferdam_random *random) {
    cofferdam_wipe(tagger, sizeof *tagger);
    if (verifier->output == OUTPUT_NONE) {
        return COFFERDAM_DESTROYED;
    }
    bool drawn = cofferdam_shares_create(&tagger->shares, &verifier->key, verifier->output,
                                         verifier->sampler, random);
    cofferdam_group_wipe_stack();
    return drawn ? COFFERDAM_OK : COFFERDAM_RANDOM_FAILED;
}

cofferdam_status cofferdam_pairing_mac_import_tagger(cofferdam_pairing_mac_tagger *tagger,
                                                     const uint8_t *bytes, size_t length) {
    bool valid = cofferdam_shares_import(&tagger->shares, bytes, length, type,
                                         COFFERDAM_PAIRING_MAC_TAGGER_BYTES) &&
                 is_tag_format(tagger->shares.output);
    return cofferdam_import_verdict(valid, tagger, sizeof *tagger);
}

cofferdam_status
cofferdam_pairing_mac_export_tagger(uint8_t bytes[COFFERDAM_PAIRING_MAC_TAGGER_BYTES],
                                    const cofferdam_pairing_mac_tagger *tagger) {
    return cofferdam_shares_export(bytes, COFFERDAM_PAIRING_MAC_TAGGER_BYTES, type,
                                   &tagger->shares);
}

cofferdam_status cofferdam_pairing_mac_tag(uint8_t *tag, size_t tag_length,
                                           cofferdam_pairing_mac_tagger *tagger,
                                           const uint8_t *message, size_t length,
                                           const cofferdam_random *random) {
    cofferdam_pairing_mac_stream stream;
    cofferdam_message_absorb(&stream, message, length);
    return cofferdam_pairing_mac_final(tag, tag_length, tagger, &stream, random);
}

cofferdam_status cofferdam_pairing_mac_final(uint8_t *tag, size_t tag_length,
                                             cofferdam_pairing_mac_tagger *tagger,
                                             const cofferdam_pairing_mac_stream *stream,
                                             const cofferdam_random *random) {
    cofferdam_status status = check_output(tagger->shares.output, tag_length);
    if (status != COFFERDAM_OK) {
        return status;
    }
    cofferdam_g2 point;
    step_state state;
    cofferdam_message_point(&point, stream);
    if (cofferdam_shares_pair(&state, &tagger->shares, &point, random)) {
        cofferdam_message_tag(tag, &state.product, tagger->shares.output);
    } else {
        status = COFFERDAM_RANDOM_FAILED;
    }
    cofferdam_wipe(&state, sizeof state);
    cofferdam_group_wipe_stack();
    return status;
}

uint64_t cofferdam_pairing_mac_refreshes(const cofferdam_pairing_mac_tagger *tagger) {
    return tagger->shares.refreshes;
}

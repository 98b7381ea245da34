#include "merkle/signer/state.h"

#include "common/bytes.h"
#include "common/format.h"

enum { STATE_VERSION = 1 };
static const char state_type[] = "CDms";

static size_t tree_bytes(const merkle_signer *signer) {
    traversal t = traversal_for(signer);
    return cofferdam_traversal_bytes(&t);
}

static size_t layer_offset(const merkle_signer *signer, unsigned layer) {
    const cofferdam_merkle_params *params = &signer->options.params;
    size_t master = is_chained(&signer->options) ? 0 : master_bytes(&signer->public_key);
    size_t lower_layer = 2 * (cursor_bytes(signer) + tree_bytes(signer)) + params->node_bytes +
                         path_bytes(params) + certificate_bytes(signer);
    return STATE_BODY + master + layer * lower_layer;
}

layer_state cofferdam_merkle_layer_state(const merkle_signer *signer, unsigned layer) {
    const cofferdam_merkle_params *params = &signer->options.params;
    layer_state s = {.cursor = signer->state + layer_offset(signer, layer)};
    s.tree = s.cursor + cursor_bytes(signer);
    if (layer + 1 < params->layers) {
        s.root = s.tree + tree_bytes(signer);
        s.certificate = s.root + params->node_bytes;
        s.next_cursor = s.certificate + certificate_bytes(signer);
        s.next_stack = s.next_cursor + cursor_bytes(signer);
        s.next_tree = s.next_stack + path_bytes(params);
    }
    return s;
}

static bool is_possible(const merkle_signer *signer) {
    const cofferdam_merkle_options *options = &signer->options;
    const cofferdam_merkle_scheme *scheme = signer->signing->scheme;
    bool is_standard = options->derivation == COFFERDAM_MERKLE_SP800_208;
    return options->params.family == scheme->code && scheme->family->allows(&options->params) &&
           (is_chained(options) || (is_standard && signer->signing->randomiser != NULL)) &&
           tree_bytes(signer) != 0;
}

size_t cofferdam_merkle_state_bytes(const cofferdam_merkle_signing *signing,
                                    const cofferdam_merkle_options *options) {
    merkle_signer signer = bare_signer(signing, options);
    if (!is_possible(&signer)) {
        return 0;
    }
    size_t length = layer_offset(&signer, options->params.layers - 1U) + cursor_bytes(&signer) +
                    tree_bytes(&signer) + FORMAT_CHECKSUM_BYTES;
    return length <= COFFERDAM_MERKLE_MAX_STATE_BYTES ? length : 0;
}

void cofferdam_merkle_write_options(uint8_t *state, const cofferdam_merkle_options *options) {
    memcpy(state + STATE_PARAMS, &options->params, PARAMS_BYTES);
    state[STATE_DERIVATION] = options->derivation;
    state[STATE_TRAVERSAL] = options->traversal;
    store_be32(state + STATE_SHAPE, options->shape);
}

size_t cofferdam_merkle_read_header(merkle_signer *signer, const cofferdam_merkle_signing *signing,
                                    uint8_t *state) {
    cofferdam_merkle_options options = {.derivation = state[STATE_DERIVATION],
                                        .traversal = state[STATE_TRAVERSAL],
                                        .shape = load_be32(state + STATE_SHAPE)};
    memcpy(&options.params, state + STATE_PARAMS, PARAMS_BYTES);
    size_t length = cofferdam_merkle_state_bytes(signing, &options);
    if (length == 0 || load_be64(state + STATE_INDEX) > UINT64_C(1) << options.params.height) {
        return 0;
    }
    *signer = (merkle_signer){
        .signing = signing, .options = options, .state = state, .state_length = length};
    cofferdam_merkle_set_key(&signer->public_key, signing->scheme, &options.params,
                             state + STATE_ROOT, state + STATE_SEED);
    return length;
}

cofferdam_status cofferdam_merkle_open(merkle_signer *signer,
                                       const cofferdam_merkle_signing *signing, uint8_t *state,
                                       size_t length, const cofferdam_merkle_store *store) {
    if (length < STATE_BODY || !cofferdam_format_check(state, length, state_type, STATE_VERSION) ||
        cofferdam_merkle_read_header(signer, signing, state) != length) {
        cofferdam_wipe(signer, sizeof *signer);
        return COFFERDAM_INVALID_ENCODING;
    }
    signer->store = *store;
    return COFFERDAM_OK;
}

void cofferdam_merkle_seal(const merkle_signer *signer) {
    cofferdam_format_seal(signer->state, signer->state_length, state_type, STATE_VERSION);
}

bool cofferdam_merkle_is_intact(const merkle_signer *signer) {
    return cofferdam_format_check(signer->state, signer->state_length, state_type, STATE_VERSION);
}

cofferdam_status cofferdam_merkle_save(const merkle_signer *signer) {
    cofferdam_merkle_seal(signer);
    bool stored = signer->store.write(signer->store.context, signer->state, signer->state_length);
    return stored ? COFFERDAM_OK : COFFERDAM_STORE_FAILED;
}

uint64_t cofferdam_merkle_next_index(const merkle_signer *signer) {
    return signer->signing == NULL ? 0 : load_be64(signer->state + STATE_INDEX);
}

uint64_t cofferdam_merkle_remaining(const merkle_signer *signer) {
    if (signer->signing == NULL) {
        return 0;
    }
    return (UINT64_C(1) << signer->options.params.height) - cofferdam_merkle_next_index(signer);
}

uint32_t cofferdam_merkle_leaves_computed(const merkle_signer *signer) {
    return signer->leaves_computed;
}

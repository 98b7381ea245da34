#include "link/state.h"

#include "common/bytes.h"
#include "common/ct.h"

static const char type[] = "CDln";
enum { VERSION = 1 };

_Static_assert(sizeof(stored_link) == COFFERDAM_LINK_STATE_BYTES,
               "the header gives the length of a state");

static void write_name(uint8_t field[LINK_NAME_BYTES], const cofferdam_mac *mac) {
    memset(field, 0, LINK_NAME_BYTES);
    for (size_t i = 0; i < LINK_NAME_BYTES && mac->name[i] != '\0'; i++) {
        field[i] = (uint8_t)mac->name[i];
    }
}

static void encode(uint8_t state[COFFERDAM_LINK_STATE_BYTES], const cofferdam_link *link,
                   const cofferdam_link_counts *counts) {
    stored_link *stored = (stored_link *)state;
    write_name(stored->mac_name, link->mac);
    store_le32(stored->max_message_bytes, link->max_message_bytes);
    memcpy(stored->keys, link->raw_keys, sizeof stored->keys);
    store_le64(stored->sent, counts->sent);
    store_le64(stored->newest, counts->newest);
    store_le64(stored->window, counts->window);
    store_le64(stored->wrong_tags, counts->wrong_tags);
    cofferdam_format_seal(state, sizeof *stored, type, VERSION);
}

static bool is_message_limit(size_t bytes) {
    return bytes >= 1 && bytes <= COFFERDAM_LINK_MAX_MESSAGE_BYTES;
}

static bool decode(cofferdam_link_counts *counts, const cofferdam_mac *mac, const uint8_t *state,
                   size_t length) {
    const stored_link *stored = (const stored_link *)state;
    if (length != sizeof *stored || !cofferdam_format_check(state, length, type, VERSION)) {
        return false;
    }
    uint8_t name[LINK_NAME_BYTES];
    write_name(name, mac);
    counts->sent = load_le64(stored->sent);
    counts->newest = load_le64(stored->newest);
    counts->window = load_le64(stored->window);
    counts->wrong_tags = load_le64(stored->wrong_tags);
    /* The newest counter is always marked. At first that is 0, which no frame may have. */
    return memcmp(name, stored->mac_name, sizeof name) == 0 && (counts->window & 1) != 0 &&
           is_message_limit(load_le32(stored->max_message_bytes));
}

cofferdam_status cofferdam_link_create(uint8_t device[COFFERDAM_LINK_STATE_BYTES],
                                       uint8_t host[COFFERDAM_LINK_STATE_BYTES],
                                       const cofferdam_mac *mac, size_t max_message_bytes,
                                       const cofferdam_random *random) {
    if (!is_message_limit(max_message_bytes) || mac->key_bytes > LINK_KEY_BYTES) {
        return COFFERDAM_INVALID_ARGUMENT;
    }
    const cofferdam_link_counts start = {.window = 1};
    cofferdam_link end = {.mac = mac, .max_message_bytes = (uint32_t)max_message_bytes};
    /* A source that is stuck would give both directions one key, and so repeat every nonce. */
    bool drawn = random->fill(random->context, end.raw_keys[0], mac->key_bytes) &&
                 random->fill(random->context, end.raw_keys[1], mac->key_bytes) &&
                 !cofferdam_ct_equal(end.raw_keys[0], end.raw_keys[1], mac->key_bytes);
    if (drawn) {
        encode(device, &end, &start);
        memcpy(end.raw_keys[0], end.raw_keys[1], LINK_KEY_BYTES);
        memcpy(end.raw_keys[1], ((const stored_link *)device)->keys[0], LINK_KEY_BYTES);
        encode(host, &end, &start);
    }
    cofferdam_wipe(&end, sizeof end);
    return drawn ? COFFERDAM_OK : COFFERDAM_RANDOM_FAILED;
}

cofferdam_status cofferdam_link_load(cofferdam_link *link, const cofferdam_mac *mac,
                                     const uint8_t *state, size_t length,
                                     const cofferdam_link_storage *storage) {
    const stored_link *stored = (const stored_link *)state;
    cofferdam_wipe(link, sizeof *link);
    if (storage->reserve == 0 || mac->key_bytes > LINK_KEY_BYTES) {
        return COFFERDAM_INVALID_ARGUMENT;
    }
    if (!decode(&link->saved, mac, state, length)) {
        return COFFERDAM_INVALID_ENCODING;
    }
    link->mac = mac;
    link->storage = *storage;
    link->max_message_bytes = load_le32(stored->max_message_bytes);
    memcpy(link->raw_keys, stored->keys, sizeof link->raw_keys);
    return COFFERDAM_OK;
}

cofferdam_status cofferdam_link_open(cofferdam_link *link, void *keys, size_t keys_size,
                                     const cofferdam_mac *mac, const uint8_t *state, size_t length,
                                     const cofferdam_link_storage *storage) {
    cofferdam_status status = keys_size / 2 < mac->key_size
                                  ? COFFERDAM_INVALID_ARGUMENT
                                  : cofferdam_link_load(link, mac, state, length, storage);
    if (status != COFFERDAM_OK) {
        cofferdam_wipe(link, sizeof *link);
        return status;
    }
    link->send_key = keys;
    link->receive_key = (uint8_t *)keys + mac->key_size;
    /* Importing fails only for a tag length that the MAC lacks. */
    (void)cofferdam_mac_import_key(link->send_key, mac, link->raw_keys[0], mac->tag_bytes);
    (void)cofferdam_mac_import_key(link->receive_key, mac, link->raw_keys[1], mac->tag_bytes);
    return COFFERDAM_OK;
}

cofferdam_status cofferdam_link_save(cofferdam_link *link, const cofferdam_link_counts *counts) {
    uint8_t state[COFFERDAM_LINK_STATE_BYTES];
    encode(state, link, counts);
    bool saved = link->storage.save(link->storage.context, state, sizeof state);
    cofferdam_wipe(state, sizeof state);
    if (!saved) {
        return COFFERDAM_STORE_FAILED;
    }
    link->saved = *counts;
    return COFFERDAM_OK;
}

static bool follows(const cofferdam_link_counts *later, const cofferdam_link_counts *earlier) {
    return later->sent >= earlier->sent && later->wrong_tags >= earlier->wrong_tags &&
           later->newest >= earlier->newest &&
           (slid(earlier->window, later->newest - earlier->newest) & ~later->window) == 0;
}

cofferdam_status cofferdam_link_catch_up(cofferdam_link *link, const uint8_t *state,
                                         size_t length) {
    const stored_link *stored = (const stored_link *)state;
    cofferdam_link_counts counts;
    if (!decode(&counts, link->mac, state, length) ||
        !cofferdam_ct_equal((const uint8_t *)stored->keys, (const uint8_t *)link->raw_keys,
                            sizeof link->raw_keys)) {
        return COFFERDAM_INVALID_ENCODING;
    }
    if (!follows(&counts, &link->saved)) {
        return COFFERDAM_STORE_STALE;
    }
    link->saved = counts;
    return COFFERDAM_OK;
}

/*
 * JavaScript's stores are asynchronous, so here a save only hands the state out, and src/link holds
 * the call's result back until that state is written. An end keeps no prepared keys, which take
 * kilobytes in this build: each call prepares the one that it needs, on the stack.
 */
#include "cofferdam/macs.h"
#include "exports/host.h"
#include "link/state.h"

/* With nowhere to put the state, the call fails and leaves the end as it was. */
static bool hand_out(void *out, const uint8_t *state, size_t length) {
    if (out != NULL) {
        memcpy(out, state, length);
    }
    return out != NULL;
}

size_t EXPORT(link_size)(void) {
    return sizeof(cofferdam_link);
}

size_t EXPORT(state_length)(void) {
    return COFFERDAM_LINK_STATE_BYTES;
}

cofferdam_status EXPORT(create)(uint8_t *device, uint8_t *host, const char *mac,
                                size_t max_message_bytes) {
    return cofferdam_link_create(device, host, cofferdam_mac_named(mac), max_message_bytes,
                                 &host_random);
}

cofferdam_status EXPORT(open)(cofferdam_link *link, const uint8_t *state, size_t length,
                              uint32_t reserve) {
    char name[LINK_NAME_BYTES + 1] = {0};
    if (length == sizeof(stored_link)) {
        memcpy(name, ((const stored_link *)state)->mac_name, LINK_NAME_BYTES);
    }
    const cofferdam_mac *mac = cofferdam_mac_named(name);
    const cofferdam_link_storage storage = {hand_out, NULL, reserve};
    return mac ? cofferdam_link_load(link, mac, state, length, &storage)
               : COFFERDAM_INVALID_ENCODING;
}

const char *EXPORT(mac_name)(const cofferdam_link *link) {
    return link->mac->name;
}

size_t EXPORT(max_message_bytes)(const cofferdam_link *link) {
    return link->max_message_bytes;
}

size_t EXPORT(tag_bytes)(const cofferdam_link *link) {
    return link->mac->tag_bytes;
}

size_t EXPORT(nonce_bytes)(const cofferdam_link *link) {
    return link->mac->nonce_bytes;
}

cofferdam_status EXPORT(catch_up)(cofferdam_link *link, const uint8_t *state, size_t length) {
    return cofferdam_link_catch_up(link, state, length);
}

cofferdam_status EXPORT(send)(uint8_t *state, cofferdam_link *link, uint8_t *frame, size_t length) {
    const cofferdam_mac *mac = link->mac;
    cofferdam_any_mac_key key;
    (void)cofferdam_mac_import_key(&key, mac, link->raw_keys[0], mac->tag_bytes);
    link->storage.context = state;
    link->send_key = &key;
    size_t message_length = length - COFFERDAM_LINK_FRAME_BYTES(0, mac->tag_bytes);
    cofferdam_status status = cofferdam_link_send(frame, length, link, message_length);
    link->send_key = NULL;
    return status;
}

cofferdam_status EXPORT(receive)(uint8_t *state, cofferdam_link *link, const uint8_t *frame,
                                 size_t length) {
    cofferdam_any_mac_key key;
    (void)cofferdam_mac_import_key(&key, link->mac, link->raw_keys[1], link->mac->tag_bytes);
    link->storage.context = state;
    link->receive_key = &key;
    size_t message_length;
    cofferdam_status status = cofferdam_link_receive(&message_length, link, frame, length);
    link->receive_key = NULL;
    return status;
}

void EXPORT(get_usage)(cofferdam_link_usage *usage, const cofferdam_link *link) {
    cofferdam_link_get_usage(usage, link);
}

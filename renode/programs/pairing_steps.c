/*
 * Each call that the pairing MAC's paper times, once.
 *
 * Input: a message of 21 bytes, then randomness.
 * Output: the verifier's export; the tag of a joined key, and that of its two halves.
 */
#include "cofferdam/halves.h"
#include "host.h"
#include "pairing/sampler.h"

enum { DRAWS = 8 };

static const cofferdam_random entropy = {host_random, NULL};
static cofferdam_pairing_mac_tagger tagger;
static cofferdam_pairing_mac_verifier verifier;
static cofferdam_first_half first;
static cofferdam_second_half second;
static uint8_t verifier_bytes[COFFERDAM_PAIRING_MAC_VERIFIER_BYTES];

/* Two of the samplers take a varying number of tries. */
__attribute__((noipa)) static void draw_points(cofferdam_sampler sampler) {
    cofferdam_g1 point;
    for (unsigned i = 0; i < DRAWS; i++)
        host_require(cofferdam_sample(&point, sampler, &entropy));
}

int main(void) {
    uint8_t message[21], tag[COFFERDAM_PAIRING_MAC_DIGEST_BYTES];
    host_read(message, sizeof message);
    cofferdam_group_setup();
    for (cofferdam_sampler sampler = 1; sampler <= 4; sampler++)
        draw_points(sampler);

    host_check(cofferdam_pairing_mac_generate_key(&tagger, &verifier, COFFERDAM_SAMPLER_INCREMENT,
                                                  COFFERDAM_TAG_DIGEST, &entropy));
    host_check(cofferdam_pairing_mac_export_verifier(verifier_bytes, &verifier));
    host_write_sized(verifier_bytes, sizeof verifier_bytes);
    host_check(cofferdam_pairing_mac_create_tagger(&tagger, &verifier, &entropy));
    host_check(
        cofferdam_pairing_mac_tag(tag, sizeof tag, &tagger, message, sizeof message, &entropy));
    host_require(cofferdam_pairing_mac_verify(&verifier, message, sizeof message, tag, sizeof tag));
    host_write_sized(tag, sizeof tag);

    host_check(cofferdam_pairing_mac_split(&first, &second, &tagger, &entropy));
    host_check(cofferdam_first_half_begin(&first, message, sizeof message, &entropy));
    host_check(cofferdam_second_half_finish(tag, sizeof tag, &second,
                                            cofferdam_first_half_pending(&first),
                                            COFFERDAM_HANDOFF_BYTES, &entropy));
    host_write_sized(tag, sizeof tag);
    return 0;
}

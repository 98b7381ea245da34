/*
 * The device under attack: the pairing MAC, with coordinate randomisation off.
 *
 * Input: whether to refresh; how many tags to make, each of its own number; then randomness.
 * Output: the verifier's export, against which a forgery is tried.
 */
#include "cofferdam/pairing_mac.h"
#include "host.h"
#include "pairing/switches.h"

static const cofferdam_random entropy = {host_random, NULL};
static cofferdam_pairing_mac_tagger tagger;
static cofferdam_pairing_mac_verifier verifier;

/* capture.ts finds the shares by the tagger's symbol. */
_Static_assert(offsetof(cofferdam_pairing_mac_tagger, shares.first) == 0 &&
                   offsetof(cofferdam_shares, second) == 3 * sizeof(cofferdam_fp),
               "the shares come first");

int main(void) {
    uint8_t exported[COFFERDAM_PAIRING_MAC_VERIFIER_BYTES];
    cofferdam_pairing_switches.no_randomization = true;
    cofferdam_pairing_switches.no_line_factors = true;
    cofferdam_pairing_switches.no_point_blinding = true;
    cofferdam_pairing_switches.no_refresh = host_read_word() == 0;
    uint32_t count = host_read_word();
    host_require(!cofferdam_pairing_mac_generate_key(&tagger, &verifier, COFFERDAM_SAMPLER_ENCODING,
                                                     COFFERDAM_TAG_DIGEST, &entropy));
    for (uint32_t number = 0; number < count; number++) {
        uint8_t tag[COFFERDAM_PAIRING_MAC_DIGEST_BYTES];
        host_require(!cofferdam_pairing_mac_tag(tag, sizeof tag, &tagger, (const uint8_t *)&number,
                                                sizeof number, &entropy));
    }
    host_require(!cofferdam_pairing_mac_export_verifier(exported, &verifier));
    host_write(exported, sizeof exported);
    return 0;
}

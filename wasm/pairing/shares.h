/* Both shares in one context, as a tagger and a KEM secret key hold them. */
#ifndef COFFERDAM_PAIRING_SHARES_H
#define COFFERDAM_PAIRING_SHARES_H

#include "pairing/parameters.h"
#include "pairing/step.h"

/* How the exports of those two begin. */
typedef struct {
    stored_parameters parameters;
    uint8_t refreshes[8];
    uint8_t first[COFFERDAM_G1_BYTES];
    uint8_t second[COFFERDAM_G1_BYTES];
} stored_shares;

/* Draws a whole key. Like the first share, it comes from the encoding sampler, whatever the key's.
 */
bool cofferdam_shares_draw_key(cofferdam_g1 *key, const cofferdam_random *random);

bool cofferdam_shares_create(cofferdam_shares *shares, const cofferdam_g1 *key, uint8_t output,
                             uint8_t sampler, const cofferdam_random *random);

/* Runs both steps, which leave e(K, point) in `state`. False, with no change, if a draw fails. */
bool cofferdam_shares_pair(step_state *state, cofferdam_shares *shares, const cofferdam_g2 *point,
                           const cofferdam_random *random);

/* Writes the two checks that end an export of version 2, of which all else is in place. */
void cofferdam_shares_seal(uint8_t *bytes, size_t length);

/* Writes the shares and seals the export, of which anything that follows them is in place. */
cofferdam_status cofferdam_shares_export(uint8_t *bytes, size_t length, const char *type,
                                         const cofferdam_shares *shares);

/* Checks the whole export, of either version, and reads the shares from it. */
bool cofferdam_shares_import(cofferdam_shares *shares, const uint8_t *bytes, size_t length,
                             const char *type, size_t expected_length);

#endif

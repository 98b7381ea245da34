/* Runs each dear function of group.h. */
#ifndef COFFERDAM_TESTS_FIELD_USE_GROUPS_H
#define COFFERDAM_TESTS_FIELD_USE_GROUPS_H

#include "pairing/group.h"

/* With s the draw's scalar, `bytes` ends as e(s g1, H("abc"))^s. False if a decoder refused. */
static inline bool use_groups(uint8_t bytes[COFFERDAM_GT_BYTES],
                              const uint8_t draw[COFFERDAM_SCALAR_DRAW_BYTES]) {
    static cofferdam_g2_prepared prepared;
    cofferdam_scalar scalar;
    cofferdam_g1 p;
    cofferdam_g2 q;
    cofferdam_gt value;
    cofferdam_group_setup();
    cofferdam_scalar_from_draw(&scalar, draw);

    cofferdam_g1_mul_generator(&p, &scalar);
    cofferdam_g1_encode(bytes, &p);
    bool accepted = cofferdam_g1_decode(&p, bytes);
    cofferdam_g2_mul_generator(&q, &scalar);
    cofferdam_g2_encode(bytes, &q);

    cofferdam_g2_hash(&q, (const uint8_t *)"abc", 3, (const uint8_t *)"label", 5);
    cofferdam_g2_encode(bytes, &q);
    accepted &= cofferdam_g2_decode(&q, bytes);
    /* Any secret elements will do as blinds, since they change no result. */
    cofferdam_g2_prepare(&prepared, &q, &(cofferdam_g2_blind){{p.x, p.y}, {p.y, p.z}});
    cofferdam_pairing(&value, &p, &prepared, &p.x);
    cofferdam_gt_pow(&value, &value, &scalar);
    cofferdam_gt_encode(bytes, &value);
    return cofferdam_gt_decode(&value, bytes) && accepted;
}

#endif

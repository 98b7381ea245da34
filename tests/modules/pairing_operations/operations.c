/* Single operations for scripts/bench/suites/pairing-papers.ts to time. Each feeds on its last
 * result. */
#include "exports/host.h"
#include "pairing/draw.h"
#include "pairing/mac/message.h"
#include "pairing/sampler.h"

static cofferdam_fp element;
static cofferdam_scalar scalar;
static cofferdam_g1 g1;
static cofferdam_g2 g2;
static cofferdam_gt gt;
static cofferdam_g2_prepared prepared;

bool EXPORT(sample)(cofferdam_sampler sampler) {
    return cofferdam_sample(&g1, sampler, &host_random);
}

void EXPORT(square_root)(void) {
    (void)cofferdam_fp_sqrt(&element, &element);
}

uint32_t EXPORT(character)(void) {
    return cofferdam_fp_is_square(&element);
}

void EXPORT(inversion)(void) {
    cofferdam_fp_invert(&element, &element);
}

bool EXPORT(encoding)(void) {
    return cofferdam_encode_to_curve(&g1, &element, &host_random);
}

void EXPORT(g1_addition)(void) {
    cofferdam_g1_add(&g1, &g1, &g1);
}

void EXPORT(gt_product)(void) {
    cofferdam_gt_mul(&gt, &gt, &gt);
}

void EXPORT(g1_power)(void) {
    cofferdam_g1_mul_generator(&g1, &scalar);
}

void EXPORT(g2_power)(void) {
    cofferdam_g2_mul_generator(&g2, &scalar);
}

void EXPORT(gt_power)(void) {
    cofferdam_gt_pow(&gt, &gt, &scalar);
}

void EXPORT(hashing)(void) {
    static const uint8_t message[21];
    cofferdam_pairing_mac_stream stream;
    cofferdam_message_absorb(&stream, message, sizeof message);
    cofferdam_message_point(&g2, &stream);
}

void EXPORT(pairing)(void) {
    cofferdam_g2_prepare(&prepared, &g2, NULL);
    cofferdam_pairing(&gt, &g1, &prepared, NULL);
}

bool EXPORT(start)(void) {
    cofferdam_group_setup();
    if (!cofferdam_draw_fp(&element, &host_random) ||
        !cofferdam_draw_scalar(&scalar, &host_random)) {
        return false;
    }
    export_g1_power();
    export_g2_power();
    export_pairing();
    return true;
}

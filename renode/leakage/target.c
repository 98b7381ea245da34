/*
 * The device under attack. Built with COFFERDAM_PAIRING_SWITCHES, it can turn its defences off.
 *
 * Input: a byte for each switch; the task; how often to do it; a ciphertext; then randomness.
 * Output: the export of the verifier or the public key, against which a forgery is tried.
 */
#include "cofferdam/halves.h"
#include "host.h"
#include "pairing/sampler.h"
#include "pairing/switches.h"

/* In the order of `tasks` in devices.ts. */
enum { TAG, DECAPSULATE, SAVE_AND_LOAD, SAVE_HALVES, RELOAD, SAMPLE_BY_ENCODING, SAMPLE_BY_SCALAR };

static const cofferdam_random entropy = {host_random, NULL};
static cofferdam_pairing_mac_tagger tagger;
static cofferdam_pairing_mac_verifier verifier;
static uint8_t ciphertext[COFFERDAM_KEM_CIPHERTEXT_BYTES], result[32];
static uint8_t saved[COFFERDAM_FIRST_HALF_BYTES] __attribute__((aligned(4)));

#ifdef COFFERDAM_PAIRING_SWITCHES
/* One more switch. The linker sends each inversion by a power through here. */
static bool inverts_by_gcd;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
__typeof__(cofferdam_fp_invert) __real_cofferdam_fp_invert_by_power,
    __wrap_cofferdam_fp_invert_by_power;

void __wrap_cofferdam_fp_invert_by_power(cofferdam_fp *out, const cofferdam_fp *a) {
    (inverts_by_gcd ? cofferdam_fp_invert : __real_cofferdam_fp_invert_by_power)(out, a);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#endif

static void decapsulate(void) {
    static cofferdam_kem_public_key public_key;
    static cofferdam_kem_secret_key key;
    host_check(cofferdam_kem_generate_key(&public_key, &key, COFFERDAM_SAMPLER_ENCODING, &entropy));
    host_check(cofferdam_kem_export_public_key(saved, &public_key));
    host_write(saved, COFFERDAM_KEM_PUBLIC_KEY_BYTES);
    host_check(cofferdam_kem_decapsulate(result, &key, ciphertext, sizeof ciphertext, &entropy));
}

static void save(void) {
    host_check(cofferdam_pairing_mac_refresh(&tagger, &entropy));
    host_check(cofferdam_pairing_mac_export_tagger(saved, &tagger));
}

static void load(void) {
    host_check(
        cofferdam_pairing_mac_import_tagger(&tagger, saved, COFFERDAM_PAIRING_MAC_TAGGER_BYTES));
}

static void save_halves(void) {
    static cofferdam_first_half first;
    static cofferdam_second_half second;
    host_check(cofferdam_pairing_mac_create_tagger(&tagger, &verifier, &entropy));
    host_check(cofferdam_pairing_mac_split(&first, &second, &tagger, &entropy));
    host_check(cofferdam_first_half_export(saved, &first));
    host_check(cofferdam_second_half_export(saved, &second));
}

static void use_tagger(uint32_t task, uint32_t count) {
    host_check(cofferdam_pairing_mac_generate_key(&tagger, &verifier, COFFERDAM_SAMPLER_ENCODING,
                                                  COFFERDAM_TAG_DIGEST, &entropy));
    host_check(cofferdam_pairing_mac_export_verifier(saved, &verifier));
    host_write(saved, COFFERDAM_PAIRING_MAC_VERIFIER_BYTES);
    for (uint32_t number = 0; number < count; number++) {
        if (task == TAG) {
            host_check(cofferdam_pairing_mac_tag(
                result, sizeof result, &tagger, (const uint8_t *)&number, sizeof number, &entropy));
        } else if (task == SAVE_HALVES) {
            save_halves();
        } else {
            if (task == SAVE_AND_LOAD || number == 0) {
                save();
            }
            load();
        }
    }
}

static void sample(cofferdam_sampler sampler, uint32_t count) {
    cofferdam_g1 point;
    cofferdam_group_setup();
    while (count-- > 0) {
        host_require(cofferdam_sample(&point, sampler, &entropy));
    }
}

int main(void) {
#ifdef COFFERDAM_PAIRING_SWITCHES
    host_read(&cofferdam_pairing_switches, sizeof cofferdam_pairing_switches);
    host_read(&inverts_by_gcd, sizeof inverts_by_gcd);
#endif
    uint32_t task = host_read_word();
    uint32_t count = host_read_word();
    host_read(ciphertext, sizeof ciphertext);
    if (task == DECAPSULATE) {
        decapsulate();
    } else if (task < SAMPLE_BY_ENCODING) {
        use_tagger(task, count);
    } else {
        sample(task == SAMPLE_BY_SCALAR ? COFFERDAM_SAMPLER_SCALAR : COFFERDAM_SAMPLER_ENCODING,
               count);
    }
    return 0;
}

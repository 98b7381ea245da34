/*
 * Prints the cycles of one call of each contender, on a message of the length given. Contenders
 * take turns, and each turn is divided by a chain of one-cycle instructions that was timed just
 * before it. The time-stamp counter would not do: it keeps its rate while the core changes its own.
 */
#define _POSIX_C_SOURCE 199309L
#include <openssl/evp.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "cofferdam/elimac.h"
#include "cofferdam/lightmac.h"
#include "pmac.h"

enum { LONGEST = 4096, TURNS = 2001, BYTES_A_TURN = 1 << 17, CHAIN = 1 << 15 };

static _Alignas(64) uint8_t message[2 * LONGEST], out[2 * LONGEST], table[LONGEST];
static size_t length;
static cofferdam_elimac_key elimac, precomputed;
static cofferdam_lightmac_key lightmac;
static pmac_key pmac;
static EVP_CIPHER_CTX *ctr;
static EVP_MAC_CTX *cmac;

static bool run_lightmac(void) {
    return cofferdam_lightmac_tag(out, &lightmac, message, length) == COFFERDAM_OK;
}

static bool run_elimac(void) {
    return cofferdam_elimac_tag(out, &elimac, message, length) == COFFERDAM_OK;
}

static bool run_precomputed(void) {
    return cofferdam_elimac_tag(out, &precomputed, message, length) == COFFERDAM_OK;
}

static bool run_pmac(void) {
    pmac_tag(out, &pmac, message, length);
    return true;
}

/* The key stays expanded from one message to the next. */
static bool run_cmac(void) {
    size_t written;
    return EVP_MAC_init(cmac, NULL, 0, NULL) && EVP_MAC_update(cmac, message, length) &&
           EVP_MAC_final(cmac, out, &written, 16);
}

/* As many blocks as LightMAC encrypts for this message. */
static bool run_ctr(void) {
    int written;
    return EVP_EncryptUpdate(ctr, out, &written, message, 16 * (int)(length / 12 + 1));
}

static const struct {
    const char *name;
    bool (*run)(void);
} contenders[] = {
    {"lightmac", run_lightmac}, {"elimac", run_elimac}, {"precomputed", run_precomputed},
    {"pmac", run_pmac},         {"cmac", run_cmac},     {"ctr", run_ctr}};

enum { CONTENDERS = sizeof contenders / sizeof *contenders };

static bool set_up(void) {
    for (size_t i = 0; i < sizeof message; i++) {
        message[i] = (uint8_t)i;
    }
    pmac_import_key(&pmac, message);
    ctr = EVP_CIPHER_CTX_new();
    cmac = EVP_MAC_CTX_new(EVP_MAC_fetch(NULL, "CMAC", NULL));
    OSSL_PARAM cipher[] = {OSSL_PARAM_construct_utf8_string("cipher", "AES-128-CBC", 0),
                           OSSL_PARAM_END};
    return !cofferdam_lightmac_import_key(&lightmac, message, 16) &&
           !cofferdam_elimac_import_key(&elimac, message, 16) &&
           !cofferdam_elimac_import_key(&precomputed, message, 16) &&
           !cofferdam_elimac_precompute(table, &precomputed, sizeof table) &&
           EVP_EncryptInit(ctr, EVP_aes_128_ctr(), message, message) &&
           EVP_MAC_init(cmac, message, 16, cipher);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static double cycle_time(void) {
    uint64_t value = 1;
    double start = now();
    for (size_t i = 0; i < CHAIN / 64; i++) {
        __asm__ volatile(".rept 64\n add %0, %0\n .endr" : "+r"(value));
    }
    return (now() - start) / CHAIN;
}

static double turn(bool (*run)(void)) {
    size_t calls = BYTES_A_TURN / length;
    double cycle = cycle_time(), start = now();
    for (size_t i = 0; i < calls; i++) {
        if (!run()) {
            abort();
        }
    }
    return (now() - start) / cycle / (double)calls;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int count, char **arguments) {
    static double cycles[CONTENDERS][TURNS];
    length = count == 2 ? strtoul(arguments[1], NULL, 10) : 0;
    if (length == 0 || length > LONGEST || !set_up()) {
        return EXIT_FAILURE;
    }
    for (size_t round = 0; round < TURNS; round++) {
        for (size_t i = 0; i < CONTENDERS; i++) {
            cycles[i][round] = turn(contenders[i].run);
        }
    }
    printf("{\"openssl\": \"%s\"", OpenSSL_version(OPENSSL_VERSION_STRING));
    for (size_t i = 0; i < CONTENDERS; i++) {
        qsort(cycles[i], TURNS, sizeof(double), compare);
        printf(", \"%s\": %.1f", contenders[i].name, cycles[i][TURNS / 2]);
    }
    printf("}\n");
    return 0;
}

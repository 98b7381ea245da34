/* Runs the target that FUZZ_TARGET names, and says how many inputs it accepted. */
#include "fuzz.h"

#include <dlfcn.h>

#include "cofferdam/sha256.h"

enum { WINDOW = 8, LONGEST_KEY = 900 };

bool stubbed;
static bool (*target)(uint8_t *bytes, size_t size);
static unsigned long accepted;

/* The address sanitizer stays, so that a parser which hashes past its input is caught. */
__attribute__((no_sanitize("undefined", "coverage"))) void
mix(void *out, size_t out_length, uint64_t start, const uint8_t *in, size_t length) {
    uint64_t word;
    for (size_t i = 0; i < length; i += sizeof word) {
        memcpy(&word, in + i, sizeof word);
        start = (start ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        start ^= start >> 29;
    }
    for (size_t i = 0; i < out_length; i += sizeof word) {
        word = start * (2 * i + 1);
        memcpy((uint8_t *)out + i, &word, sizeof word);
    }
}

STUB(void, cofferdam_sha256_compress, (state, block), uint32_t state[8], const uint8_t *block) {
    mix(state, COFFERDAM_SHA256_BYTES, (uint64_t)state[0] << 32 | state[1], block,
        COFFERDAM_SHA256_BLOCK_BYTES);
}

bool reseal(uint8_t *bytes, size_t size) {
    if (size < FORMAT_HEADER_BYTES + FORMAT_CHECKSUM_BYTES || bytes[size - 1] == 0) {
        return false;
    }
    char type[FORMAT_TYPE_BYTES];
    memcpy(type, bytes, sizeof type);
    cofferdam_format_seal(bytes, size, type, bytes[FORMAT_TYPE_BYTES]);
    return true;
}

void add_seed(buffer first, buffer second) {
    static unsigned count;
    char path[FILENAME_MAX];
    CHECK(snprintf(path, sizeof path, "%s/seed-%u", getenv("FUZZ_CORPUS"), count++) > 0);
    FILE *file = fopen(path, "wb");
    CHECK(file != NULL && fwrite(first.bytes, 1, first.length, file) == first.length);
    CHECK(fwrite(second.bytes, 1, second.length, file) == second.length && fclose(file) == 0);
}

static void *function_named(const char *prefix) {
    char name[64];
    CHECK(snprintf(name, sizeof name, "%s%s", prefix, getenv("FUZZ_TARGET")) < (int)sizeof name);
    return dlsym(dlopen(NULL, RTLD_NOW), name);
}

static void report(void) {
    (void)fprintf(stderr, "accepted inputs: %lu\n", accepted);
}

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): LLVM's name */
void __llvm_profile_reset_counters(void);

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    (void)count, (void)arguments;
    stubbed = getenv("FUZZ_STUBBED") != NULL;
    target = (bool (*)(uint8_t *, size_t))function_named("fuzz_");
    void (*set_up)(void) = (void (*)(void))function_named("set_up_");
    CHECK(target != NULL && atexit(report) == 0);
    if (set_up != NULL) {
        set_up();
    }
    /* Only what the inputs reach counts as covered. */
    __llvm_profile_reset_counters();
    return 0;
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

/* Most of libFuzzer's mutations change the length, which no key survives. These keep it. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    if (size < WINDOW || size > LONGEST_KEY || seed % 4 == 0) {
        return LLVMFuzzerMutate(data, size, most);
    }
    LLVMFuzzerMutate(data + seed / 4 % (size - WINDOW + 1), WINDOW, WINDOW);
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *copy = malloc(size);
    CHECK(copy != NULL);
    accepted += target(memcpy(copy, data, size), size);
    free(copy);
    return 0;
}

/* A planted fault: a parser that trusts a length byte behind its checksum. */
TARGET(planted_overread) {
    reseal(bytes, size);
    return cofferdam_format_check(bytes, size, "CDmp", 1) && bytes[bytes[FORMAT_HEADER_BYTES]];
}

/* The files of tests/fixtures/merkle. The tests run there. */
#ifndef COFFERDAM_TESTS_MERKLE_FIXTURES_H
#define COFFERDAM_TESTS_MERKLE_FIXTURES_H

#include "check.h"

typedef struct {
    uint8_t *bytes;
    size_t length;
} buffer;

static const uint8_t abc[3] = {'a', 'b', 'c'};

/* Exactly that long, so that the sanitizer sees any access past it. */
static inline buffer allocate(size_t length) {
    CHECK(length > 0);
    buffer b = {calloc(length, 1), length};
    CHECK(b.bytes != NULL);
    return b;
}

static inline buffer fixture(const char *name, const char *kind) {
    char path[FILENAME_MAX];
    CHECK(snprintf(path, sizeof path, "%s-%s.bin", name, kind) < (int)sizeof path);
    FILE *file = fopen(path, "rb");
    CHECK(file != NULL && fseek(file, 0, SEEK_END) == 0);
    buffer b = allocate((size_t)ftell(file));
    CHECK(fseek(file, 0, SEEK_SET) == 0 && fread(b.bytes, 1, b.length, file) == b.length);
    CHECK(fclose(file) == 0);
    return b;
}

#endif

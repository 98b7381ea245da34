/* What the fuzz targets share. c.long.test.ts lists them, and runs them in tests/fixtures. */
#ifndef COFFERDAM_TESTS_FUZZ_H
#define COFFERDAM_TESTS_FUZZ_H

#include "../native/merkle/fixtures.h"
#include "common/format.h"

/*
 * A target is a function fuzz_<name>, and perhaps a set_up_<name> that runs first. It gets a copy
 * of the input, of exactly its size, and returns whether that got past the parser.
 */
#define TARGET(name) bool fuzz_##name(uint8_t *bytes, size_t size)

/* Whether this run has stubs in place of the hashes and the groups. */
extern bool stubbed;

/* Starts the body of a function that stands in for `name` while `stubbed` is set. */
#define STUB(type, name, arguments, ...)                                                           \
    type __real_##name(__VA_ARGS__);                                                               \
    static type stub_##name(__VA_ARGS__);                                                          \
    type __wrap_##name(__VA_ARGS__) {                                                              \
        return stubbed ? stub_##name arguments : __real_##name arguments;                          \
    }                                                                                              \
    static type stub_##name(__VA_ARGS__)

/* Stands in for a hash. Lengths are multiples of 8. Any change to one word of `in` changes `out`.
 */
void mix(void *out, size_t out_length, uint64_t start, const uint8_t *in, size_t length);

/* Gives a mutated envelope a right checksum, unless its last byte is 0. Returns whether it did. */
bool reseal(uint8_t *bytes, size_t size);

/* Adds an input to the corpus, during set-up. */
void add_seed(buffer first, buffer second);

static inline bool same(const void *a, const void *b, size_t length) {
    return memcmp(a, b, length) == 0;
}

static inline bool holds(buffer b, const uint8_t *bytes, size_t size) {
    return b.length == size && same(b.bytes, bytes, size);
}

#endif

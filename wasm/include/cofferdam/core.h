/*
 * What every scheme's header shares, and the rules that hold for all of them:
 *
 * - Nothing allocates or does I/O. You provide the memory for every context: the struct that holds
 *   a key, a stream or a signer. Its size is a compile-time constant, and its fields are private.
 * - In a call's arguments, outputs come first, then contexts, then inputs. No pointer may be NULL,
 *   unless its length is 0. An output may not overlap an input.
 * - A call that can fail returns a cofferdam_status. On failure its outputs hold nothing usable,
 *   and the key is as it was.
 * - A verify call returns true for a valid tag or signature, and false for anything else.
 * - No branch or address depends on a secret, except in functions whose names end in _var.
 * - The Cortex-M assembly borrows r9, so an interrupt handler cannot rely on its value.
 * - Wipe a context that holds a secret with cofferdam_wipe once you are done with it.
 */
#ifndef COFFERDAM_CORE_H
#define COFFERDAM_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Why a call failed. These are the same codes as CofferdamError's in TypeScript. */
typedef enum {
    COFFERDAM_OK = 0,
    COFFERDAM_INVALID_ARGUMENT = 1,
    COFFERDAM_INVALID_ENCODING = 2,
    COFFERDAM_DESTROYED = 3,
    COFFERDAM_LIMIT_EXCEEDED = 4,
    COFFERDAM_KEY_EXHAUSTED = 5,
    COFFERDAM_OUT_OF_ORDER = 6,
    COFFERDAM_ALREADY_APPLIED = 7,
    COFFERDAM_STORE_EMPTY = 8,
    COFFERDAM_STORE_NOT_EMPTY = 9,
    COFFERDAM_STORE_STALE = 10,
    COFFERDAM_STORE_FAILED = 11,
    COFFERDAM_RANDOM_FAILED = 12
} cofferdam_status;

/*
 * Your source of uniformly random, secret bytes. `fill` must return true only if it wrote all
 * `length` of them. It is passed `context`, which is yours to choose.
 */
typedef struct {
    bool (*fill)(void *context, uint8_t *out, size_t length);
    void *context;
} cofferdam_random;

/* Sets memory to zero, in a way that the compiler does not remove. */
void cofferdam_wipe(void *memory, size_t length);

#ifdef __cplusplus
}
#endif

#endif

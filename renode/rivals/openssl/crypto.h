/*
 * Stands in for OpenSSL's header of this name, which needs a configured build of the whole library.
 * The MACs take only these from it, and the measured code never allocates.
 */
#ifndef RIVALS_OPENSSL_CRYPTO_H
#define RIVALS_OPENSSL_CRYPTO_H

#include <string.h>

#include "common/ct.h"

#define OPENSSL_cleanse(memory, length) memset(memory, 0, length)
#define CRYPTO_memcmp(a, b, length) (!cofferdam_ct_equal(a, b, length))
#define OPENSSL_malloc(length) NULL
#define OPENSSL_clear_free(memory, length)

#endif

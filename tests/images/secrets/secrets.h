/* Stands in for tests/constant-time/valgrind/secrets.h in firmware whose secrets the check varies.
 */
#ifndef COFFERDAM_TESTS_SECRETS_H
#define COFFERDAM_TESTS_SECRETS_H

#include <stdlib.h>
#include <string.h>

#include "host.h"

#define CHECK host_require
#define check_secret(memory, length) ((void)(memory), (void)(length))

void fill_secret(uint8_t *out, size_t length);

/* driver.c has the image's main. */
#define main use_secrets

#endif

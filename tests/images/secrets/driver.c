/* Input: the program's argument, in 16 bytes that end with a zero; then the first secrets. */
#include "secrets.h"

#ifndef SECRET_BYTES
#define SECRET_BYTES 32
#endif

/* What the check varies. A program that needs more bytes gets these again. */
uint8_t secrets[SECRET_BYTES];

void fill_secret(uint8_t *out, size_t length) {
    static size_t used;
    for (size_t i = 0; i < length; i++)
        out[i] = secrets[used++ % SECRET_BYTES];
#ifdef DISTINCT_DRAWS
    /* A link refuses two equal keys, which a secret of all zeros would give it. */
    static uint8_t draws;
    out[0] ^= draws++;
#endif
}

/* The program's own main, with or without parameters. */
int use_secrets();

#undef main
int main(void) {
    static char argument[16];
    char *arguments[] = {"", argument};
    host_read(argument, sizeof argument);
    host_read(secrets, sizeof secrets);
    return use_secrets(2, arguments);
}

/* Prints, for each of six generated headers, whether standard input signs the first argument. */
#include <stdio.h>
#include <string.h>

#include "aes.h"
#include "levels.h"
#include "multi.h"
#include "shake.h"
#include "single.h"
#include "tree.h"

int main(int argc, char **argv) {
    static uint8_t signature[16384];
    size_t length = fread(signature, 1, sizeof signature, stdin);
    const char *message = argv[argc - 1];
    cofferdam_status (*const imports[])(cofferdam_merkle_public_key *) = {
        single_import, multi_import, shake_import, aes_import};
    for (size_t i = 0; i < sizeof imports / sizeof *imports; i++) {
        cofferdam_merkle_public_key key;
        if (imports[i](&key) != COFFERDAM_OK) {
            return 1;
        }
        printf("%d", cofferdam_merkle_verify(&key, (const uint8_t *)message, strlen(message),
                                             signature, length));
    }
    cofferdam_lms_public_key lms[2];
    if (tree_import(&lms[0]) != COFFERDAM_OK || levels_import(&lms[1]) != COFFERDAM_OK) {
        return 1;
    }
    for (size_t i = 0; i < 2; i++) {
        printf("%d", cofferdam_lms_verify(&lms[i], (const uint8_t *)message, strlen(message),
                                          signature, length));
    }
    return 0;
}

/* Input: messages, each after its length. Output: each one's digest, at each of four alignments. */
#include <string.h>

#include "cofferdam/sha256.h"
#include "host.h"

int main(void) {
    static _Alignas(4) uint8_t message[256], shifted[sizeof message + 3];
    while (host_remaining() > 0) {
        size_t length = host_read_sized(message, sizeof message);
        for (size_t offset = 0; offset < 4; offset++) {
            uint8_t digest[COFFERDAM_SHA256_BYTES];
            memcpy(shifted + offset, message, length);
            cofferdam_sha256(digest, shifted + offset, length);
            host_write(digest, sizeof digest);
        }
    }
    return 0;
}

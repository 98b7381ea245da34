/*
 * The least firmware that `npm run cycles` can price: it calls the function of interest, and then
 * waits for ever. It sets up no clock and no peripheral. See docs/measure-firmware.md.
 */
#include <stddef.h>
#include <stdint.h>

/* noipa keeps each function whole and under its own name, and its calls in place. */
__attribute__((noipa)) static uint32_t crc_byte(uint32_t crc, uint8_t byte) {
    crc ^= byte;
    for (int bit = 0; bit < 8; bit++)
        crc = (crc >> 1) ^ (0xEDB88320 & -(crc & 1));
    return crc;
}

__attribute__((noipa)) uint32_t checksum(const uint8_t *bytes, size_t length) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < length; i++)
        crc = crc_byte(crc, bytes[i]);
    return ~crc;
}

int main(void) {
    static const uint8_t message[256] = {1, 2, 3};
    checksum(message, 16);
    checksum(message, sizeof message);
    return 0;
}

/*
 * A small firmware to try the commands on. It calls the functions of interest, and sets up no clock
 * and no peripheral. See docs/measure-firmware.md.
 */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The secrets are in RAM, where the checks can change them. */
uint8_t message[256] = {1, 2, 3};
uint8_t pin[4] = {4, 4, 7, 1};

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

/* This leaks on purpose: it stops at the first wrong digit. */
__attribute__((noipa)) bool is_pin(const uint8_t guess[sizeof pin]) {
    for (size_t i = 0; i < sizeof pin; i++)
        if (guess[i] != pin[i])
            return false;
    return true;
}

int main(void) {
    is_pin((const uint8_t[]){4, 4, 0, 0});
    checksum(message, 16);
    checksum(message, sizeof message);
    return 0;
}

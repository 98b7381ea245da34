/*
 * Input: a key, then the length and the bytes of a message of whole blocks.
 * Output: its hash.
 */
#include "fields/tables.h"
#include "host.h"

static element blocks[7168 / sizeof(element)];

int main(void) {
    element key, sum = {0};
    host_read(&key, sizeof key);
    field_build_tables(&key);
    field_hash_var(&sum, blocks, host_read_sized(blocks, sizeof blocks) / sizeof(element));
    host_write(&sum, sizeof sum);
    return 0;
}

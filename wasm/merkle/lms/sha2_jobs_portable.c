#include "merkle/lms/signing.h"

void cofferdam_lms_sha2_run(const lms_batch *batch) {
    cofferdam_lms_run(batch);
}

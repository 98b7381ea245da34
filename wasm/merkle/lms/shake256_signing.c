#include "merkle/lms/signing.h"

LMS_SIGNING(cofferdam_lms_shake256_signing, COFFERDAM_LMS_SHAKE256, cofferdam_merkle_shake256,
            .hash = &cofferdam_lms_shake256, .is_hss = false, .run = cofferdam_lms_run);
LMS_SIGNING(cofferdam_hss_shake256_signing, COFFERDAM_HSS_SHAKE256, cofferdam_merkle_shake256,
            .hash = &cofferdam_lms_shake256, .is_hss = true, .run = cofferdam_lms_run);

#include "merkle/lms/signing.h"

LMS_SIGNING(cofferdam_lms_sha2_signing, COFFERDAM_LMS_SHA2, cofferdam_merkle_sha2,
            .hash = &cofferdam_lms_sha2, .is_hss = false, .run = cofferdam_lms_sha2_run);
LMS_SIGNING(cofferdam_hss_sha2_signing, COFFERDAM_HSS_SHA2, cofferdam_merkle_sha2,
            .hash = &cofferdam_lms_sha2, .is_hss = true, .run = cofferdam_lms_sha2_run);

#include "merkle/xmss/xmss.h"

const cofferdam_merkle_scheme cofferdam_xmss_shake256 = {
    .code = COFFERDAM_XMSS_SHAKE256,
    .family = &cofferdam_xmss_family,
    .hash = &cofferdam_merkle_shake256,
    .run_xmss = cofferdam_xmss_run,
};

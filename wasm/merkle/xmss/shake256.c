#include "merkle/xmss/xmss.h"

static const struct xmss_hash shake256 = {cofferdam_xmss_start_mask, cofferdam_xmss_run};

const cofferdam_merkle_scheme cofferdam_xmss_shake256 = {
    .code = COFFERDAM_XMSS_SHAKE256,
    .family = &cofferdam_xmss_family,
    .hash = &cofferdam_merkle_shake256,
    .xmss = &shake256,
};

#include "merkle/xmss/xmss.h"

const cofferdam_merkle_signing cofferdam_xmss_shake256_signing =
    XMSS_SIGNING(cofferdam_xmss_shake256);

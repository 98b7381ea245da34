#include "merkle/xmss/xmss.h"

const cofferdam_merkle_signing cofferdam_xmss_sha2_signing = XMSS_SIGNING(cofferdam_xmss_sha2);

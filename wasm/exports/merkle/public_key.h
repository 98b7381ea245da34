#ifndef COFFERDAM_EXPORTS_MERKLE_PUBLIC_KEY_H
#define COFFERDAM_EXPORTS_MERKLE_PUBLIC_KEY_H

#include "merkle/scheme.h"

/* Each module that links public_key.c defines this, for the families that it carries. */
const cofferdam_merkle_scheme *scheme_for(unsigned code);

#endif

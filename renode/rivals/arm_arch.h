/* Stands in for OpenSSL's header of this name, which takes every ARMv7 core to have NEON code. */
#define __ARM_ARCH__ 7
#define __ARM_MAX_ARCH__ 0

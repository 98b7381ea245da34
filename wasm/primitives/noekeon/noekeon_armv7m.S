/*
 * Noekeon for the Cortex-M4, in 26 instructions a round. It is unrolled, except under
 * COFFERDAM_MAC611_SMALL. No branch or address depends on the key or the data.
 *
 * The state is x0 to x3, since the assembler has its own a1 to a3.
 *
 * Three changes to the definition make the rotations, the swap and the NOTs free:
 * - The key is added before Theta, not in its middle. Theta then adds mix(k0 ^ k2) too much to x1
 *   and x3, so k1 and k3 get that much beforehand.
 * - Pi1 and Pi2 never run. Gamma rotates each operand into line with the register that it updates.
 * - Gamma leaves x2 inverted, and x0 and x3 in each other's registers, rotated by two bits. The
 *   next key addition puts all three right.
 */
#include "common/thumb.h"
#include "primitives/noekeon/noekeon.h"

block .req r0
x0    .req r2
x1    .req r3
x2    .req r4
x3    .req r5
k0    .req r6
k1    .req r7
k2    .req r8
k3    .req r9
t     .req r12
u     .req lr

/* Adds mix(x ^ y) to p and q. */
.macro half_theta x, y, p, q
    eor   t, \x, \y
    eor   u, t, t, ror #24
    eor   t, u, t, ror #8
    eor   \p, t
    eor   \q, t
.endm

.macro add_key_and_theta constant
    eor   t, k0, x3, ror #30
    eor   x3, k3, x0, ror #2
    eor   x0, t, \constant
    eor   x1, k1
    eor   x2, k2
    half_theta x0, x2, x1, x3
    half_theta x1, x3, x0, x2
.endm

/* Gamma's inputs are x0, and x1, x2 and x3 rotated left by 1, 5 and 2. */
.macro gamma
    orr   t, x2, x3, ror #3
    eor   x1, x1, t, ror #28        @ x1 ^= ~(x2 | x3), left inverted
    bic   t, x2, x1, ror #4
    eor   x0, x0, t, ror #27        @ x0 ^= x1 & x2
    eor   x2, x2, x0, ror #5
    eor   x2, x2, x1, ror #4
    eor   x2, x2, x3, ror #3        @ x2 ^= x0 ^ x1 ^ x3, inverted as x1 is
    orn   t, x0, x2, ror #27        @ from here, x0 and x3 have swapped roles
    eor   x1, x1, t, ror #1         @ upright again
    bic   t, x1, x2, ror #28
    eor   x3, x3, t, ror #1
.endm

function cofferdam_noekeon_encrypt
    push  {r4-r9, lr}
    ldm   r1, {k0, k1, k2, k3}
    half_theta k0, k2, k1, k3
    mvn   k2, k2

    /* Put the block in the form that Gamma leaves. */
    ldm   block, {x0, x1, x2, x3}
    ror   t, x3, #30
    ror   x3, x0, #2
    mov   x0, t
    mvn   x2, x2

#ifdef COFFERDAM_MAC611_SMALL
    adr   r1, constants
    b     2f
    .balign 4
1:  gamma
2:  ldrb  u, [r1], #1
    cmp   u, #NOEKEON_LAST_CONSTANT
    add_key_and_theta u
    bne   1b
#else
  .irp constant, NOEKEON_ROUND_CONSTANTS
    add_key_and_theta #\constant
    gamma
  .endr
    add_key_and_theta #NOEKEON_LAST_CONSTANT
#endif

    stm   block, {x0, x1, x2, x3}
    pop   {r4-r9, pc}

#ifdef COFFERDAM_MAC611_SMALL
    .balign 4
constants:
    .byte NOEKEON_ROUND_CONSTANTS, NOEKEON_LAST_CONSTANT
#endif
end_function cofferdam_noekeon_encrypt

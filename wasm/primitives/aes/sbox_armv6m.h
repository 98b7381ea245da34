/*
 * The S-box, from eight planes on the stack at `inputs` to eight at `outputs`. It overwrites r0 to
 * r12, and SPILL_BYTES of the stack from `spills`.
 *
 * It is the circuit of sbox.h, without the constant. Each line names the value that it makes or
 * moves: s and o are the input and output planes, a, b, p and q are as in sbox.h, l is `linear`,
 * m a product for the norm n, i the inverse, and x_0 or u a partial result. A search chose the
 * order of the gates, and which values to compute again where storing them would cost more.
 */
#ifndef COFFERDAM_AES_SBOX_ARMV6M_H
#define COFFERDAM_AES_SBOX_ARMV6M_H
/* clang-format off */

.equ SPILL_BYTES, 44

.macro substitute
    ldr   r0, [sp, #inputs + 24]    @ s6
    ldr   r1, [sp, #inputs + 20]    @ s5
    eors  r1, r0                    @ pair
    ldr   r2, [sp, #inputs + 0]     @ s0
    eors  r1, r2                    @ a4
    str   r1, [sp, #spills + 24]    @ a4
    ldr   r3, [sp, #inputs + 28]    @ s7
    movs  r4, r1                    @ a4
    eors  r4, r3                    @ b5
    mov   r9, r4                    @ b5
    ldr   r5, [sp, #inputs + 8]     @ s2
    eors  r3, r5                    @ b8
    str   r3, [sp, #spills + 16]    @ b8
    ldr   r6, [sp, #inputs + 16]    @ s4
    eors  r6, r5                    @ b7
    str   r6, [sp, #spills + 8]     @ b7
    eors  r3, r6                    @ b6
    str   r3, [sp, #spills + 0]     @ b6
    ldr   r7, [sp, #inputs + 4]     @ s1
    eors  r7, r1                    @ b4
    mov   r10, r7                   @ b4
    eors  r7, r4                    @ b3
    mov   r12, r7                   @ b3
    eors  r7, r6                    @ b0
    str   r7, [sp, #spills + 32]    @ b0
    ldr   r6, [sp, #inputs + 12]    @ s3
    eors  r6, r7                    @ shared
    eors  r5, r6                    @ a0
    mov   r11, r5                   @ a0
    eors  r6, r0                    @ l0
    eors  r4, r3                    @ b2
    mov   r8, r4                    @ b2
    movs  r0, r2                    @ s0
    ands  r0, r4                    @ m2
    eors  r4, r7                    @ b1
    str   r4, [sp, #spills + 36]    @ b1
    eors  r2, r5                    @ a1
    eors  r1, r2                    @ a8
    str   r1, [sp, #spills + 20]    @ a8
    ands  r7, r5                    @ m0
    ands  r2, r4                    @ m1
    eors  r2, r7                    @ n0_0
    eors  r0, r7                    @ n1_0
    movs  r7, r6                    @ l0
    eors  r7, r3                    @ a6
    str   r7, [sp, #spills + 4]     @ a6
    ands  r3, r7                    @ m6
    eors  r7, r1                    @ a7
    str   r7, [sp, #spills + 12]    @ a7
    eors  r5, r7                    @ a3
    ldr   r4, [sp, #spills + 8]     @ b7
    ands  r7, r4                    @ m7
    eors  r7, r3                    @ even
    eors  r2, r7                    @ n0_1
    eors  r2, r6                    @ n0
    ldr   r6, [sp, #spills + 16]    @ b8
    movs  r4, r1                    @ a8
    eors  r4, r6                    @ l1
    ands  r6, r1                    @ m8
    eors  r6, r3                    @ odd
    eors  r0, r6                    @ n1_1
    eors  r0, r4                    @ n1
    mov   r4, r12                   @ b3
    ands  r4, r5                    @ m3
    ldr   r3, [sp, #spills + 24]    @ a4
    mov   r1, r10                   @ b4
    ands  r1, r3                    @ m4
    eors  r1, r4                    @ n2_0
    eors  r1, r7                    @ n2_1
    mov   r7, r12                   @ b3
    eors  r7, r5                    @ l2
    eors  r1, r7                    @ n2
    eors  r3, r5                    @ a5
    mov   r7, r9                    @ b5
    ands  r7, r3                    @ m5
    eors  r7, r4                    @ n3_0
    movs  r4, r2                    @ n0
    ands  r4, r1                    @ cross
    eors  r7, r6                    @ n3_1
    ldr   r6, [sp, #inputs + 28]    @ s7
    eors  r6, r5                    @ l3
    eors  r7, r6                    @ n3
    movs  r6, r1                    @ n2
    eors  r6, r7                    @ n23
    eors  r4, r0                    @ u2
    ands  r6, r4                    @ u3
    eors  r4, r0                    @ cross
    eors  r4, r7                    @ mixed
    eors  r6, r7                    @ i2
    eors  r4, r6                    @ u4
    ands  r7, r4                    @ low
    eors  r2, r0                    @ n01
    eors  r1, r7                    @ i1_0
    eors  r4, r6                    @ mixed
    eors  r7, r4                    @ u5
    ands  r4, r2                    @ u1
    eors  r4, r0                    @ i5
    mov   r0, r8                    @ b2
    ands  r0, r6                    @ q2
    str   r0, [sp, #spills + 40]    @ q2
    eors  r1, r6                    @ i1
    mov   r8, r1                    @ i1
    eors  r1, r6                    @ i0
    str   r1, [sp, #spills + 28]    @ i0
    ands  r7, r4                    @ u6
    mov   r0, r9                    @ b5
    ands  r0, r4                    @ q5
    mov   r9, r0                    @ q5
    ands  r3, r4                    @ p5
    eors  r7, r2                    @ i4
    mov   r2, r10                   @ b4
    ands  r2, r7                    @ q4
    eors  r2, r3                    @ p5q4
    mov   r0, r11                   @ a0
    ands  r0, r1                    @ p0
    ldr   r1, [sp, #inputs + 0]     @ s0
    ands  r1, r6                    @ p2
    eors  r6, r4                    @ i6
    eors  r4, r7                    @ i3
    eors  r3, r1                    @ o3_0
    mov   r11, r3                   @ o3_0
    mov   r3, r12                   @ b3
    ands  r3, r4                    @ q3
    eors  r1, r3                    @ lowest_0
    ands  r4, r5                    @ p3
    eors  r0, r4                    @ p03
    mov   r10, r0                   @ p03
    eors  r3, r2                    @ o1_0
    mov   r12, r3                   @ o1_0
    ldr   r5, [sp, #spills + 0]     @ b6
    ands  r5, r6                    @ q6
    eors  r1, r0                    @ lowest
    ldr   r0, [sp, #spills + 4]     @ a6
    ands  r0, r6                    @ p6
    mov   r3, r8                    @ i1
    eors  r3, r7                    @ i8
    eors  r6, r3                    @ i7
    eors  r4, r0                    @ p367_0
    ldr   r0, [sp, #spills + 8]     @ b7
    ands  r0, r6                    @ q7
    eors  r5, r0                    @ q67
    eors  r2, r5                    @ o0_0
    eors  r2, r1                    @ o0
    str   r2, [sp, #outputs + 0]    @ o0
    ldr   r2, [sp, #spills + 12]    @ a7
    ands  r6, r2                    @ p7
    mov   r2, r9                    @ q5
    eors  r1, r2                    @ outer_0
    ldr   r2, [sp, #spills + 16]    @ b8
    ands  r2, r3                    @ q8
    eors  r4, r6                    @ p367
    eors  r0, r2                    @ o5_0
    ldr   r2, [sp, #spills + 20]    @ a8
    ands  r3, r2                    @ p8
    eors  r6, r3                    @ lower_0
    ldr   r3, [sp, #spills + 24]    @ a4
    ands  r7, r3                    @ p4
    eors  r5, r7                    @ common
    eors  r7, r4                    @ p3467
    eors  r0, r7                    @ o5_1
    eors  r6, r5                    @ lower
    eors  r1, r6                    @ outer
    eors  r0, r1                    @ o5
    str   r0, [sp, #outputs + 20]   @ o5
    mov   r0, r8                    @ i1
    eors  r2, r3                    @ a1
    ands  r2, r0                    @ p1
    mov   r3, r12                   @ o1_0
    eors  r6, r3                    @ o1
    str   r6, [sp, #outputs + 4]    @ o1
    ldr   r3, [sp, #spills + 28]    @ i0
    ldr   r6, [sp, #spills + 32]    @ b0
    ands  r3, r6                    @ q0
    ldr   r6, [sp, #spills + 36]    @ b1
    ands  r0, r6                    @ q1
    eors  r3, r0                    @ upper_0
    ldr   r6, [sp, #spills + 40]    @ q2
    eors  r0, r6                    @ o2_0
    eors  r0, r1                    @ o2
    str   r0, [sp, #outputs + 8]    @ o2
    eors  r3, r5                    @ upper
    eors  r4, r3                    @ o7
    str   r4, [sp, #outputs + 28]   @ o7
    eors  r2, r3                    @ middle
    mov   r6, r11                   @ o3_0
    eors  r6, r2                    @ o3
    str   r6, [sp, #outputs + 12]   @ o3
    mov   r3, r10                   @ p03
    eors  r2, r3                    @ o4
    str   r2, [sp, #outputs + 16]   @ o4
    eors  r7, r2                    @ o6
    str   r7, [sp, #outputs + 24]   @ o6
.endm

#endif

/*
 * The S-box on the planes in r0 to r7, in place. It overwrites r8 to r12 and lr, and SPILL_BYTES of
 * the stack from `spills`.
 *
 * It is the circuit of sbox.h, without the constant. Each line names the value that it makes or
 * moves: s and o are the input and output planes, a, b, p and q are as in sbox.h, l is `linear`,
 * m a product for the norm n, i the inverse, and x_0 or u a partial result. A search chose the
 * order of the gates, and which values to compute again where storing them would cost more.
 */
#ifndef COFFERDAM_AES_SBOX_ARMV7M_H
#define COFFERDAM_AES_SBOX_ARMV7M_H
/* clang-format off */

.equ SPILL_BYTES, 28

.macro substitute
    eor   r8, r6, r5                @ pair
    eor   r9, r4, r2                @ b7
    str.w r9, [sp, #spills + 0]     @ b7
    eor   r10, r7, r1               @ b3
    eor   r11, r10, r9              @ b0
    str.w r11, [sp, #spills + 8]    @ b0
    eor   r12, r3, r11              @ shared
    eor   lr, r12, r6               @ l0
    eor   r6, r8, r0                @ a4
    eor   r3, r12, r2               @ a0
    str.w r3, [sp, #spills + 4]     @ a0
    eor   r5, r3, r0                @ a1
    str.w r5, [sp, #spills + 20]    @ a1
    eor   r1, r6, r1                @ b4
    eor   r2, r7, r2                @ b8
    eor   r12, r1, r2               @ b1
    and   r5, r5, r12               @ m1
    and   r12, r3, r11              @ m0
    eor   r11, r7, r4               @ b6
    eor   r5, r5, r12               @ n0_0
    eor   r4, r6, r4                @ b2
    str.w r4, [sp, #spills + 12]    @ b2
    eor   r7, lr, r11               @ a6
    and   r6, r6, r1                @ m4
    and   r4, r0, r4                @ m2
    eor   r4, r4, r12               @ n1_0
    and   r12, r7, r11              @ m6
    eor   r11, r3, r8               @ a8
    eor   r3, r11, r7               @ a7
    and   r9, r3, r9                @ m7
    eor   r8, r8, r7                @ a3
    eor   r0, r0, r7                @ a5
    eor   r9, r9, r12               @ even
    eor   r5, r5, r9                @ n0_1
    eor   r5, r5, lr                @ n0
    and   lr, r11, r2               @ m8
    eor   r12, lr, r12              @ odd
    eor   r4, r4, r12               @ n1_1
    eor   lr, r11, r2               @ l1
    eor   r4, r4, lr                @ n1
    and   lr, r8, r10               @ m3
    eor   r6, r6, lr                @ n2_0
    eor   r9, r6, r9                @ n2_1
    eor   r6, r1, r10               @ b5
    and   r11, r0, r6               @ m5
    eor   r11, r11, lr              @ n3_0
    eor   lr, r11, r12              @ n3_1
    eor   r11, r10, r8              @ l2
    eor   r12, r0, r6               @ l3
    eor   r12, lr, r12              @ n3
    eor   r9, r9, r11               @ n2
    and   lr, r5, r9                @ cross
    eor   r11, r9, r12              @ n23
    eor   r6, r4, lr                @ u2
    and   r11, r11, r6              @ u3
    eor   lr, r12, lr               @ mixed
    eor   r11, r11, r12             @ i2
    eor   r6, lr, r11               @ u4
    eor   r5, r5, r4                @ n01
    and   r12, r12, r6              @ low
    and   r6, r5, lr                @ u1
    eor   r4, r6, r4                @ i5
    eor   lr, lr, r12               @ u5
    and   lr, r4, lr                @ u6
    eor   r5, lr, r5                @ i4
    eor   lr, r8, r0                @ a4
    and   lr, r5, lr                @ p4
    eor   r9, r12, r9               @ i1_0
    eor   r12, r1, r10              @ b5
    and   r12, r4, r12              @ q5
    str.w r12, [sp, #spills + 16]   @ q5
    and   r1, r5, r1                @ q4
    eor   r6, r4, r5                @ i3
    and   r8, r6, r8                @ p3
    eor   r12, r0, r7               @ s0
    and   r12, r11, r12             @ p2
    eor   r9, r9, r11               @ i1
    and   r0, r4, r0                @ p5
    eor   r1, r0, r1                @ p5q4
    and   r6, r6, r10               @ q3
    eor   r4, r4, r11               @ i6
    eor   r0, r12, r0               @ o3_0
    str.w r0, [sp, #spills + 24]    @ o3_0
    eor   r5, r5, r9                @ i8
    and   r10, r4, r7               @ p6
    eor   r7, r3, r7                @ a8
    and   r7, r5, r7                @ p8
    eor   r0, r4, r5                @ i7
    eor   r10, r8, r10              @ p367_0
    and   r3, r0, r3                @ p7
    eor   r7, r3, r7                @ lower_0
    and   r5, r5, r2                @ q8
    eor   r10, r10, r3              @ p367
    ldr.w r3, [sp, #spills + 0]     @ b7
    and   r0, r0, r3                @ q7
    eor   r5, r0, r5                @ o5_0
    eor   r3, r2, r3                @ b6
    and   r4, r4, r3                @ q6
    eor   r3, r12, r6               @ lowest_0
    eor   r12, r4, r0               @ q67
    eor   r4, r11, r9               @ i0
    ldr.w r2, [sp, #spills + 4]     @ a0
    and   r2, r4, r2                @ p0
    eor   r0, r1, r12               @ o0_0
    eor   r12, lr, r12              @ common
    eor   r8, r2, r8                @ p03
    eor   r2, r3, r8                @ lowest
    eor   r0, r0, r2                @ o0
    eor   r1, r6, r1                @ o1_0
    eor   r3, r7, r12               @ lower
    eor   r1, r1, r3                @ o1
    ldr.w r7, [sp, #spills + 8]     @ b0
    and   r6, r4, r7                @ q0
    ldr.w r4, [sp, #spills + 12]    @ b2
    and   r11, r11, r4              @ q2
    eor   r4, r4, r7                @ b1
    and   r4, r9, r4                @ q1
    eor   r7, r6, r4                @ upper_0
    ldr.w r6, [sp, #spills + 16]    @ q5
    eor   r6, r2, r6                @ outer_0
    eor   r12, r7, r12              @ upper
    eor   r11, r4, r11              @ o2_0
    eor   lr, r10, lr               @ p3467
    ldr.w r7, [sp, #spills + 20]    @ a1
    and   r9, r9, r7                @ p1
    eor   r9, r9, r12               @ middle
    eor   r7, r6, r3                @ outer
    eor   r4, r5, lr                @ o5_1
    eor   r2, r11, r7               @ o2
    eor   r5, r4, r7                @ o5
    eor   r4, r8, r9                @ o4
    eor   r7, r10, r12              @ o7
    eor   r6, lr, r4                @ o6
    ldr.w r8, [sp, #spills + 24]    @ o3_0
    eor   r3, r9, r8                @ o3
.endm

#endif

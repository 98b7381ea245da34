/*
 * Turns protections off, to show what they are for. Only a program that is compiled with
 * COFFERDAM_PAIRING_SWITCHES has these: cofferdam/inspect, tests, and the power attacks' controls.
 */
#ifndef COFFERDAM_PAIRING_SWITCHES_H
#define COFFERDAM_PAIRING_SWITCHES_H

#include <stdbool.h>

#ifdef COFFERDAM_PAIRING_SWITCHES
typedef struct {
    bool no_refresh;         /* R is drawn, but the shares stay as they are */
    bool no_randomization;   /* each share enters its pairing in affine coordinates */
    bool no_line_factors;    /* all the lines of a pairing meet the same coordinates */
    bool no_point_blinding;  /* the lines follow from the public point */
    bool no_root_blinding;   /* the encoding tests x^3 + b itself for a root */
    bool joint_checksum;     /* keys are saved in version 1, with one SHA-256 over both shares */
    bool no_offset_blinding; /* R meets each share in the coordinates that the sampler gave it */
} cofferdam_switches;

/* All are false at first. */
extern cofferdam_switches cofferdam_pairing_switches;
#define SWITCHED(name) (cofferdam_pairing_switches.name)
#else
#define SWITCHED(name) false
#endif

#endif

/*
 * The Miller loop. It differs from mcl's in that the point of G1 stays projective, and is never
 * tested or inverted: each line is scaled by its z, which the final exponentiation removes. The
 * point of G2 is projective too, so that both can be blinded: see docs/leakage.md.
 */
#pragma once

#include "pairing/mcl/g2.hpp"
#include "pairing/mcl/gt.hpp"

namespace {

constexpr uint32_t miller_loop_count[] = {CURVE_MILLER_LOOP};

Fp2 squared(const Fp2 &a) {
    Fp2 out;
    Fp2::sqr(out, a);
    return out;
}

Fp2 tripled(const Fp2 &a) {
    return a + a + a;
}

/* By sums. On BLS12-381 mcl takes a product, whose known factor would give the point's blind away.
 */
Fp2 times_twist_b(const Fp2 &a) {
    Fp2 out;
    if (is_bls) {
        Fp2::mul_xi(out, a);
        cofferdam_fp_times_b(as_c(out.a), as_c(out.a));
        cofferdam_fp_times_b(as_c(out.b), as_c(out.b));
    } else {
        mcl::mul_twist_b(out, a);
    }
    return out;
}

/*
 * Walks the loop's lines in order. Each is an Fp6 (a, b, c) that stands for a z + b y + c x, up to
 * powers of w. They depend on the point of G2 alone.
 */
class Lines {
  public:
    explicit Lines(const G2 &q) : q(q), multiple(q) {}

    /* mcl's dblLineWithoutP halves, which branches. This leaves the point four times as large. */
    const Fp6 &tangent() {
        const Fp2 y_squared = squared(multiple.y);
        const Fp2 z_squared = squared(multiple.z);
        const Fp2 twice_yz = squared(multiple.y + multiple.z) - y_squared - z_squared;
        const Fp2 e = times_twist_b(tripled(z_squared));
        line.a = e - y_squared;
        line.b = -twice_yz;
        line.c = tripled(squared(multiple.x));

        const Fp2 three_e = tripled(e);
        const Fp2 twice_y_squared = y_squared + y_squared;
        multiple.x = (multiple.x + multiple.x) * multiple.y * (y_squared - three_e);
        multiple.y = squared(y_squared + three_e) - tripled(squared(e + e));
        multiple.z = (twice_y_squared + twice_y_squared) * twice_yz;
        return line;
    }

    const Fp6 &chord() {
        return chord_to(q);
    }

    /* On a BN curve, two more lines follow the loop. */
    const Fp6 &first_closing() {
        multiple = negated(multiple);
        return chord_to(psi(q));
    }

    const Fp6 &second_closing() {
        return chord_to(negated(psi(psi(q))));
    }

  private:
    /* mcl's addLineWithoutP, for a point whose z is not 1. */
    const Fp6 &chord_to(const G2 &point) {
        const Fp2 x = multiple.x * point.z;
        const Fp2 y = multiple.y * point.z;
        const Fp2 z = multiple.z * point.z;
        const Fp2 run = x - multiple.z * point.x;
        const Fp2 rise = y - multiple.z * point.y;
        line.a = rise * point.x - run * point.y;
        line.b = run * point.z;
        line.c = -(rise * point.z);

        const Fp2 run_squared = squared(run);
        const Fp2 run_cubed = run_squared * run;
        const Fp2 old_x = run_squared * x;
        const Fp2 new_x = squared(rise) * z + run_cubed - old_x - old_x;
        multiple.x = run * new_x;
        multiple.y = rise * (old_x - new_x) - run_cubed * y;
        multiple.z = run_cubed * z;
        return line;
    }

    const G2 &q;
    G2 multiple;
    Fp6 line;
};

/* Gives `sink` the steps of the loop: `square`, `multiply` by a line, and `conjugate` for u < 0. */
template <class Source, class Sink> void run_miller_loop(Source &&lines, Sink &&sink) {
    for_each_bit(miller_loop_count, [&](bool set) {
        sink.square();
        sink.multiply(lines.tangent());
        if (set) {
            sink.multiply(lines.chord());
        }
    });
    sink.conjugate();
    if (!is_bls) {
        sink.multiply(lines.first_closing());
        sink.multiply(lines.second_closing());
    }
}

/* Evaluates the lines at a secret point, and accumulates their product. */
class Product {
  public:
    Product(Fp12 &value, const cofferdam_g1 *p, const cofferdam_fp *seed)
        : value(value), p(p), rescales(seed != nullptr) {
        if (rescales) {
            factor = *seed;
        }
    }

    void square() {
        if (started) {
            Fp12::sqr(value, value);
        }
    }

    void multiply(const Fp6 &line) {
        if (rescales) {
            rescale();
        }
        Fp6 at_p;
        cofferdam_evaluate_line(as_c(at_p.a), as_c(line.a), p);
        if (started) {
            mcl::mulSparse(value, at_p);
        } else {
            mcl::convertFp6toFp12(value, at_p);
        }
        started = true;
    }

    void conjugate() {
        Fp12::unitaryInv(value, value);
    }

  private:
    /* The factor changes too, and by a sum: a square would be a product of one unknown alone. */
    void rescale() {
        cofferdam_g1_randomize(&multiple, p, &factor);
        cofferdam_fp_add(&factor, &factor, &multiple.z);
        p = &multiple;
    }

    Fp12 &value;
    const cofferdam_g1 *p;
    cofferdam_g1 multiple{};
    cofferdam_fp factor{};
    const bool rescales;
    bool started = false;
};

/* (x, y, 1) times the scale. The mask keeps the scale from meeting the known x and y. */
G2 blinded(const G2 &q, const cofferdam_g2_blind *blind) {
    const Fp2 &scale = as_mcl(&blind->scale);
    const Fp2 &mask = as_mcl(&blind->mask);
    const Fp2 excess = mask * scale;
    G2 out;
    out.x = (q.x + mask) * scale - excess;
    out.y = (q.y + mask) * scale - excess;
    out.z = scale;
    return out;
}

#if COFFERDAM_STORED_LINES

struct LineWriter {
    Fp6 *next;

    void square() {}
    void conjugate() {}

    void multiply(const Fp6 &line) {
        *next++ = line;
    }
};

struct StoredLines {
    const Fp6 *next;

    const Fp6 &tangent() {
        return *next++;
    }

    const Fp6 &chord() {
        return *next++;
    }

    const Fp6 &first_closing() {
        return *next++;
    }

    const Fp6 &second_closing() {
        return *next++;
    }
};

void prepare(cofferdam_g2_prepared *out, const G2 &q) {
    run_miller_loop(Lines(q), LineWriter{reinterpret_cast<Fp6 *>(out->lines)});
}

StoredLines lines_of(const cofferdam_g2_prepared *q) {
    return {reinterpret_cast<const Fp6 *>(q->lines)};
}

#else

void prepare(cofferdam_g2_prepared *out, const G2 &q) {
    as_mcl(&out->point) = q;
}

Lines lines_of(const cofferdam_g2_prepared *q) {
    return Lines(as_mcl(&q->point));
}

#endif

} // namespace

void cofferdam_g2_prepare(cofferdam_g2_prepared *out, const cofferdam_g2 *q,
                          const cofferdam_g2_blind *blind) {
    prepare(out, blind != nullptr ? blinded(as_mcl(q), blind) : as_mcl(q));
}

void cofferdam_pairing(cofferdam_gt *out, const cofferdam_g1 *p, const cofferdam_g2_prepared *q,
                       const cofferdam_fp *seed) {
    Fp12 &value = as_mcl(out);
    run_miller_loop(lines_of(q), Product(value, p, seed));
    mcl::mapToCyclotomic(value, value);
    if (is_bls) {
        mcl::expHardPartBLS12(value, value);
    } else {
        mcl::expHardPartBN(value, value);
    }
}

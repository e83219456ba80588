// The families that add lengths and squares, and carry equations between the ratios and the sums: sums.py.
#pragma once

#include "classes.h"
#include "known.h"

// Zero, where the value is no fraction with a small denominator.
struct Fraction {
    int64_t above = 0, below = 1;

    explicit Fraction(double value) {
        constexpr int64_t MOST_DENOMINATOR = 48;
        int64_t p = 1, q = 0, former_p = 0, former_q = 1;
        for (double rest = value; rest < 1e6;) {
            const int64_t whole = rest + 1e-6;
            former_p = std::exchange(p, whole * p + former_p);
            former_q = std::exchange(q, whole * q + former_q);
            if (q > MOST_DENOMINATOR) return;
            if (std::abs(value * q - p) < TOLERANCE * q) {
                above = p, below = q;
                return;
            }
            if (rest - whole < 1e-3) return;
            rest = 1 / (rest - whole);
        }
    }
};

struct Lengths : Family {
    using Family::Family;

    struct Share {
        Triple line;
        int part, whole;  // AB : AC
    };
    Cursor lines{history};
    Classes<uint16_t, 2> equal{history};
    Agenda<Share> shares{history};
    Saved<std::vector<uint16_t>> units{history};  // for each pair, the one that it was last measured by

    void run() {
        points.advance(known.count, [&](int p) {
            for (int a = 0; a < p; ++a) {
                size[pair(a, p)] = diagram.length[a][p];
                units.now.push_back(pair(a, p));
                if (diagram.are_apart(a, p)) equal.add(key_of(diagram.length[a][p]), pair(a, p), *this);
            }
        });
        measure();
        lines.advance(known.lines.size(), [&](int i) {
            const auto [a, b, c] = known.lines[i];
            known.lengths.add({plus(pair(a, b)), plus(pair(b, c)), minus(pair(a, c))});
            const Fraction ratio(diagram.length[a][b] / diagram.length[a][c]);
            if (0 < ratio.above && ratio.above < ratio.below)
                shares.push({known.lines[i], int(ratio.above), int(ratio.below)});
        });
        repeat(known.lengths, [&] {
            shares.sift([&](const Share& share) { return settle(share); });
            equal.sift(*this);
        });
    }

    std::array<Residue, 2> look(uint16_t s) const { return {known.ratios[s], known.lengths[s]}; }
    void unite(uint16_t s, uint16_t t) { carry(s, t, 1, 1); }

private:
    double size[pairs_of(MAX_POINTS)];
    std::vector<int16_t> slots;

    bool carry(uint16_t s, uint16_t t, int above, int below) {
        return either(known.ratios, {plus(s), minus(t)}, known.lengths, {times(below, s), times(-above, t)});
    }

    bool settle(const Share& share) {
        const auto [a, b, c] = share.line;
        const int rest = share.whole - share.part;
        return carry(pair(a, b), pair(b, c), share.part, rest) + carry(pair(b, c), pair(a, c), rest, share.whole) +
                   carry(pair(a, b), pair(a, c), share.part, share.whole) == 3;
    }

    // Each length by the first to which its ratio is known, where that ratio or its square is rational.
    void measure() {
        const int count = pairs_of(known.count);
        const size_t last = (size_t{4} << (31 - __builtin_clz(count + 1))) * 2 - 1;
        slots.assign(last + 1, -1);
        known.work += 2 * count;
        for (int s = 0; s < count; ++s) {
            if (size[s] == 0) continue;
            size_t slot = known.ratios[s] & last;
            while (slots[slot] >= 0 && known.ratios[slots[slot]] != known.ratios[s]) slot = (slot + 1) & last;
            if (slots[slot] < 0) slots[slot] = s;
            const uint16_t unit = slots[slot];
            if (std::exchange(units.now[s], unit) == unit) continue;
            const double ratio = size[s] / size[unit];
            if (const Fraction f(ratio); f.above) known.lengths.add({times(f.below, s), times(-f.above, unit)});
            if (const Fraction f(ratio * ratio); f.above) known.squares.add({times(f.below, s), times(-f.above, unit)});
        }
    }
};

// Perpendiculars, medians and the power of a point, which between them give the radical axis.
struct Squares : Family {
    using Family::Family;

    struct Segment {
        Spot a, b;
    };
    struct Cross {
        Segment first, second;
    };
    struct Secant {
        Spot a, b, centre, p;  // p is in line with a and b, which are equally far from the centre in the figure
    };
    struct Midpoint {
        Triple line;
        int seen;  // how many points have their median to it
    };
    // PA × PB is ±(PA² + PB² - AB²) / 2 on a line. A square is PA × PA, with no AB.
    struct Rectangle {
        uint16_t pa, pb, ab;
        int8_t sign, across;
    };
    Cursor lines{history};
    Index<Segment> segments{history};
    Agenda<Cross> perpendiculars{history};
    Agenda<Secant> secants{history};
    Saved<std::vector<Midpoint>> midpoints{history};
    Classes<Rectangle, 2> rectangles{history};

    void run() {
        points.advance(known.count, [&](Spot p) {
            for (Spot a = 0; a < p; ++a)
                if (diagram.are_apart(a, p)) add_segment(a, p);
            for (int i = 0; i < lines.position(); ++i) add_secants(known.lines[i], p);
        });
        lines.advance(known.lines.size(), [&](int i) { add_line(known.lines[i]); });
        for (Midpoint& midpoint : midpoints.now) add_medians(midpoint);
        secants.sift([&](const Secant& secant) {
            const auto [a, b, o, p] = secant;
            if (known.r(o, a) != known.r(o, b)) return false;
            known.squares.add({plus(pair(p, a)), plus(pair(p, b)), minus(pair(a, b)), times(-2, pair(p, o)),
                               times(2, pair(o, a))});
            return true;
        });
        repeat(known.squares, [&] {
            perpendiculars.sift([&](const Cross& cross) { return settle(cross); });
            rectangles.sift(*this);
        });
    }

    std::array<Residue, 2> look(const Rectangle& t) const {
        const Residue near = sum(known.squares[t.pa], known.squares[t.pb]), far = known.squares[t.ab];
        return {sum(known.ratios[t.pa], known.ratios[t.pb]),
                !t.across ? near : t.sign > 0 ? difference(near, far) : difference(far, near)};
    }

    void unite(const Rectangle& s, const Rectangle& t) {
        known.ratios.add({plus(s.pa), plus(s.pb), minus(t.pa), minus(t.pb)});
        known.squares.add({times(s.sign, s.pa), times(s.sign, s.pb), times(s.across, s.ab), times(-t.sign, t.pa),
                           times(-t.sign, t.pb), times(-t.across, t.ab)});
    }

private:
    // Turned by an odd angle, so that no likely direction is where the keys wrap round.
    static int64_t slope(Direction direction) { return (direction + Direction(MIXER * RADIAN)) >> 23; }

    void add_segment(Spot a, Spot b) {
        segments.find(slope(diagram.direction[a][b] + RIGHT_ANGLE), [&](uint32_t i) {
            if (const Cross cross{segments[i], {a, b}}; !settle(cross)) perpendiculars.push(cross);
            return false;
        });
        segments.add(slope(diagram.direction[a][b]), {a, b});
        add_rectangle(diagram.length[a][b], {pair(a, b), pair(a, b), 0, 1, 0});
    }

    void add_line(Triple line) {
        const auto [a, b, c] = line;
        const auto mean = [&](int p, int x, int y) { return std::sqrt(diagram.length[p][x] * diagram.length[p][y]); };
        add_rectangle(mean(b, a, c), {pair(b, a), pair(b, c), pair(a, c), -1, 1});
        add_rectangle(mean(a, b, c), {pair(a, b), pair(a, c), pair(b, c), 1, -1});
        add_rectangle(mean(c, a, b), {pair(c, a), pair(c, b), pair(a, b), 1, -1});
        for (Spot o = 0; o < known.count; ++o) add_secants(line, o);
        if (diagram.is_equidistant(b, a, c)) midpoints.now.push_back({line, 0});
    }

    void add_rectangle(double mean, const Rectangle& rectangle) { rectangles.add(key_of(mean), rectangle, *this); }

    void add_secants(Triple line, Spot o) {
        const auto [a, b, c] = line;
        ++known.work;
        if (diagram.is_equidistant(o, a, b) && diagram.are_apart(o, c)) secants.push({a, b, o, c});
        if (diagram.is_equidistant(o, a, c) && diagram.are_apart(o, b)) secants.push({a, c, o, b});
        if (diagram.is_equidistant(o, b, c) && diagram.are_apart(o, a)) secants.push({b, c, o, a});
    }

    void add_medians(Midpoint& midpoint) {
        const auto [b, m, c] = midpoint.line;
        if (known.r(b, m) != known.r(m, c)) return;
        for (int& a = midpoint.seen; a < known.count; ++a)
            if (diagram.turn(a, b, c))
                known.squares.add({plus(pair(a, b)), plus(pair(a, c)), times(-2, pair(a, m)), times(-2, pair(b, m))});
    }

    bool settle(const Cross& cross) {
        const auto [a, b] = cross.first;
        const auto [c, e] = cross.second;
        bool has_twins = false;
        const auto square = [&](int sign, int x, int y) {
            has_twins |= x != y && !diagram.are_apart(x, y);
            return times(x == y ? 0 : sign, pair(x, y));
        };
        const Term balance[] = {square(1, a, c), square(1, b, e), square(-1, a, e), square(-1, b, c)};
        return has_twins || either(known.angles, {plus(pair(a, b)), minus(pair(c, e))}, known.squares, balance);
    }
};

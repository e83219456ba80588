// Similar triangles, and segments that are divided alike: the families of those names in rules.py.
#pragma once

#include "classes.h"
#include "known.h"

struct Similarity : Family {
    using Family::Family;

    // Its sides from the shortest to the longest.
    struct Triangle {
        uint16_t x, y, z;
        bool is_clockwise;
    };
    Classes<Triangle, 5> classes{history};

    void run() {
        points.advance(known.count, [&](int p) {
            for (const auto [a, b, turn] : diagram.triangles[p]) {
                const double u = diagram.length[p][b], v = diagram.length[p][a], w = diagram.length[a][b];
                const int i = (u > v) + (u > w), j = (v >= u) + (v > w), k = 3 - i - j;
                double size[3];
                uint16_t side[3];
                size[i] = u, size[j] = v, size[k] = w;
                side[i] = pair(p, b), side[j] = pair(p, a), side[k] = pair(a, b);
                const bool way = (turn < 0) ^ ((j - i + 3) % 3 == 2);
                const int64_t shape = key_of((size[0] + MIXER * size[1]) / size[2]);
                const auto add = [&](int x, int y, int z, bool is_clockwise) {
                    classes.add(shape, {side[x], side[y], side[z], is_clockwise}, *this);
                };
                const bool is_flat = size[1] - size[0] < TOLERANCE, is_tall = size[2] - size[1] < TOLERANCE;
                add(0, 1, 2, way);
                if (is_flat) add(1, 0, 2, !way);
                if (is_tall) add(0, 2, 1, !way);
                if (is_flat && is_tall) add(2, 1, 0, !way), add(1, 2, 0, way), add(2, 0, 1, way);
            }
        });
        classes.sift(*this);
    }

    // For AA, SAS at each corner, and SSS.
    std::array<Residue, 5> look(const Triangle& t) const {
        const Table &d = known.angles, &r = known.ratios;
        const Residue way = -Residue{t.is_clockwise} & PRIME;  // to flip these bits is to negate
        const Residue xy = sum(difference(d[t.x], d[t.y]) ^ way, 0), yz = sum(difference(d[t.y], d[t.z]) ^ way, 0);
        const Residue by_xy = difference(r[t.x], r[t.y]), by_yz = difference(r[t.y], r[t.z]);
        return {mixed(xy, yz), mixed(xy, by_xy), mixed(yz, by_yz), mixed(sum(xy, yz), sum(by_xy, by_yz)),
                mixed(by_xy, by_yz)};
    }

    void unite(const Triangle& s, const Triangle& t) {
        const int way = s.is_clockwise == t.is_clockwise ? -1 : 1;
        known.angles.add({plus(s.x), times(way, t.x), minus(s.y), times(-way, t.y)});
        known.angles.add({plus(s.x), times(way, t.x), minus(s.z), times(-way, t.z)});
        known.ratios.add({plus(s.x), minus(t.x), minus(s.y), plus(t.y)});
        known.ratios.add({plus(s.x), minus(t.x), minus(s.z), plus(t.z)});
    }
};

struct Division : Family {
    using Family::Family;

    struct Ladder {
        Triple left, right;  // three parallels join them in the figure
    };
    Cursor lines{history};
    Classes<Triple, 3> classes{history};
    Index<Triple> segments{history};
    Agenda<Ladder> ladders{history};

    void run() {
        lines.advance(known.lines.size(), [&](int i) {
            const Triple line = known.lines[i];
            const double ratio = diagram.length[line.a][line.b] / diagram.length[line.a][line.c];
            if (ratio < 0.5 + TOLERANCE) add(key_of(ratio), line);
            if (ratio > 0.5 - TOLERANCE) add(key_of(1 - ratio), line.reversed());
        });
        classes.sift(*this);
        ladders.sift([&](const Ladder& ladder) { return settle(ladder.left, ladder.right); });
    }

    std::array<Residue, 3> look(Triple t) const {
        const Residue first = known.r(t.a, t.b), second = known.r(t.b, t.c), whole = known.r(t.a, t.c);
        return {difference(first, second), difference(first, whole), difference(second, whole)};
    }

    void unite(Triple s, Triple t) {
        const Term part = plus(pair(s.a, s.b)), other = minus(pair(t.a, t.b));
        known.ratios.add({part, other, minus(pair(s.b, s.c)), plus(pair(t.b, t.c))});
        known.ratios.add({part, other, minus(pair(s.a, s.c)), plus(pair(t.a, t.c))});
    }

private:
    void add(int64_t ratio, Triple t) {
        classes.add(ratio, t, *this);
        segments.find(ratio, [&](uint32_t i) {
            const Triple s = segments[i];
            if (diagram.is_parallel(s.a, t.a, s.c, t.c) && diagram.is_parallel(s.a, t.a, s.b, t.b) &&
                diagram.turn(s.a, t.a, s.c) && !settle(s, t))
                ladders.push({s, t});
            return false;
        });
        segments.add(ratio, t);
    }

    bool settle(Triple s, Triple t) {
        const uint16_t top = pair(s.a, t.a), middle = pair(s.b, t.b), bottom = pair(s.c, t.c);
        Table& d = known.angles;
        const int parallels = (d[top] == d[middle]) + (d[top] == d[bottom]) + (d[middle] == d[bottom]);
        if (parallels == 3) return unite(s, t), true;
        if (!parallels || look(s) != look(t)) return false;
        d.add({plus(top), minus(middle)});
        d.add({plus(top), minus(bottom)});
        return true;
    }
};

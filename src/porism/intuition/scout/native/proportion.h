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
    Classes<Triangle> classes{history};

    void run() {
        const auto unite = [&](const Triangle& s, const Triangle& t) { return are_similar(s, t); };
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
                    classes.add(shape, {side[x], side[y], side[z], is_clockwise}, unite);
                };
                const bool is_flat = size[1] - size[0] < TOLERANCE, is_tall = size[2] - size[1] < TOLERANCE;
                add(0, 1, 2, way);
                if (is_flat) add(1, 0, 2, !way);
                if (is_tall) add(0, 2, 1, !way);
                if (is_flat && is_tall) add(2, 1, 0, !way), add(1, 2, 0, way), add(2, 0, 1, way);
            }
        });
        classes.sift(unite);
    }

private:
    // Similar triangles have one ratio between matching sides, and one angle: or one sum of directions, if opposite.
    bool are_similar(const Triangle& s, const Triangle& t) {
        Table &d = known.angles, &r = known.ratios;
        const bool is_direct = s.is_clockwise == t.is_clockwise;
        const auto turned = [&](int u, int v) { return is_direct ? difference(d[u], d[v]) : sum(d[u], d[v]); };
        const Residue dx = turned(s.x, t.x), dy = turned(s.y, t.y), dz = turned(s.z, t.z);
        const Residue rx = difference(r[s.x], r[t.x]), ry = difference(r[s.y], r[t.y]), rz = difference(r[s.z], r[t.z]);
        const bool has_angles = dx == dy && dy == dz, has_sides = rx == ry && ry == rz;
        if (!has_angles && !has_sides && !(dx == dy && rx == ry) && !(dx == dz && rx == rz) && !(dy == dz && ry == rz))
            return false;
        if (!has_angles) {
            const int way = is_direct ? -1 : 1;
            d.add({plus(s.x), times(way, t.x), minus(s.y), times(-way, t.y)});
            d.add({plus(s.x), times(way, t.x), minus(s.z), times(-way, t.z)});
        }
        if (!has_sides) {
            r.add({plus(s.x), minus(t.x), minus(s.y), plus(t.y)});
            r.add({plus(s.x), minus(t.x), minus(s.z), plus(t.z)});
        }
        return true;
    }
};

struct Division : Family {
    using Family::Family;

    struct Ladder {
        Triple left, right;  // three parallels join them in the figure
    };
    Cursor lines{history};
    Classes<Triple> classes{history};
    Index<Triple> segments{history};
    Agenda<Ladder> ladders{history};

    void run() {
        lines.advance(known.lines.size(), [&](int i) {
            const Triple line = known.lines[i];
            const double ratio = diagram.length[line.a][line.b] / diagram.length[line.a][line.c];
            if (ratio < 0.5 + TOLERANCE) add(key_of(ratio), line);
            if (ratio > 0.5 - TOLERANCE) add(key_of(1 - ratio), line.reversed());
        });
        classes.sift([&](Triple s, Triple t) { return are_alike(s, t); });
        ladders.sift([&](const Ladder& ladder) { return settle(ladder.left, ladder.right); });
    }

private:
    void add(int64_t ratio, Triple t) {
        classes.add(ratio, t, [&](Triple u, Triple v) { return are_alike(u, v); });
        segments.find(ratio, [&](uint32_t i) {
            const Triple s = segments[i];
            if (diagram.is_parallel(s.a, t.a, s.c, t.c) && diagram.is_parallel(s.a, t.a, s.b, t.b) &&
                diagram.turn(s.a, t.a, s.c) && !settle(s, t))
                ladders.push({s, t});
            return false;
        });
        segments.add(ratio, t);
    }

    bool are_alike(Triple s, Triple t) {
        const Residue first = difference(known.r(s.a, s.b), known.r(t.a, t.b)),
                      second = difference(known.r(s.b, s.c), known.r(t.b, t.c)),
                      whole = difference(known.r(s.a, s.c), known.r(t.a, t.c));
        if (first != second && first != whole && second != whole) return false;
        divide(s, t);
        return true;
    }

    void divide(Triple s, Triple t) {
        const Term part = plus(pair(s.a, s.b)), other = minus(pair(t.a, t.b));
        known.ratios.add({part, other, minus(pair(s.b, s.c)), plus(pair(t.b, t.c))});
        known.ratios.add({part, other, minus(pair(s.a, s.c)), plus(pair(t.a, t.c))});
    }

    bool settle(Triple s, Triple t) {
        const uint16_t top = pair(s.a, t.a), middle = pair(s.b, t.b), bottom = pair(s.c, t.c);
        Table& d = known.angles;
        const int parallels = (d[top] == d[middle]) + (d[top] == d[bottom]) + (d[middle] == d[bottom]);
        if (parallels == 3) return divide(s, t), true;
        if (!parallels || !are_alike(s, t)) return false;
        d.add({plus(top), minus(middle)});
        d.add({plus(top), minus(bottom)});
        return true;
    }
};

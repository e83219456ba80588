// The law of sines and what builds on it: `sines` in rules.py, splitting.py and doubling.py.
#pragma once

#include "classes.h"
#include "known.h"

// A sine is the opposite side over the diameter of the triangle's circle, so the law of sines needs no equations.
struct Sines : Family {
    using Family::Family;

    struct Corner {
        uint16_t from, to, opposite, diameter;  // from one side to the other is at most a right angle
    };
    Classes<Corner> classes{history};
    Agenda<Corner> right{history};

    void run() {
        const auto unite = [&](const Corner& s, const Corner& t) {
            return either(known.angles, {plus(s.to), minus(s.from), minus(t.to), plus(t.from)}, known.ratios,
                          {plus(s.opposite), minus(s.diameter), minus(t.opposite), plus(t.diameter)});
        };
        known.ratios.widen(pairs_of(MAX_POINTS) + triples_of(known.count));
        points.advance(known.count, [&](int p) {
            for (const auto [a, b, turn] : diagram.triangles[p]) {
                const uint16_t diameter = pairs_of(MAX_POINTS) + triples_of(p) + pair(a, b);
                const uint16_t sides[] = {pair(a, b), pair(p, a), pair(p, b), pair(a, b), pair(p, a)};
                const Direction ab = diagram.direction[a][b];
                const Direction slopes[] = {ab, diagram.direction[p][a], diagram.direction[p][b], ab};
                for (int i = 0; i < 3; ++i) {
                    const Direction angle = slopes[i + 1] - slopes[i];
                    const int is_obtuse = angle >> 63;
                    const Corner corner{sides[i + is_obtuse], sides[i + 1 - is_obtuse], sides[i + 2], diameter};
                    if (is_near(angle, RIGHT_ANGLE))
                        right.push(corner);
                    else
                        classes.add(std::min(angle, -angle) >> 23, corner, unite);
                }
            }
        });
        right.sift([&](const Corner& t) {
            return either(known.angles, {plus(t.to), minus(t.from)}, known.ratios,
                          {plus(t.opposite), minus(t.diameter)});
        });
        classes.sift(unite);
    }

    // Two matches, of different sizes, that lack the same equation of angles and the same of sines: splitting.py.
    void split_angles() {
        Table &d = known.angles, &r = known.ratios;
        const auto unsigned_of = [](Residue value) { return std::min(value, PRIME - value); };
        matches.clear();
        classes.each_unlike([&](int64_t size, const Corner& s, const Corner& t) {
            const Residue ratio = difference(sum(r[s.opposite], r[t.diameter]), sum(r[s.diameter], r[t.opposite]));
            matches.push_back({unsigned_of(difference(turn(s), turn(t))) * 3 + unsigned_of(ratio), size, s, t});
        });
        known.work += 5 * matches.size();
        size_t room = 16;
        while (room < 4 * matches.size()) room *= 2;
        slots.assign(room, nullptr);
        for (const Match& match : matches) {
            size_t slot = match.lack & (room - 1);
            while (slots[slot] && slots[slot]->lack != match.lack) slot = (slot + 1) & (room - 1);
            if (!slots[slot])
                slots[slot] = &match;
            else if (std::abs(slots[slot]->size - match.size) > LEAST_GAP)
                d.add({plus(match.s.to), minus(match.s.from), minus(match.t.to), plus(match.t.from)});
        }
    }

    // sin 2x = 2 sin x cos x, where the figure has all three angles.
    void double_angles() {
        sizes.advance(classes.index().size(), [&](uint32_t number) { find_doubles(number); });
        doubles.sift([&](const Double& each) {
            bool is_known = false;
            classes.each_of(each.half, [&](const Corner& s) {
                classes.each_of(each.complement, [&](const Corner& t) {
                    if (!turn(s) || sum(turn(s), turn(t))) return;
                    classes.each_of(each.whole, [&](const Corner& u) {
                        if (turn(u) != sum(turn(s), turn(s))) return;
                        known.ratios.add({plus(s.opposite), minus(s.diameter), plus(t.opposite), minus(t.diameter),
                                          minus(u.opposite), plus(u.diameter)});
                        is_known |= &s == &classes.index()[each.half];
                    });
                });
            });
            known.work += 10;
            return is_known;
        });
    }

private:
    struct Double {
        uint32_t half, complement, whole;  // the numbers of classes
    };
    Cursor sizes{history};
    Index<Double> halves{history};  // by the size of the whole, which may come later
    Agenda<Double> doubles{history};

    Residue turn(const Corner& corner) const { return difference(known.angles[corner.to], known.angles[corner.from]); }

    // Those in which this class is the latest.
    void find_doubles(uint32_t number) {
        const Index<Corner>& index = classes.index();
        index.find((RIGHT_ANGLE >> 23) - index.key(number), [&](uint32_t other) {
            if (other >= number) return false;
            const auto [half, complement] = index.key(other) < index.key(number) ? std::pair(other, number)
                                                                                 : std::pair(number, other);
            halves.add(2 * index.key(half), {half, complement, 0});
            index.find(2 * index.key(half), [&, half = half, complement = complement](uint32_t whole) {
                if (whole < number) doubles.push({half, complement, whole});
                return false;
            });
            return true;
        });
        halves.find(index.key(number), [&](uint32_t i) {
            doubles.push({halves[i].half, halves[i].complement, number});
            return false;
        });
    }

    static constexpr int64_t LEAST_GAP = 1e-6 * RADIAN / (1 << 23);

    struct Match {
        uint64_t lack;
        int64_t size;
        Corner s, t;
    };
    std::vector<Match> matches;
    std::vector<const Match*> slots;
};

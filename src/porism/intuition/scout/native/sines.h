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
    Classes<Corner, 2> classes{history};
    Agenda<Corner> right{history};

    void run() {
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
                        classes.add(std::min(angle, -angle) >> 23, corner, *this);
                }
            }
        });
        repeat(known.ratios, [&] {
            right.sift([&](const Corner& t) {
                return either(known.angles, {plus(t.to), minus(t.from)}, known.ratios,
                              {plus(t.opposite), minus(t.diameter)});
            });
            classes.sift(*this);
        });
    }

    std::array<Residue, 2> look(const Corner& t) const {
        return {turn(t), difference(known.ratios[t.opposite], known.ratios[t.diameter])};
    }

    void unite(const Corner& s, const Corner& t) {
        known.angles.add({plus(s.to), minus(s.from), minus(t.to), plus(t.from)});
        known.ratios.add({plus(s.opposite), minus(s.diameter), minus(t.opposite), plus(t.diameter)});
    }

    // Two matches, of different sizes, that lack the same equation of angles and the same of sines.
    void split_angles() {
        const auto gap = [](Residue a, Residue b) { return std::min(difference(a, b), difference(b, a)); };
        matches.clear();
        classes.each_open(*this, [&](int64_t size, const auto& members) {
            for (size_t j = 1; j < std::min(members.size(), MOST_MATCHED); ++j)
                for (size_t i = 0; i < j; ++i) {
                    const auto &s = members[i], &t = members[j];
                    const uint64_t lack = mixed(gap(s.look[0], t.look[0]), gap(s.look[1], t.look[1]));
                    matches.push_back({lack, size, s.item, t.item});
                }
        });
        known.work += 4 * matches.size();
        size_t room = 16;
        while (room < 8 * matches.size()) room *= 2;
        slots.assign(room, 0);
        for (uint32_t i = 0; i < matches.size(); ++i) {
            const Match& match = matches[i];
            size_t slot = match.lack & (room - 1);
            while (slots[slot] && matches[slots[slot] - 1].lack != match.lack) slot = (slot + 1) & (room - 1);
            if (!slots[slot])
                slots[slot] = i + 1;
            else if (std::abs(matches[slots[slot] - 1].size - match.size) > LEAST_GAP)
                unite(match.s, match.t);
        }
    }

    // sin 2x = 2 sin x cos x, where the figure has all three angles.
    void double_angles() {
        sizes.advance(classes.index().size(), [&](uint32_t number) { find_doubles(number); });
        doubles.sift([&](const Double& each) {
            const Index<Corner>& firsts = classes.index();
            if (add_double(firsts[each.half], firsts[each.complement], firsts[each.whole])) return true;
            classes.gather(each.half, groups[0]);
            classes.gather(each.complement, groups[1]);
            classes.gather(each.whole, groups[2]);
            known.work += 20 + groups[0].size() * groups[1].size();
            for (const Corner& s : groups[0])
                for (const Corner& t : groups[1])
                    if (!sum(turn(s), turn(t)))
                        for (const Corner& u : groups[2]) add_double(s, t, u);
            return false;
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

    bool add_double(const Corner& s, const Corner& t, const Corner& u) {
        if (!turn(s) || sum(turn(s), turn(t)) || turn(u) != sum(turn(s), turn(s))) return false;
        known.ratios.add({plus(s.opposite), minus(s.diameter), plus(t.opposite), minus(t.diameter), minus(u.opposite),
                          plus(u.diameter)});
        return true;
    }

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

    static constexpr size_t MOST_MATCHED = 48;  // in one class; a regular polygon would fill the memory with pairs
    static constexpr int64_t LEAST_GAP = 1e-6 * RADIAN / (1 << 23);

    struct Match {
        uint64_t lack;
        int64_t size;
        Corner s, t;
    };
    std::vector<Match> matches;
    std::vector<uint32_t> slots;  // a hash table of the matches, counted from 1
    std::vector<Corner> groups[3];
};

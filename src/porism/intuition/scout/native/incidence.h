// Lines, circles, their centres, and points that are one: the families of those names in rules.py.
#pragma once

#include "known.h"

struct Lines : Family {
    using Family::Family;
    Agenda<Triple> open{history};

    void run() {
        points.advance(known.count, [&](int p) {
            for (const Triple flat : diagram.flats[p]) open.push(flat);
        });
        open.sift([&](Triple flat) {
            const auto [a, b, c] = flat;
            if (known.d(a, b) != known.d(b, c) && known.d(a, b) != known.d(a, c) && known.d(a, c) != known.d(b, c))
                return false;
            known.angles.add({plus(pair(a, b)), minus(pair(b, c))});
            known.angles.add({plus(pair(a, b)), minus(pair(a, c))});
            known.lines.push_back(flat);
            return true;
        });
    }
};

struct Circles : Family {
    using Family::Family;

    struct Circle {
        Mask points;
        int settled;  // its points below this number are known to be concyclic
    };
    Agenda<Circle> open{history};

    void run() {
        points.advance(known.count, [&](int p) { find_through(p); });
        open.sift([&](Circle& circle) {
            const Members on(circle.points);
            bool is_known = true;
            for (int last = 3; last < on.count; ++last) {
                if (on[last] < circle.settled) continue;
                is_known &= inscribe(on, last);
                if (is_known) circle.settled = on[last] + 1;
            }
            return is_known;
        });
    }

private:
    std::vector<Mask> found;

    // Each circle is found from its first point, by the angles on the chord from there to p.
    void find_through(int p) {
        found.clear();
        known.work += triples_of(p) / 3;
        for (int a = 0; a + 2 < p; ++a) {
            if (!diagram.are_apart(a, p)) continue;
            Direction angle[MAX_POINTS];
            Spot spot[MAX_POINTS];
            int count = 0;
            for (int b = a + 1; b < p; ++b) {
                angle[count] = diagram.direction[p][b] - diagram.direction[a][b];
                spot[count] = b;
                count += diagram.are_apart(a, b) & diagram.are_apart(p, b) & !is_near(angle[count], 0);
            }
            for (int i = 0; i < count; ++i) {
                Mask rest = 0;
                for (int j = i + 1; j < count; ++j)
                    if (is_near(angle[i], angle[j])) rest |= only(spot[j]);
                if (rest && diagram.turn(a, spot[i], p)) note(rest | only(a) | only(spot[i]) | only(p), a, p);
            }
        }
    }

    void note(Mask circle, int first, int p) {
        for (const Mask other : found)
            if (!(circle & ~other)) return;
        for (int twin = 0; twin < p; ++twin)
            if (!diagram.are_apart(twin, first) || !diagram.are_apart(twin, p)) circle |= only(twin);
        found.push_back(circle);
        for (Circle& other : open.now)
            if (!(other.points & ~circle)) {
                other.points = circle;
                return;
            }
        open.push({circle, p});
    }

    // Whether each four points that end at `last` are known to be concyclic. Any one of three equations says so.
    bool inscribe(const Members& on, int last) {
        bool is_known = true;
        const int e = on[last];
        known.work += 3 * triples_of(last);
        for (int k = 2; k < last; ++k)
            for (int j = 1; j < k; ++j)
                for (int i = 0; i < j; ++i) {
                    const int a = on[i], b = on[j], c = on[k];
                    const Residue x = sum(known.d(a, b), known.d(c, e)), y = sum(known.d(a, c), known.d(b, e)),
                                  z = sum(known.d(a, e), known.d(b, c));
                    if ((x == y && y == z) || !diagram.are_apart(a, b, c, e)) continue;
                    if (x != y && y != z && x != z) {
                        is_known = false;
                        continue;
                    }
                    known.angles.add({plus(pair(a, b)), plus(pair(c, e)), minus(pair(a, c)), minus(pair(b, e))});
                    known.angles.add({plus(pair(a, b)), plus(pair(c, e)), minus(pair(a, e)), minus(pair(b, c))});
                }
        return is_known;
    }
};

struct Centres : Family {
    using Family::Family;

    struct Radii {
        Mask ends;
        Spot centre;
    };
    Agenda<Radii> open{history};

    void run() {
        points.advance(known.count, [&](int p) {
            known.work += p * p / 2;
            Mask taken = 0;
            for (int a = 0; a < p; ++a) {
                note(a, p, p);
                if (!(taken & only(a))) taken |= note(p, a, p);
            }
        });
        open.sift([&](Radii radii) { return settle(radii.centre, Members(radii.ends)); });
    }

private:
    // The points up to the last that are as far from the centre as a is.
    Mask note(Spot centre, int a, int last) {
        if (!diagram.are_apart(centre, a)) return 0;
        Mask ends = 0;
        for (int b = 0; b <= last; ++b)
            if (diagram.is_equidistant(centre, a, b)) ends |= only(b);
        if (ends == only(a)) return ends;
        for (Radii& other : open.now)
            if (other.centre == centre && other.ends & ends) return other.ends |= ends;
        open.push({ends, centre});
        return ends;
    }

    // The tables may halve an angle, so the base angles give the angle at the centre too.
    bool settle(int o, const Members& ends) {
        bool is_known = true;
        known.work += 2 * ends.count * ends.count;
        for (int j = 1; j < ends.count; ++j)
            for (int i = 0; i < j; ++i) {
                const int a = ends[i], b = ends[j];
                const Term base_angles[] = {plus(pair(o, a)), plus(pair(o, b)), times(-2, pair(a, b))};
                if (known.r(o, a) == known.r(o, b)) {
                    if (diagram.are_apart(a, b)) known.angles.add(base_angles);
                } else if (known.angles.holds(base_angles) && diagram.are_apart(a, b) && diagram.turn(o, a, b)) {
                    equate(o, a, b);
                    known.angles.add(base_angles);
                } else {
                    is_known = false;
                }
            }
        for (int j = 1; j < ends.count && !is_known; ++j)
            for (int i = 0; i < j; ++i)
                if (known.r(o, ends[i]) == known.r(o, ends[j])) extend(o, ends[i], ends[j], ends);
        return is_known;
    }

    // From two equal radii to a third, by the angle at the centre or by a second chord.
    void extend(int o, int a, int b, const Members& ends) {
        for (const int c : ends) {
            if (known.r(o, c) == known.r(o, a) || !diagram.are_apart(a, b, c)) continue;
            known.work += 4 + ends.count;
            if (known.angles.holds({plus(pair(o, a)), plus(pair(b, c)), minus(pair(a, b)), minus(pair(a, c))}))
                equate(o, a, c);
            for (const int e : ends)
                if (known.r(o, e) == known.r(o, c) && diagram.are_apart(a, b, c, e) &&
                    known.angles.holds({plus(pair(a, b)), plus(pair(c, e)), minus(pair(a, c)), minus(pair(b, e))}) &&
                    !diagram.is_parallel(a, b, c, e))
                    equate(o, a, c);
        }
    }

    void equate(int o, int a, int b) { known.ratios.add({plus(pair(o, a)), minus(pair(o, b))}); }
};

struct Identity : Family {
    using Family::Family;

    struct Twins {
        Spot p, x;
        int seen;  // how many points see them as one; none, until they are known to be
    };
    Saved<std::vector<Twins>> twins{history};

    void run() {
        points.advance(known.count, [&](Spot x) {
            for (Spot p = 0; p < x; ++p)
                if (!diagram.are_apart(p, x)) twins.now.push_back({p, x, 0});
        });
        for (auto& [p, x, seen] : twins.now) {
            if (!seen && !is_forced(p, x)) continue;
            for (; seen < known.count; ++seen) {
                if (!diagram.are_apart(seen, p) || !diagram.are_apart(seen, x)) continue;
                known.angles.add({plus(pair(seen, p)), minus(pair(seen, x))});
                known.ratios.add({plus(pair(seen, p)), minus(pair(seen, x))});
            }
        }
    }

    bool are_one(int a, int b) const {
        for (const Twins& each : twins.now)
            if (pair(each.p, each.x) == pair(a, b) && a != b) return each.seen;
        return false;
    }

private:
    // Both are on two lines, or at one distance along a ray.
    bool is_forced(int p, int x) const {
        known.work += known.count;
        for (int a = 0, first = -1; a < known.count; ++a) {
            if (!diagram.are_apart(a, p) || !diagram.are_apart(a, x) || known.d(a, p) != known.d(a, x)) continue;
            if (known.r(a, p) == known.r(a, x) || (first >= 0 && diagram.turn(first, a, p))) return true;
            if (first < 0) first = a;
        }
        return false;
    }
};

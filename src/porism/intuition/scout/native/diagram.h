// The figure in numbers, one point at a time. The tolerances are those of diagram.py.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

constexpr int MAX_POINTS = 64;
constexpr double TOLERANCE = 1e-9, THIN = 1e-7, MIXER = 0.7548776662466927, PI = 3.14159265358979323846;

using Spot = uint8_t;  // a point's number
using Mask = uint64_t;  // a set of points
using Direction = uint64_t;  // a half turn is 2⁶⁴, so that sums wrap round as directed angles do

constexpr Direction RIGHT_ANGLE = Direction{1} << 63;
constexpr double RADIAN = 0x1p64 / PI;

inline Mask only(int point) { return Mask{1} << point; }
inline int lowest(Mask points) { return __builtin_ctzll(points); }

inline bool is_near(Direction a, Direction b) {
    constexpr Direction slack = TOLERANCE * RADIAN;
    return a - b + slack < 2 * slack;
}

// The points of a set, in order.
struct Members {
    Spot spots[MAX_POINTS];
    int count = 0;

    explicit Members(Mask points) {
        for (; points; points &= points - 1) spots[count++] = lowest(points);
    }
    Spot operator[](int i) const { return spots[i]; }
    const Spot* begin() const { return spots; }
    const Spot* end() const { return spots + count; }
};

constexpr int pairs_of(int count) { return count * (count - 1) / 2; }
constexpr int triples_of(int count) { return count * (count - 1) * (count - 2) / 6; }

// Later points have higher numbers, and so are solved for in terms of earlier ones.
inline constexpr auto PAIRS = [] {
    std::array<std::array<uint16_t, MAX_POINTS>, MAX_POINTS> numbers{};
    for (int b = 0; b < MAX_POINTS; ++b)
        for (int a = 0; a < b; ++a) numbers[a][b] = numbers[b][a] = pairs_of(b) + a;
    return numbers;
}();

inline uint16_t pair(int a, int b) { return PAIRS[a][b]; }

struct Triple {
    Spot a, b, c;

    Triple reversed() const { return {c, b, a}; }
};

struct Diagram {
    struct Base {
        Spot a, b;
        int8_t turn;
    };

    double x[MAX_POINTS], y[MAX_POINTS];
    double length[MAX_POINTS][MAX_POINTS];  // zero between twins
    Direction direction[MAX_POINTS][MAX_POINTS];
    std::vector<Base> triangles[MAX_POINTS];  // that each point makes with earlier ones
    std::vector<Triple> flats[MAX_POINTS];  // likewise, each in its order along the line

    void place(Spot p, double px, double py) {
        x[p] = px, y[p] = py, length[p][p] = 0, direction[p][p] = 0;
        for (int a = 0; a < p; ++a) {
            const double dx = px - x[a], dy = py - y[a], distance = std::sqrt(dx * dx + dy * dy);
            length[a][p] = length[p][a] = distance > THIN ? distance : 0;
            direction[a][p] = direction[p][a] = Direction(int64_t(std::atan2(dy, dx) * (RADIAN / 4))) * 4;
        }
        triangles[p].clear();
        flats[p].clear();
        for (Spot b = 0; b < p; ++b)
            for (Spot a = 0; a < b; ++a) {
                if (!are_apart(a, b, p)) continue;
                if (const int8_t way = turn(a, b, p))
                    triangles[p].push_back({a, b, way});
                else if (is_between(a, p, b))
                    flats[p].push_back({a, p, b});
                else
                    flats[p].push_back(is_between(a, b, p) ? Triple{a, b, p} : Triple{b, a, p});
            }
    }

    bool are_apart(int a, int b) const { return length[a][b] > 0; }
    bool are_apart(int a, int b, int c) const { return are_apart(a, b) && are_apart(a, c) && are_apart(b, c); }
    bool are_apart(int a, int b, int c, int d) const {
        return are_apart(a, b, c) && are_apart(a, d) && are_apart(b, d) && are_apart(c, d);
    }

    bool is_equidistant(int o, int a, int b) const { return std::abs(length[o][a] - length[o][b]) <= TOLERANCE; }

    // Of points on a line.
    bool is_between(int a, int b, int c) const { return length[a][c] > std::max(length[a][b], length[b][c]); }

    double cross(int a, int b, int c, int d) const {
        return (x[b] - x[a]) * (y[d] - y[c]) - (y[b] - y[a]) * (x[d] - x[c]);
    }

    int turn(int a, int b, int c) const {
        const double area = cross(a, b, a, c), longest = std::max(length[a][b], std::max(length[a][c], length[b][c]));
        const double slack = THIN * longest * longest;
        return (area > slack) - (area < -slack);
    }

    bool is_parallel(int a, int b, int c, int d) const {
        return std::abs(cross(a, b, c, d)) < THIN * length[a][b] * length[c][d];
    }
};

// Linear equations modulo a prime, with one random solution that shows what follows: elimination.py, with undo.
#pragma once

#include <algorithm>

#include "diagram.h"
#include "history.h"

using Residue = uint64_t;
constexpr Residue PRIME = (Residue{1} << 61) - 1;

inline Residue sum(Residue a, Residue b) { return a + b >= PRIME ? a + b - PRIME : a + b; }
inline Residue difference(Residue a, Residue b) { return a >= b ? a - b : a + PRIME - b; }
inline Residue residue(int64_t n) { return n < 0 ? PRIME + n : n; }

inline Residue product(Residue a, Residue b) {
    const __uint128_t whole = static_cast<__uint128_t>(a) * b;
    return sum(static_cast<Residue>(whole) & PRIME, static_cast<Residue>(whole >> 61));
}

inline Residue inverse(Residue value) {
    const bool is_negative = value > PRIME / 2;  // Euclid's algorithm is short for a small number of either sign
    int64_t above = is_negative ? PRIME - value : value, rest = PRIME, below = is_negative ? -1 : 1, other = 0;
    while (above > 1) {
        const int64_t quotient = rest / above;
        rest = std::exchange(above, rest - quotient * above);
        other = std::exchange(below, other - quotient * below);
    }
    return residue(below);
}

// One number for two. The values are random, so it is as telling as the pair.
inline uint64_t mixed(Residue a, Residue b) { return a * 0x9E3779B97F4A7C15 + b; }

struct Term {
    uint32_t variable;
    Residue coefficient;
};

inline Term times(int64_t multiple, uint32_t variable) { return {variable, residue(multiple)}; }
inline Term plus(uint32_t variable) { return times(1, variable); }
inline Term minus(uint32_t variable) { return times(-1, variable); }

class Table : Undoable {
public:
    // `rank` counts the equations that have only variables below `bound`.
    Table(History& history, uint32_t bound) : work(history.work), bound(bound) { history.parts.push_back(this); }

    Residue operator[](uint32_t variable) const { return values[variable]; }
    int size() const { return equations; }
    int size_in_pairs() const { return in_pairs; }
    int rank() const { return inner; }

    void widen(size_t count) {
        if (count <= values.size()) return;
        for (size_t variable = values.size(); variable < count; ++variable) values.push_back(scatter(variable));
        solved.resize(count);
        first_use.resize(count, NONE);
        totals.resize(count);
    }

    Residue error(const Term* row, size_t count) const {
        Residue total = 0;
        for (size_t i = 0; i < count; ++i) total = sum(total, product(row[i].coefficient, values[row[i].variable]));
        return total;
    }

    void add(const Term* row, size_t count) {
        if (const Residue excess = error(row, count)) eliminate(row, count, excess);
    }

    template <size_t N>
    [[gnu::always_inline]] bool holds(const Term (&row)[N]) const {
        return !error(row, std::make_index_sequence<N>());
    }

    template <size_t N>
    [[gnu::always_inline]] void add(const Term (&row)[N]) {
        if (const Residue excess = error(row, std::make_index_sequence<N>())) eliminate(row, N, excess);
    }

private:
    static constexpr uint32_t NONE = ~0u;

    // A solved variable in terms of free ones, the highest first. A free variable has no room.
    struct Span {
        uint32_t start = 0, size = 0, room = 0;
    };
    struct Use {
        uint32_t variable, user, next;
    };
    struct Change {
        uint32_t variable;
        Span span;
        Residue value;
    };
    struct Mark {
        size_t terms, uses, changes;
        int equations, in_pairs, inner;
    };

    static Residue scatter(uint64_t x) {  // SplitMix64
        x = (x + 1) * 0x9E3779B97F4A7C15;
        x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
        x = (x ^ x >> 27) * 0x94D049BB133111EB;
        return (x ^ x >> 31) % PRIME;
    }

    // Unrolled, so that a rule's coefficients of ±1 cost no multiplication.
    template <size_t... I>
    [[gnu::always_inline]] Residue error(const Term* row, std::index_sequence<I...>) const {
        Residue total = 0;
        ((total = row[I].coefficient == 1           ? sum(total, values[row[I].variable])
                  : row[I].coefficient == PRIME - 1 ? difference(total, values[row[I].variable])
                                                    : sum(total, product(row[I].coefficient, values[row[I].variable]))),
         ...);
        return total;
    }

    void reduce(const Term* row, size_t count) {
        touched.clear();
        const auto gather = [&](uint32_t variable, Residue coefficient) {
            if (!totals[variable]) touched.push_back(variable);
            totals[variable] = sum(totals[variable], coefficient);
        };
        for (const Term* term = row; term < row + count; ++term) {
            const Span span = solved[term->variable];
            if (!span.room) gather(term->variable, term->coefficient);
            for (uint32_t i = span.start; i < span.start + span.size; ++i)
                gather(terms[i].variable, product(terms[i].coefficient, term->coefficient));
            work += 2 * span.size;
        }
        reduced.clear();
        for (const uint32_t variable : touched)
            if (const Residue total = std::exchange(totals[variable], 0)) reduced.push_back({variable, total});
        std::sort(reduced.begin(), reduced.end(), [](const Term& a, const Term& b) { return a.variable > b.variable; });
    }

    [[gnu::noinline]] void eliminate(const Term* row, size_t count, Residue excess) {
        reduce(row, count);
        const uint32_t pivot = reduced[0].variable;
        const Residue factor = PRIME - inverse(reduced[0].coefficient), change = product(excess, factor);
        for (Term& term : reduced) term.coefficient = product(term.coefficient, factor);
        for (uint32_t use = first_use[pivot]; use != NONE; use = uses[use].next) substitute(uses[use].user, change);
        for (size_t i = 1; i < reduced.size(); ++i) note_use(reduced[i].variable, pivot);
        rewrite(pivot, reduced.data() + 1, reduced.size() - 1, change);
        ++equations;
        in_pairs += pivot < pairs_of(MAX_POINTS);
        inner += pivot < bound;
        work += 20;
    }

    // Adds to a user's terms the multiple of `reduced` that cancels the pivot, whose coefficient there is -1.
    void substitute(uint32_t user, Residue change) {
        const Span span = solved[user];
        const Term *own = terms.data() + span.start, *end = own + span.size, *at = own;
        while (at < end && at->variable > reduced[0].variable) ++at;
        work += 2;
        if (at == end || at->variable != reduced[0].variable) return;
        const Residue multiple = at->coefficient;
        if (merged.size() < span.size + reduced.size()) merged.resize(2 * (span.size + reduced.size()));
        Term* out = std::copy(own, at++, merged.data());
        for (size_t i = 1; i < reduced.size(); ++i) {
            const uint32_t variable = reduced[i].variable;
            Residue coefficient = product(reduced[i].coefficient, multiple);
            while (at < end && at->variable > variable) *out++ = *at++;
            if (at < end && at->variable == variable)
                coefficient = sum(coefficient, at++->coefficient);
            else
                note_use(variable, user);
            if (coefficient) *out++ = {variable, coefficient};
        }
        out = std::copy(at, end, out);
        work += 8 + span.size + 2 * reduced.size();
        rewrite(user, merged.data(), out - merged.data(), product(multiple, change));
    }

    void note_use(uint32_t variable, uint32_t user) {
        uses.push_back({variable, user, first_use[variable]});
        first_use[variable] = uses.size() - 1;
    }

    // Terms from before the last mark are never written over.
    void rewrite(uint32_t variable, const Term* row, uint32_t count, Residue change) {
        Span& span = solved[variable];
        const bool is_recent = span.room && (marks.empty() || span.start >= marks.back().terms);
        if (!is_recent && !marks.empty()) changes.push_back({variable, span, values[variable]});
        if (!is_recent || count > span.room) {
            span.start = used;
            span.room = is_recent ? 2 * count : count + 1;
            used += span.room;
            if (used > terms.size()) terms.resize(used + used / 2);
        }
        span.size = count;
        std::copy(row, row + count, terms.data() + span.start);
        values[variable] = sum(values[variable], change);
    }

    void mark() override { marks.push_back({used, uses.size(), changes.size(), equations, in_pairs, inner}); }

    void undo() override {
        const Mark last = marks.back();
        marks.pop_back();
        for (; changes.size() > last.changes; changes.pop_back()) {
            solved[changes.back().variable] = changes.back().span;
            values[changes.back().variable] = changes.back().value;
        }
        for (; uses.size() > last.uses; uses.pop_back()) first_use[uses.back().variable] = uses.back().next;
        used = last.terms;
        equations = last.equations;
        in_pairs = last.in_pairs;
        inner = last.inner;
    }

    uint64_t& work;
    const uint32_t bound;
    int equations = 0, in_pairs = 0, inner = 0;
    std::vector<Residue> values;
    std::vector<Span> solved;
    std::vector<Term> terms;
    size_t used = 0;  // of the terms
    std::vector<uint32_t> first_use;
    std::vector<Use> uses;  // linked lists of the users of each free variable, and perhaps of some former ones
    std::vector<Change> changes;
    std::vector<Mark> marks;
    std::vector<Residue> totals;  // scratch, as are the next three; all zero between calls
    std::vector<uint32_t> touched;
    std::vector<Term> reduced, merged;
};

// Two equations that say the same thing: if one is known, so is the other.
template <size_t M, size_t N>
[[gnu::always_inline]] inline bool either(Table& one, const Term (&first)[M], Table& other, const Term (&second)[N]) {
    if (one.holds(first))
        other.add(second);
    else if (other.holds(second))
        one.add(first);
    else
        return false;
    return true;
}

// Things that are equal in the figure, found by hashing their value.
#pragma once

#include "diagram.h"
#include "table.h"

// A value in fixed point. Far beyond the figure's size, all values are taken to be one.
inline int64_t key_of(double value) { return int64_t(std::min(value, 1e6) * 0x1p40); }

template <class T>
class Index : Undoable {
public:
    explicit Index(History& history) : work(history.work), heads(256, NONE) { history.parts.push_back(this); }

    const T& operator[](uint32_t number) const { return entries[number].item; }
    int size() const { return entries.size(); }
    int64_t key(uint32_t number) const { return entries[number].key; }

    // Visits the numbers of the items with that key, until `visit` is content.
    template <class Visit>
    bool find(int64_t key, Visit visit) const {
        work += 4;
        for (int64_t cell = cell_of(key - SLACK), last = cell_of(key + SLACK); cell <= last; ++cell)
            for (uint32_t i = heads[bucket(cell)]; i != NONE; i = entries[i].next)
                if (std::abs(entries[i].key - key) <= SLACK && cell_of(entries[i].key) == cell && (++work, visit(i)))
                    return true;
        return false;
    }

    void add(int64_t key, const T& item) {
        entries.push_back({key, NONE, item});
        if (entries.size() * 8 <= heads.size()) return link(entries.size() - 1);
        heads.assign(heads.size() * 2, NONE);
        for (uint32_t i = 0; i < entries.size(); ++i) link(i);
    }

private:
    static constexpr uint32_t NONE = ~0u;
    static constexpr int64_t SLACK = TOLERANCE * 0x1p40;

    struct Entry {
        int64_t key;
        uint32_t next;
        T item;
    };

    static int64_t cell_of(int64_t key) { return (key + 77777) >> 18; }  // shifted, to keep round values off the edges
    size_t bucket(int64_t cell) const { return (uint64_t(cell) * 0x9E3779B97F4A7C15 >> 36) & (heads.size() - 1); }
    void link(uint32_t i) { entries[i].next = std::exchange(heads[bucket(cell_of(entries[i].key))], i); }

    void mark() override { marks.push_back(entries.size()); }
    void undo() override {
        for (; entries.size() > marks.back(); entries.pop_back())
            heads[bucket(cell_of(entries.back().key))] = entries.back().next;
        marks.pop_back();
    }

    uint64_t& work;
    std::vector<uint32_t> heads;
    std::vector<Entry> entries;
    std::vector<size_t> marks;
};

// A class keeps its first member, and those not yet known to be like an earlier one. The rest are forgotten.
// `rule.look(item)` is some values from the tables. Two members that share one of them are alike, and then
// `rule.unite` adds the equations that make them share all.
template <class T, size_t TESTS>
class Classes {
public:
    using Look = std::array<Residue, TESTS>;

    struct Seen {
        Look look;
        T item;
    };

    explicit Classes(History& history) : work(history.work), firsts(history), open(history) {}

    const Index<T>& index() const { return firsts; }

    template <class Rule>
    void add(int64_t key, const T& item, Rule& rule) {
        const auto join = [&](uint32_t first) {
            const int tests = shared(rule.look(firsts[first]), rule.look(item));
            if (!tests) open.now.push_back({first, item});
            if (tests && tests < int{TESTS}) rule.unite(firsts[first], item);
            return true;
        };
        if (!firsts.find(key, join)) firsts.add(key, item);
    }

    template <class Rule>
    void sift(Rule& rule) {
        std::vector<Member>& members = open.now;
        sort_by_class(members);
        work += 6 * members.size();
        size_t kept = 0;
        for (size_t i = 0; i < members.size();) {
            const uint32_t first = members[i].first;
            seen.clear();
            seen.push_back({rule.look(firsts[first]), firsts[first]});
            for (; i < members.size() && members[i].first == first; ++i)
                if (!is_absorbed(members[i].item, rule)) members[kept++] = members[i];
        }
        members.resize(kept);
    }

    // After a sift: the members of each class that has kept more than one, with the class's key.
    template <class Rule, class Visit>
    void each_open(Rule& rule, Visit visit) {
        const std::vector<Member>& members = open.now;
        for (size_t i = 0; i < members.size();) {
            const uint32_t first = members[i].first;
            seen.clear();
            seen.push_back({rule.look(firsts[first]), firsts[first]});
            for (; i < members.size() && members[i].first == first; ++i)
                seen.push_back({rule.look(members[i].item), members[i].item});
            visit(firsts.key(first), seen);
        }
    }

    // After a sift: the members that one class has kept.
    void gather(uint32_t first, std::vector<T>& found) const {
        found.clear();
        found.push_back(firsts[first]);
        const auto is_earlier = [&](const Member& member) { return member.first < first; };
        auto member = std::partition_point(open.now.begin(), open.now.end(), is_earlier);
        for (; member != open.now.end() && member->first == first; ++member) found.push_back(member->item);
    }

private:
    struct Member {
        uint32_t first;
        T item;
    };

    static int shared(const Look& a, const Look& b) {
        int count = 0;
#pragma GCC unroll 5
        for (size_t test = 0; test < TESTS; ++test) count += a[test] == b[test];
        return count;
    }

    // By a member seen before. If not, it is seen from now on.
    template <class Rule>
    bool is_absorbed(const T& item, Rule& rule) {
        const Look look = rule.look(item);
        work += seen.size() / 2;
        for (const Seen& other : seen)
            if (const int tests = shared(other.look, look)) {
                if (tests == int{TESTS}) return true;
                rule.unite(other.item, item);
                for (Seen& each : seen) each.look = rule.look(each.item);
                return true;
            }
        seen.push_back({look, item});
        return false;
    }

    // A merge sort, which costs one pass where only the end is out of order.
    void sort_by_class(std::vector<Member>& members) {
        const auto by_class = [](const Member& a, const Member& b) { return a.first < b.first; };
        Member *const begin = members.data(), *const end = begin + members.size();
        Member* const fresh = std::is_sorted_until(begin, end, by_class);
        if (fresh == end) return;
        spare.resize(members.size());
        const auto join = [&](Member* from, Member* middle, Member* to) {
            std::copy(spare.data(), std::merge(from, middle, middle, to, spare.data(), by_class), from);
        };
        for (ptrdiff_t width = 1; width < end - fresh; width *= 2)
            for (Member* from = fresh; end - from > width; from += std::min(2 * width, end - from))
                join(from, from + width, from + std::min(2 * width, end - from));
        join(begin, fresh, end);
    }

    uint64_t& work;
    std::vector<Member> spare;  // scratch, as is the next
    std::vector<Seen> seen;
    Index<T> firsts;
    Saved<std::vector<Member>> open;
};

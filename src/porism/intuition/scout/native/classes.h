// Things that are equal in the figure, found by hashing their value.
#pragma once

#include "diagram.h"
#include "history.h"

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
// `unite(a, b)` applies any rule that makes two members alike, and says whether they now are.
template <class T>
class Classes {
public:
    explicit Classes(History& history) : work(history.work), firsts(history), open(history) {}

    template <class Unite>
    void add(int64_t key, const T& item, Unite unite) {
        const auto join = [&](uint32_t first) {
            if (!unite(firsts[first], item)) open.now.push_back({first, item});
            return true;
        };
        if (!firsts.find(key, join)) firsts.add(key, item);
    }

    template <class Unite>
    void sift(Unite unite) {
        std::vector<Member>& members = open.now;
        sort_by_class(members);
        size_t kept = 0;
        for (const Member& member : members) {
            bool is_known = unite(firsts[member.first], member.item);
            for (size_t i = kept; !is_known && i && members[i - 1].first == member.first; --i, work += 3)
                is_known = unite(members[i - 1].item, member.item);
            if (!is_known) members[kept++] = member;
        }
        work += 3 * members.size();
        members.resize(kept);
    }

    const Index<T>& index() const { return firsts; }

    // After a sift: the members that a class has kept.
    template <class Visit>
    void each_of(uint32_t first, Visit visit) const {
        visit(firsts[first]);
        const auto is_earlier = [&](const Member& member) { return member.first < first; };
        auto member = std::partition_point(open.now.begin(), open.now.end(), is_earlier);
        for (; member != open.now.end() && member->first == first; ++member) visit(member->item);
    }

    // After a sift: each two members of a class that are not known to be alike, with the class's key.
    template <class Visit>
    void each_unlike(Visit visit) const {
        const std::vector<Member>& members = open.now;
        for (size_t j = 0; j < members.size(); ++j) {
            const uint32_t first = members[j].first;
            visit(firsts.key(first), firsts[first], members[j].item);
            for (size_t i = j; i && members[i - 1].first == first; --i)
                visit(firsts.key(first), members[i - 1].item, members[j].item);
        }
    }

private:
    struct Member {
        uint32_t first;
        T item;
    };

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
    std::vector<Member> spare;
    Index<T> firsts;
    Saved<std::vector<Member>> open;
};

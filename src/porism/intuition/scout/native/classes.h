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
        const auto by_class = [](const Member& a, const Member& b) { return a.first < b.first; };
        const auto fresh = std::is_sorted_until(members.begin(), members.end(), by_class);
        std::stable_sort(fresh, members.end(), by_class);
        std::inplace_merge(members.begin(), fresh, members.end(), by_class);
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

private:
    struct Member {
        uint32_t first;
        T item;
    };

    uint64_t& work;
    Index<T> firsts;
    Saved<std::vector<Member>> open;
};

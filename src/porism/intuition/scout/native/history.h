// State that can be marked, and later put back as it was at the mark.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

class Undoable {
public:
    Undoable() = default;
    Undoable(const Undoable&) = delete;
    virtual void mark() = 0;
    virtual void undo() = 0;

protected:
    ~Undoable() = default;
};

struct History {
    std::vector<Undoable*> parts;
    uint64_t work = 0;  // in steps of a few nanoseconds; it is never undone

    void mark() {
        for (Undoable* part : parts) part->mark();
    }
    void undo() {
        for (Undoable* part : parts) part->undo();
    }
};

// A small value, copied at each mark. The copies keep their memory, so a long search allocates nothing.
template <class T>
class Saved : Undoable {
public:
    T now{};

    explicit Saved(History& history) { history.parts.push_back(this); }

private:
    void mark() override {
        if (depth == copies.size()) copies.emplace_back();
        copies[depth++] = now;
    }
    void undo() override { std::swap(now, copies[--depth]); }

    std::vector<T> copies;
    size_t depth = 0;
};

// How far a rule has got through the points, or through a list that only grows.
class Cursor : Saved<int> {
public:
    using Saved::Saved;

    int position() const { return now; }

    template <class Visit>
    void advance(int end, Visit visit) {
        for (; now < end; ++now) visit(now);
    }
};

// What is true in the figure and not yet known. Only these are looked at again.
template <class T>
class Agenda : public Saved<std::vector<T>> {
public:
    explicit Agenda(History& history) : Saved<std::vector<T>>(history), work(history.work) {}

    void push(const T& item) { this->now.push_back(item); }

    // Drops each item that `settle` is done with.
    template <class Settle>
    void sift(Settle settle) {
        size_t kept = 0;
        work += 3 * this->now.size();
        for (T& item : this->now)
            if (!settle(item)) this->now[kept++] = item;
        this->now.resize(kept);
    }

private:
    uint64_t& work;
};

// A stack of points over one closure, and the C interface that binding.py calls.

#include <new>

#include "claims.h"
#include "incidence.h"
#include "proportion.h"
#include "sines.h"
#include "sums.h"

namespace {

constexpr int LAST_STAGE = 4;
constexpr int STAGES[] = {5, 2};  // how many are run at each depth: whole and quick

class Scout {
public:
    Scout(int count, const double* xy, const int64_t* code, const Spot* spots)
        : known(count), opening(count), count(count), batches{{count, 0}} {
        for (int b = 0; b < count; ++b)
            for (int a = 0; a < b; ++a)
                size = std::max(size, std::hypot(xy[2 * a] - xy[2 * b], xy[2 * a + 1] - xy[2 * b + 1]));
        if (size == 0) size = 1;
        for (int p = 0; p < count; ++p) place(p, xy[2 * p], xy[2 * p + 1]);
        Claims facts;
        facts.read(code, spots, known.diagram);
        known.see(count);
        facts.state(known);
    }

    int points() const { return count; }
    bool has_added() const { return count > opening; }
    bool can_place(double x, double y) const { return std::abs(x / size) < 1e100 && std::abs(y / size) < 1e100; }
    uint64_t work() const { return known.work; }

    void push(double x, double y, const int64_t* code, const Spot* spots) {
        place(count, x, y);
        givens[count++].read(code, spots, known.diagram);
    }

    void pop() {
        --count;
        if (batches.back().end <= count) return;
        leave(batches.size() - 1);
        batches.pop_back();
        // What is left of a batch is likely to be asked about again, with other points above it.
        if (batches.back().end < count) batches.push_back({count, 0});
    }

    bool holds(const int64_t* code, const Spot* spots, int stages) {
        goal.read(code, spots, known.diagram);
        if (!goal.all([](const Claims::Form&) { return true; })) return false;
        close(stages, true);
        return is_reached();
    }

    int knowledge(int stages) {
        close(stages, false);
        return known.angles.rank() + known.ratios.rank();
    }

private:
    // Points that go into the closure together, and come out together.
    struct Batch {
        int end;
        int stage;  // those before it have nothing more to give
    };

    void place(int p, double x, double y) {
        known.diagram.place(p, x / size, y / size);
        known.work += 300 + p * p;
    }

    // Takes that batch and the later ones out of the closure.
    void leave(size_t batch) {
        for (; entered > batch; --entered) known.History::undo();
    }

    // Each batch is closed before the next is entered, so that its work outlasts the next one's undo.
    void close(int stages, bool for_goal) {
        if (batches.back().end < count) batches.push_back({count, 0});
        for (size_t i = 0; i < batches.size(); ++i) {
            if (i == entered) {
                const int first = known.count;
                known.History::mark();
                known.see(batches[i].end);
                for (int p = first; p < known.count; ++p) givens[p].state(known);
                batches[i].stage = 0;
                ++entered;
            }
            int& stage = batches[i].stage;
            if (stage < stages) leave(i + 1);
            while (stage < stages && !(for_goal && i + 1 == batches.size() && is_reached())) {
                const size_t before = known.progress();
                const int ratios = known.ratios.size();
                run(stage);
                const bool has_sines = stage == LAST_STAGE && known.ratios.size() > ratios;
                stage = known.progress() > before ? 0 : has_sines ? stage - 1 : stage + 1;
            }
        }
    }

    void run(int stage) {
        switch (stage) {
            case 0: return lines.run(), circles.run(), centres.run();
            case 1: return identity.run(), similarity.run(), division.run();
            case 2: return lengths.run(), squares.run();
            case 3: return sines.run();
            default: return sines.split_angles(), sines.double_angles();
        }
    }

    bool is_reached() {
        return goal.all([&](const Claims::Form& form) {
            if (form.kind == Kind::TWINS) return identity.are_one(form.start, form.size);
            return !Claims::table(known, form.kind).error(goal.terms.data() + form.start, form.size);
        });
    }

    Known known;
    Lines lines{known};
    Circles circles{known};
    Centres centres{known};
    Identity identity{known};
    Similarity similarity{known};
    Division division{known};
    Lengths lengths{known};
    Squares squares{known};
    Sines sines{known};

    const int opening;
    int count;
    double size = 0;  // of the opening figure, which sets the scale of the tolerances
    Claims givens[MAX_POINTS], goal;
    std::vector<Batch> batches;
    size_t entered = 1;  // how many batches are in the closure
};

enum Failure { NO_MEMORY = -1, FULL = -2, NO_SUCH_POINT = -3, NOTHING_ADDED = -4, NOT_FINITE = -5 };

bool are_below(const Spot* spots, int size, int bound) {
    return std::all_of(spots, spots + size, [&](Spot spot) { return spot < bound; });
}

template <class Call>
int guarded(Call call) {
    try {
        return call();
    } catch (const std::bad_alloc&) {
        return NO_MEMORY;
    }
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

int scout_interface() { return 1; }

void* scout_open(int count, const double* xy, const int64_t* code, const Spot* spots) {
    Scout* scout = nullptr;
    guarded([&] { return scout = new Scout(count, xy, code, spots), 0; });
    return scout;
}

void scout_free(void* scout) { delete static_cast<Scout*>(scout); }

int scout_push(void* handle, double x, double y, const int64_t* code, const Spot* spots, int size) {
    Scout& scout = *static_cast<Scout*>(handle);
    if (scout.points() == MAX_POINTS) return FULL;
    if (!are_below(spots, size, scout.points() + 1)) return NO_SUCH_POINT;
    if (!scout.can_place(x, y)) return NOT_FINITE;
    return guarded([&] { return scout.push(x, y, code, spots), 0; });
}

int scout_pop(void* handle) {
    Scout& scout = *static_cast<Scout*>(handle);
    return scout.has_added() ? guarded([&] { return scout.pop(), 0; }) : NOTHING_ADDED;
}

int scout_holds(void* handle, const int64_t* code, const Spot* spots, int size, int depth) {
    Scout& scout = *static_cast<Scout*>(handle);
    if (!are_below(spots, size, scout.points())) return NO_SUCH_POINT;
    return guarded([&] { return scout.holds(code, spots, STAGES[depth]); });
}

int scout_knowledge(void* scout, int depth) {
    return guarded([&] { return static_cast<Scout*>(scout)->knowledge(STAGES[depth]); });
}

uint64_t scout_work(void* scout) { return static_cast<Scout*>(scout)->work(); }
}
#pragma GCC visibility pop

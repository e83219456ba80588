// What the families of rules share: the figure, the tables, and the points that are known to be in line.
#pragma once

#include "diagram.h"
#include "table.h"

class Known : public History, Undoable {
public:
    Diagram diagram;
    int count = 0;  // how many of the diagram's points the rules are to see
    // A variable for each pair of points. The ratios have one more for each triangle: its circle's diameter.
    Table angles, ratios, lengths, squares;
    std::vector<Triple> lines;  // each in its order along the line

    explicit Known(int opening) : angles(*this, pairs_of(opening)), ratios(*this, pairs_of(opening)),
                                  lengths(*this, 0), squares(*this, 0) {
        parts.push_back(this);
    }

    Residue d(int a, int b) const { return angles[pair(a, b)]; }
    Residue r(int a, int b) const { return ratios[pair(a, b)]; }
    // Of what every family reads. One that changes a table of its own goes over its work again by itself.
    size_t progress() const { return angles.size() + ratios.size_in_pairs() + lines.size(); }

    void see(int points) {
        count = points;
        for (Table* table : {&angles, &ratios, &lengths, &squares}) table->widen(pairs_of(count) + 1);
    }

private:
    void mark() override { marks.emplace_back(count, lines.size()); }
    void undo() override {
        lines.resize(marks.back().second);
        count = marks.back().first;
        marks.pop_back();
    }

    std::vector<std::pair<int, size_t>> marks;
};

// A family takes in the points that are new to it, and then goes through what it has left open.
struct Family {
    Known& known;
    const Diagram& diagram = known.diagram;
    History& history = known;
    Cursor points{history};

    explicit Family(Known& known) : known(known) {}

    // Until a pass adds nothing to the table.
    template <class Pass>
    static void repeat(const Table& table, Pass pass) {
        for (int before = -1; std::exchange(before, table.size()) != table.size();) pass();
    }
};

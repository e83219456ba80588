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
    Mask along[MAX_POINTS][MAX_POINTS] = {};  // the points that are in line with two

    explicit Known(int opening) : angles(*this, pairs_of(opening)), ratios(*this, pairs_of(opening)),
                                  lengths(*this, 0), squares(*this, 0) {
        parts.push_back(this);
    }

    Residue d(int a, int b) const { return angles[pair(a, b)]; }
    Residue r(int a, int b) const { return ratios[pair(a, b)]; }
    int equations() const { return angles.size() + ratios.size() + lengths.size() + squares.size(); }

    void see(int points) {
        count = points;
        for (Table* table : {&angles, &ratios, &lengths, &squares}) table->widen(pairs_of(count) + 1);
    }

    void add_line(Triple line) {
        lines.push_back(line);
        toggle(line);
    }

private:
    void toggle(Triple line) {
        const auto [a, b, c] = line;
        along[b][a] = along[a][b] ^= only(c);
        along[c][a] = along[a][c] ^= only(b);
        along[c][b] = along[b][c] ^= only(a);
    }

    void mark() override { marks.emplace_back(count, lines.size()); }
    void undo() override {
        for (; lines.size() > marks.back().second; lines.pop_back()) toggle(lines.back());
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
};

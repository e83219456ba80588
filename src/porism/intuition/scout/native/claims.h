// Prepared facts, placed on points of the diagram. prepared.py writes the code that is read here.
#pragma once

#include "known.h"

enum class Kind : int64_t { ANGLES, RATIOS, LENGTHS, SQUARES, CORNERS, TWINS };

// Equations, each in some forms that all say the same.
struct Claims {
    struct Form {
        int equation;
        Kind kind;
        size_t start, size;  // of its terms; for twins, the two points
    };
    std::vector<Form> forms;
    std::vector<Term> terms;
    int equations = 0;

    // A form that needs the direction or the length between twins is left out.
    void read(const int64_t* code, const Spot* spots, const Diagram& diagram) {
        forms.clear();
        terms.clear();
        equations = *code++;
        for (int equation = 0; equation < equations; ++equation)
            for (int64_t options = *code++; options; --options) {
                const Kind kind = Kind(*code++);
                const size_t start = terms.size();
                bool is_proper = true;
                for (int64_t count = *code++; count; --count, code += 4) {
                    const Spot a = spots[code[0]], vertex = spots[code[1]], b = spots[code[2]];
                    if (kind == Kind::TWINS) {
                        forms.push_back({equation, kind, a, b});
                        is_proper = false;
                    } else if (kind == Kind::CORNERS) {  // an ordinary angle turns the way that it does in the figure
                        const int way = diagram.turn(vertex, a, b);
                        is_proper &= way != 0;
                        terms.push_back({pair(vertex, b), product(residue(way), code[3])});
                        terms.push_back({pair(vertex, a), product(residue(-way), code[3])});
                    } else {
                        is_proper &= diagram.are_apart(a, b);
                        terms.push_back({pair(a, b), Residue(code[3])});
                    }
                }
                if (is_proper) forms.push_back({equation, kind, start, terms.size() - start});
            }
    }

    static Table& table(Known& known, Kind kind) {
        return kind == Kind::RATIOS    ? known.ratios
               : kind == Kind::LENGTHS ? known.lengths
               : kind == Kind::SQUARES ? known.squares
                                       : known.angles;
    }

    void state(Known& known) const {
        for (const Form& form : forms)
            if (form.kind != Kind::TWINS) table(known, form.kind).add(terms.data() + form.start, form.size);
    }

    // Whether each equation has a form that passes.
    template <class Test>
    bool all(Test passes) const {
        int passed = 0;
        for (const Form& form : forms) passed += form.equation == passed && passes(form);
        return equations && passed == equations;
    }
};

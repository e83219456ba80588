import re
from collections import Counter
from pathlib import Path

from porism.systeme.axioms import Family, axioms
from porism.systeme.school import lemmas
from porism.systeme.school.measures import Inexpressible
from porism.theorems.library import constructions


def test_every_construction_is_derived_unless_it_speaks_of_directed_angles():
    causes = set()
    for construction in constructions().values():
        if lemmas.lemma_for(construction) is None:
            try:
                lemmas.stated(construction)
            except Inexpressible as error:
                causes.add(str(error).rpartition(": ")[2])
            else:
                causes.add(f"{construction.name} has no proof")
    assert causes == {"it has no directed angles"}


def test_no_two_files_give_one_name_to_different_lemmas():
    files = (Path(lemmas.__file__).parent / "data" / "elements").iterdir()
    names = Counter(name for path in files for name in re.findall(r"(?m)^theorem (\w+)", path.read_text("utf-8")))
    assert names.keys() <= lemmas.library().keys()
    assert [name for name, count in names.items() if count > 1] == []


def test_the_only_unigeo_rule_that_the_library_cites_is_congruence():
    words = set(re.findall(r"\w+", "\n".join(lemmas.library().values())))
    rules = {name for name, axiom in axioms().items() if axiom.family is Family.UNIGEO}
    assert "Triangle.similar_if" in rules
    assert {name for name in rules if name.rpartition(".")[2] in words} == {"Triangle.congruent_if"}


def test_similarity_rests_on_the_area_of_a_rectangle():
    assert "euclid_apply rectangle_area " in lemmas.with_lemmas(lemmas.library()["school_similar_by_angles"])

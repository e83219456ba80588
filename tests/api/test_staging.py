"""Which figure of a result goes to the page, and what it carries."""

import json

import porism
from porism.api.describing import describe
from porism.api.staging import counter_scene_of, scene_of

MEDIAN = "AD is a median of triangle ABC. E on AD satisfies BE = AC, and BE extended meets AC at F. Prove that AF = EF."


def coordinates(scene):
    return {point["name"]: tuple(point["at"]) for point in scene["points"]}


def test_a_proofs_scene_is_json_with_its_auxiliary_point_and_something_lit_at_each_step():
    result = porism.prove(MEDIAN, budget=20_000, timeout=60)
    scene = scene_of(result)
    assert json.loads(json.dumps(scene, allow_nan=False)) == scene
    assert coordinates(scene) == result.figure
    assert [point["name"] for point in scene["points"] if point["auxiliary"]] == ["G"]
    assert [bool(parts) for parts in scene["highlights"]] == [True] * len(result.steps)
    assert counter_scene_of(result) is None


def test_a_description_has_the_goals_two_sides_and_no_auxiliary_line():
    scene = scene_of(describe(MEDIAN))
    assert [gauge["label"]["en"] for gauge in scene["goals"][0]["gauges"]] == ["AF", "EF"]
    assert scene["auxiliary"] == scene["highlights"] == []


def test_the_counter_scene_stands_at_the_counter_example():
    for goal in ("Prove that AD ⊥ BC.", "Find ∠ADB."):
        result = porism.prove(f"In triangle ABC, D is the midpoint of BC. {goal}", budget=20_000, timeout=60)
        assert coordinates(counter_scene_of(result)) == result.counterexample


def test_what_was_not_read_has_no_scene():
    result = porism.prove("Bring an umbrella.")
    assert scene_of(result) is counter_scene_of(result) is scene_of(describe("Bring an umbrella.")) is None

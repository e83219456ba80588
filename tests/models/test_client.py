import json
import pickle
import socket
import time
from dataclasses import replace
from email.utils import formatdate

import pytest

from porism import Model
from porism.models import client as client_module
from porism.models.client import Client, Message, ModelError
from porism.models.transport import MAX_ANSWER_BYTES

HELLO = [Message("user", "Say hello.")]
SCHEMA = {"type": "object", "properties": {"point": {"enum": ["A", "B"]}}, "required": ["point"]}
KEY = "sk-a-very-secret-key"
PNG = b"\x89PNG\r\n\x1a\n0000"


@pytest.fixture
def pauses(monkeypatch):
    """The waits that the client asks for, which are not taken."""
    asked = []

    class Clock:
        monotonic, sleep = staticmethod(time.monotonic), staticmethod(asked.append)

    monkeypatch.setattr(client_module, "time", Clock)
    return asked


def failure(client, messages=HELLO, **options):
    with pytest.raises(ModelError) as caught:
        client.ask(messages, **options)
    return caught.value


def test_the_address_and_the_key_come_from_the_environment(scripted, monkeypatch):
    server = scripted(["hello"])
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert Client(Model("any")).ask(HELLO).text == "hello"
    assert {name.lower(): value for name, value in server.headers[0].items()}["authorization"] == f"Bearer {KEY}"


def test_a_busy_server_is_asked_again_when_it_says(scripted, pauses):
    later = formatdate(time.time() + 100, usegmt=True)
    server = scripted([scripted.status(429, retry_after=7), scripted.status(500), scripted.status(503, later), "hello"])
    assert Client(server.model).ask(HELLO).text == "hello"
    assert pauses[:2] == [7, 0.5]
    assert 20 < pauses[2] <= 100


def test_a_wait_past_the_deadline_is_not_taken(scripted, pauses):
    server = scripted([scripted.status(429, retry_after=200)])
    assert failure(Client(server.model), deadline=time.monotonic() + 100).kind == "time"
    assert (pauses, len(server.requests)) == ([], 1)


@pytest.mark.parametrize(("status", "kind", "count"), [(500, "server", 4), (401, "server", 1), (400, "request", 1)])
def test_only_a_passing_failure_is_retried(scripted, pauses, status, kind, count):
    server = scripted([scripted.status(status)])
    error = failure(Client(server.model))
    assert (error.kind, len(server.requests)) == (kind, count)
    assert f"status {status} (scripted failure)" in error.message


def test_a_hang_is_given_up_and_asked_again(scripted, pauses):
    server = scripted([scripted.hang, "hello"])
    assert Client(replace(server.model, timeout=3)).ask(HELLO).text == "hello"


@pytest.mark.parametrize("body", ["<html>", '{"choices": []}', '{"choices": [{"message": {"cont', "[" * 5000])
def test_a_body_that_is_no_completion_is_a_failure_of_the_server(scripted, pauses, body):
    assert "not a chat completion" in failure(Client(scripted([scripted.raw(200, body)]).model)).message


def test_a_server_that_is_not_there_is_named_as_unreachable(pauses):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))  # ours, and not listening
        model = Model("any", f"http://127.0.0.1:{silent.getsockname()[1]}/v1")
        assert "could not be reached" in failure(Client(model)).message


def test_a_redirect_is_not_followed(scripted):
    other = scripted(["hello"])
    server = scripted([scripted.raw(307, "", {"Location": f"{other.url}/chat/completions"})])
    assert failure(Client(server.model)).kind == "server"
    assert not other.requests


@pytest.mark.parametrize(
    "text",
    [
        '{"point": "B"}',
        r"\frac{a}{b} " * 200 + '{"point": "B"}',
        'Sure!\n```json\n{"point": "B"}\n```',
        'Not {this}, nor {"point": "A"} but {"point": "B"}.',
    ],
    ids=["alone", "after LaTeX", "fenced", "the last"],
)
def test_json_is_found_among_prose(scripted, text):
    assert Client(scripted([text]).model).ask(HELLO, schema=SCHEMA).data == {"point": "B"}


def test_prose_a_wrong_value_and_a_cut_reply_are_unusable(scripted):
    client = Client(scripted(["Take B.", {"point": "Z"}, scripted.cut('{"point": "B"}')]).model)
    errors = [failure(client, schema=SCHEMA) for _ in range(3)]
    assert [error.kind for error in errors] == ["reply"] * 3
    assert [word in e.message for word, e in zip(["no JSON", "$.point", "cut off"], errors, strict=True)] == [True] * 3


def test_a_field_that_the_server_refuses_is_left_out_from_then_on(scripted):
    def reply(request):
        if "response_format" in request:
            return scripted.status(400, message="response_format is not supported")
        if "max_tokens" in request:
            return scripted.status(400, message="Use max_completion_tokens instead of max_tokens")
        return {"point": "A"}

    server = scripted(reply)
    client = Client(server.model)
    assert [client.ask(HELLO, schema=SCHEMA).data for _ in range(2)] == [{"point": "A"}] * 2
    assert len(server.requests) == 4
    assert '"enum":["A","B"]' in server.requests[-1]["messages"][-1]["content"]


def answered(scripted, message, reason="stop", **usage):
    return scripted.raw(200, json.dumps({"choices": [{"message": message, "finish_reason": reason}], "usage": usage}))


def complained(scripted, status, headers=None, **error):
    return scripted.raw(status, json.dumps({"error": error}), headers or {})


def test_a_schema_is_sent_by_the_rules_of_strict_mode(scripted):
    server = scripted([{"steps": []}])
    step = {"type": "object", "properties": {"point": {"enum": ["A"]}, "count": {"enum": [1]}}}
    schema = {"type": "object", "properties": {"steps": {"type": "array", "items": step}}}
    Client(server.model).ask(HELLO, schema=schema)
    sent = server.requests[0]["response_format"]["json_schema"]
    assert (sent["strict"], sent["schema"]["additionalProperties"]) == (True, False)
    assert sent["schema"]["properties"]["steps"]["items"] == {
        "type": "object",
        "properties": {"point": {"type": "string", "enum": ["A"]}, "count": {"type": "integer", "enum": [1]}},
        "required": ["point", "count"],
        "additionalProperties": False,
    }


def test_only_the_field_that_a_complaint_names_is_left_out(scripted):
    complaint = complained(scripted, 400, message="With a seed, temperature 0 is refused", param="seed")
    server = scripted([complaint, "hello"])
    Client(server.model).ask(HELLO)
    assert set(server.requests[0]) - set(server.requests[1]) == {"seed"}


def test_a_model_that_spends_its_reply_on_reasoning_is_given_room(scripted):
    spent = answered(scripted, {"content": ""}, "length", completion_tokens_details={"reasoning_tokens": 512})
    server = scripted([spent, "hello", spent])
    client = Client(server.model)
    assert client.ask(HELLO).text == "hello"
    assert "cut off" in failure(client).message
    assert [request["max_tokens"] for request in server.requests] == [512, 25_512, 25_512]


@pytest.mark.parametrize(
    ("message", "reason", "cause"),
    [({"content": None, "refusal": "I cannot."}, "stop", "I cannot."), ({"content": "he"}, "content_filter", "filter")],
)
def test_a_withheld_reply_is_named_as_such_from_the_cache_too(scripted, tmp_path, message, reason, cause):
    server = scripted([answered(scripted, message, reason)])
    client = Client(replace(server.model, cache=tmp_path))
    assert [cause in failure(client).message for _ in range(2)] == [True, True]
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("status", "headers", "code", "count"),
    [
        (429, {}, "insufficient_quota", 1),
        (500, {"x-should-retry": "false"}, None, 1),
        (403, {"x-should-retry": "true"}, None, 4),
        (429, {"Retry-After": "inf"}, None, 1),
        (429, {"Retry-After": "Sun, 06 Nov 99999999999999999999 08:49:37 GMT"}, None, 4),
    ],
)
def test_a_server_may_say_whether_to_ask_again(scripted, pauses, status, headers, code, count):
    server = scripted([complained(scripted, status, headers, message="no", code=code)])
    assert (failure(Client(server.model)).kind, len(server.requests)) == ("server", count)


def test_an_oversized_answer_is_refused(scripted):
    assert "longer than 4 MB" in failure(Client(scripted(["a" * MAX_ANSWER_BYTES]).model)).message


@pytest.mark.parametrize("cap", [{"max_calls": 2}, {"max_tokens": 201}])
def test_nothing_is_sent_past_a_cap(scripted, cap):
    server = scripted(["hello"])
    client = Client(replace(server.model, **cap))
    assert [client.ask(HELLO).text for _ in range(2)] == ["hello"] * 2
    assert (failure(client).kind, len(server.requests)) == ("cap", 2)


def test_the_cache_repeats_a_run_with_no_request_and_survives_damage(scripted, tmp_path):
    server = scripted(["one", "two", "three"])
    model = replace(server.model, cache=tmp_path / "replies")
    assert [Client(model).ask(HELLO, sample=n).text for n in (0, 1)] == ["one", "two"]
    assert [Client(replace(model, max_calls=0)).ask(HELLO, sample=n).text for n in (1, 0)] == ["two", "one"]
    for file in model.cache.iterdir():
        file.write_text('{"version": 1, "te')
    assert Client(model).ask(HELLO).text == "three"


def test_the_key_reaches_no_message_reply_or_cache(scripted, tmp_path):
    server = scripted([scripted.status(401, message=f"{KEY} is wrong"), f"Your key is {KEY}."])
    client = Client(replace(server.model, api_key=KEY, cache=tmp_path))
    seen = [failure(client).message, client.ask(HELLO).text, repr(client.model)]
    seen += [file.read_text() for file in tmp_path.iterdir()]
    assert len(seen) == 4
    assert not any(KEY in text for text in seen)


def test_an_image_goes_as_a_data_url_and_other_bytes_do_not_go(scripted):
    server = scripted(["hello"])
    client = Client(server.model)
    client.ask([Message("user", "What is this?", (PNG,))])
    assert "data:image/png;base64," in json.dumps(server.requests[0])
    assert failure(client, [Message("user", "And this?", (b"secret notes",))]).kind == "request"
    assert len(server.requests) == 1


def test_a_client_that_has_been_used_pickles(scripted):
    client = Client(scripted(["hello"]).model)
    client.ask(HELLO)
    assert pickle.loads(pickle.dumps(client)).usage.calls == 1


@pytest.mark.parametrize(
    "settings", [{"base_url": "localhost:80"}, {"base_url": "file:///x"}, {"api_key": "a\nb"}, {"timeout": 0}]
)
def test_a_wrong_setting_is_refused_at_once(settings):
    with pytest.raises(ValueError, match="the model's"):
        Model("any", **settings)


def test_llama_cpp_keeps_to_a_schema_and_refuses_an_overlong_prompt(llama):
    client = Client(llama)
    strict = SCHEMA | {"additionalProperties": False}
    assert client.ask([Message("user", "Choose a point.")], schema=strict, max_tokens=40).data["point"] in "AB"
    assert client.usage.tokens > 20
    assert failure(client, [Message("user", "point " * 20_000)]).kind == "request"

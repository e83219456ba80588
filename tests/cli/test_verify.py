import json

import pytest

from porism import prove


@pytest.fixture(scope="module")
def certificate():
    return prove("In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC.").certificate


def test_a_valid_certificate_is_shown_with_the_statement_that_it_proves(porism, certificate):
    done = porism("verify", "-", stdin=json.dumps(certificate).encode())
    assert done.returncode == 0
    assert done.stdout.startswith("Valid")
    assert "AD ⊥ BC" in done.stdout


def test_a_certificate_without_its_steps_is_rejected(porism, certificate):
    done = porism("verify", "-", "--json", stdin=json.dumps(certificate | {"steps": []}).encode())
    assert (done.returncode, json.loads(done.stdout)["valid"]) == (1, False)


@pytest.mark.parametrize("content", [b"not json", b"[]", b'{"version": 1, "statement": 9}'])
def test_a_file_that_is_no_certificate_is_bad_input(porism, content):
    done = porism("verify", "-", "--json", stdin=content)
    assert (done.returncode, json.loads(done.stdout)["valid"]) == (2, False)

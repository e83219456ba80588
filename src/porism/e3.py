"""LeanEuclid's `E3.checker.Checker` and `E3.validator.Validator`, with the same arguments and the same record."""

from __future__ import annotations

import json
from dataclasses import replace
from os import PathLike
from pathlib import Path

from porism.api.comparing import Refused, equiv, read_claim
from porism.systeme.equivalence.record import Record, approximations, surplus

__all__ = ["Checker", "Validator"]

_MODES = ("bvars", "skipApprox", "onlyApprox", "full")


class Checker:
    """`binTime` is the seconds for each direction, and `approxTime` those for each clause. `tmp_path` is not used."""

    def __init__(
        self,
        nperms: int = 3,
        binTime: float = 15,
        approxTime: float = 5,
        mode: str = "skipApprox",
        tmp_path: str | PathLike[str] | None = None,
        result_path: str | PathLike[str] = "results",
    ) -> None:
        if mode not in _MODES:
            raise ValueError(f"mode must be one of {', '.join(_MODES)}, not {mode!r}")
        if not (nperms >= 0 and binTime > 0 and approxTime > 0):
            raise ValueError("binTime and approxTime must be positive, and nperms must not be negative")
        self.nPermutations, self.mode = nperms, mode
        self.equivSolverTime, self.approxSolverTime = binTime, approxTime
        self.tmp_path, self.result_path = tmp_path, result_path
        Path(result_path).mkdir(parents=True, exist_ok=True)

    def check(self, ground: str, test: str, instanceName: str) -> bool:
        """Whether the two are equivalent. Saves the record as `instanceName`.json, unless one cannot be read."""
        path = Path(self.result_path, f"{instanceName}.json")
        try:
            claims = read_claim(ground, "reference"), read_claim(test, "candidate")
        except Refused:
            path.unlink(missing_ok=True)  # an earlier record would pass for this one
            return False
        record = Record(surplus(*claims))
        if self.mode in ("skipApprox", "full"):
            record = equiv(ground, test, timeout=2 * self.equivSolverTime).e3 or record
        same = record.binary_check == "equiv"
        if self.mode in ("onlyApprox", "full") and not same and not any(count for _, count in record.bvars):
            record = replace(record, approx_check=approximations(*claims, self.nPermutations, self.approxSolverTime))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({instanceName: record.to_dict()}, ensure_ascii=False) + "\n", encoding="utf-8")
        return same


class Validator:
    """`tmp_path` is not used."""

    def __init__(self, tmp_path: str | PathLike[str] | None = None) -> None:
        self.tmp_path = tmp_path

    def validate(self, expression: str, instanceName: str) -> str | None:
        """None if the expression is a well-formed statement, and otherwise what is wrong with it, and where."""
        try:
            read_claim(expression, "statement")
        except Refused as refusal:
            return refusal.result.message
        return None

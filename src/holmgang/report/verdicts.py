"""The verdict in any language."""

from __future__ import annotations

from holmgang.analysis.day_results import SimulatedDay, evidence_in
from holmgang.analysis.results import Simulated
from holmgang.analysis.verdict import Verdict, verdict_from
from holmgang.analysis.wording import Wording
from holmgang.core.errors import wrong_type
from holmgang.report.translation import wording_from


def wording_for(lang: str) -> Wording:
    return wording_from(lang, "report")


def verdict(result: Simulated | SimulatedDay, lang: str = "en") -> Verdict:
    """A simulation in plain words. `result.verdict` is the same in English."""
    if not isinstance(result, Simulated | SimulatedDay):
        raise wrong_type("a result from holmgang.simulate", result)
    return verdict_from(evidence_in(result), wording_for(lang))

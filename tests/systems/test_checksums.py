"""Some 550 encounters end as they are stored, and every third the same with no shortcut taken."""

import checksums
import pytest

from fast_paths import SWITCHES, endings
from folders import TESTS

STORED = (TESTS / "golden/checksums.txt").read_text("utf-8").splitlines()
PARTS = 8
# Packing would undo the others, and the index cannot be both off and on.
ALL_AT_ONCE = [s for s in SWITCHES.values() if not s.packs and s.spatial_index is not True]


@pytest.mark.parametrize("part", range(PARTS))
def test_results_by_seed(part):
    found = list(checksums.loaded(part, PARTS))
    assert [checksums.line(*each) for each in found] == STORED[part::PARTS]
    plans = {name: plan for name, plan, _ in found[::3] if plan is not None}
    assert [name for name, p in plans.items() if endings(p, ALL_AT_ONCE) != endings(p)] == []

"""Each test runs with one seed, and among the slow ones with more: ZILLA_FUZZ_SEEDS=100-199."""

import os
import random

import pytest

FIRST, LAST = map(int, os.environ.get("ZILLA_FUZZ_SEEDS", "1-3").split("-"))
MORE_SEEDS = [pytest.param(seed, marks=pytest.mark.slow) for seed in range(FIRST, LAST + 1)]


@pytest.fixture(params=[0, *MORE_SEEDS], ids="seed {}".format)
def chance(request):
    return random.Random(request.param)

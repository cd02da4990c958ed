import json
import subprocess
import sys

import pytest

from tests.odds import narrow_integers
from tests.support import ROOT


def test_the_odds_are_the_same_with_integers_of_32_bits():
    command = [sys.executable, "-m", narrow_integers.__name__]
    narrow = subprocess.run(command, stdout=subprocess.PIPE, check=True, cwd=ROOT).stdout
    assert json.loads(narrow) == pytest.approx(narrow_integers.figures(), abs=1e-12)

# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs one file of unittest cases and reports in TAP, so that Meson sees each case.

    run_unittest.py FILE [PART OF A CASE'S NAME...]
"""

import sys
import unittest
from collections.abc import Iterator
from pathlib import Path


def list_cases(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        if isinstance(test, unittest.TestSuite):
            yield from list_cases(test)
        else:
            yield test


def main(path: Path, wanted: list[str]) -> int:
    sys.path.insert(0, str(path.resolve().parent))
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{part}*" for part in wanted] or None
    suite = loader.loadTestsFromName(path.stem)
    names = [case.id() for case in list_cases(suite)]
    result = unittest.TextTestRunner(sys.stderr, verbosity=2).run(suite)

    def concerns(test: unittest.TestCase, name: str) -> bool:
        # The id of a subtest is that of its case and more. A fixture's is that of no case.
        test_name = test.id().partition(" ")[0]
        return test_name == name or test_name not in names

    print(f"1..{len(names)}")
    for number, name in enumerate(names, 1):
        failed = any(concerns(test, name) for test, _ in result.failures + result.errors)
        skips = [f" # SKIP {reason}" for test, reason in result.skipped if concerns(test, name)]
        print(f"not ok {number} {name}" if failed else f"ok {number} {name}{''.join(skips[:1])}")
    return 0 if names and result.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))

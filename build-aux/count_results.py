# SPDX-License-Identifier: GPL-3.0-or-later
"""Prints how many test cases passed, failed and were skipped, from Meson's testlog.json.

Meson's own summary counts test programs, each of which holds many cases.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

TAP_RESULT = re.compile(r"^(not )?ok \d+(.*)$", re.MULTILINE)
MESON_VERDICTS = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}


def count_cases(result: str, output: str) -> Counter[str]:
    """Counts one program's cases. A program that does not speak TAP is one case."""
    counts = Counter(
        "failed" if failed else "skipped" if "# SKIP" in rest.upper() else "passed"
        for failed, rest in TAP_RESULT.findall(output)
    )
    verdict = MESON_VERDICTS.get(result, "failed")
    # A crash, a time-out or a leak fails the program without a “not ok” line.
    if not counts or (verdict == "failed" and not counts["failed"]):
        counts[verdict] += 1
    return counts


def main(log: Path) -> None:
    total: Counter[str] = Counter()
    with log.open(encoding="utf-8") as lines:
        for program in map(json.loads, lines):
            total += count_cases(program["result"], program["stdout"] or "")
    print(f"{total['passed']} passed, {total['failed']} failed, {total['skipped']} skipped")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

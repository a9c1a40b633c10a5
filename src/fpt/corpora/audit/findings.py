"""What an audit found, and how it is shown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

_EXAMPLES = 8
_MARKUP = re.compile(r"[\\`*<\[]|(?<![^\W_])_|&(?=#?\w+;)")


@dataclass(frozen=True)
class Finding:
    kind: str  # Stable, for programs: docs/files.md lists them.
    title: str
    advice: str
    details: tuple[str, ...]  # One line a case, the worst first.
    ids: tuple[str, ...] = ()  # Every text concerned.


def render(findings: Sequence[Finding], *, markdown: bool = False) -> str:
    """A section a finding, with its first few cases. In Markdown, users' text is escaped."""
    sections = []
    for finding in findings:
        lines = [" ".join(detail.split()) for detail in finding.details[:_EXAMPLES]]
        if markdown:
            lines = [_MARKUP.sub(r"\\\g<0>", line) for line in lines]
        if (more := len(finding.details) - _EXAMPLES) > 0:
            lines.append(f"and {more:,} more")
        if markdown:
            cases = "\n".join(f"- {line}" for line in lines)
            sections.append(f"## {finding.title}\n\n{finding.advice}\n\n{cases}")
        else:
            cases = "\n".join(f"  - {line}" for line in lines)
            sections.append(f"{finding.title}\n  {finding.advice}\n{cases}")
    return "\n\n".join(sections or ["Nothing was found that would make a score misleading."]) + "\n"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"

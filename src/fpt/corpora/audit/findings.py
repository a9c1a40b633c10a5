"""What an audit found, and how it is shown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from fpt.messages import _, ngettext, say

_EXAMPLES = 8
_MARKUP = re.compile(r"[\\`*<\[]|(?<![^\W_])_|&(?=#?\w+;)")


@dataclass(frozen=True)
class Finding:
    kind: str  # Stable, for programs: docs/files.md lists them.
    title: str
    advice: str
    details: tuple[str, ...]  # One line a case, the worst first.
    ids: tuple[str, ...] = ()  # Every text concerned.


def render(findings: Sequence[Finding], *, markdown: bool = False, language: str = "en") -> str:
    """A section a finding, with its first few cases. In Markdown, users' text is escaped."""
    sections = []
    for finding in findings:
        title, advice = say(finding.title, language), say(finding.advice, language)
        lines = [" ".join(say(detail, language).split()) for detail in finding.details[:_EXAMPLES]]
        if markdown:
            lines = [_MARKUP.sub(r"\\\g<0>", line) for line in lines]
        if (more := len(finding.details) - _EXAMPLES) > 0:
            lines.append(say(_("and {value:,} more", value=more), language))
        if markdown:
            cases = "\n".join(f"- {line}" for line in lines)
            sections.append(f"## {title}\n\n{advice}\n\n{cases}")
        else:
            cases = "\n".join(f"  - {line}" for line in lines)
            sections.append(f"{title}\n  {advice}\n{cases}")
    nothing = _("Nothing was found that would make a score misleading.")
    return "\n\n".join(sections or [say(nothing, language)]) + "\n"


def counted_texts(count: int) -> str:
    return ngettext("{count:,} text", "{count:,} texts", count)


def counted_lines(count: int) -> str:
    return ngettext("{count:,} line", "{count:,} lines", count)

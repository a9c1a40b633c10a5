"""Program code, formulas and the tags of a site's templates."""

import re
from collections.abc import Sequence
from itertools import groupby

from fpt.cleaning.characters import HAN, marks_in
from fpt.cleaning.rule import closed_up, without_spans
from fpt.cleaning.wrapping import ENDED

# Program code: in fences, as a run of lines, or as the bulk of a text.

_FENCE = re.compile(r"\n[ \t]*+(```++|~~~++)[ \t]*+([^`~\n]*+)(?=\n)")
_PROSE_LABELS = ("", "text", "txt", "plain", "plaintext", "markdown", "md")
_SYNTAX = re.compile(
    r"""[{}]|[=!<>+:-]=|=>|->|::|&&|\|\||\w\(\)|\);|</\w|/>|\w\ ?=\ ?[\w"'\[(]|[A-Za-z]_[A-Za-z]
    | [a-z]\.[a-z]\w{0,30}\( | [a-z]\((?:["']|\w{1,30}[,.]) | ":\ ?["\d\[] | \ --?[a-z]{1,20}\ [-/.]
    | ^(?:import|def|return|\#include|elif|const|var|\$)\ | \#!/ | \ <-\ | \$[a-z]
    | ;\ (?:do|then)\b | \b(?:SELECT|FROM|WHERE|JOIN|BY|INTO|SET|TABLE|ON)\ [a-z*]""",
    re.VERBOSE | re.MULTILINE,
)
# Each sign has one of these marks or words, or else begins a line.
_IN_SYNTAX = re.compile(r"[{}=<>:&|(;_$#\n-]")
_SQL = ("SELECT", "FROM", "WHERE", "JOIN", "BY", "INTO", "SET", "TABLE", "ON")
_LINE = re.compile(r"\n([ \t]*+)(\S.*)")
_STATEMENT = re.compile(r"[{};]$|\):?$|^(?:else|try|finally|pass|break|end|\#|//)")
_WORDS = re.compile(r"(?:\b[^\W\d_]{2,20},? ){5}|[^\W\d_][.!?]\W{0,2}$|[，。]")
# Code has a sign of its syntax every ten to thirty characters.
_CHARACTERS_PER_SIGN, _FEWEST_SIGNS = 45, 3
_LONGEST_LINE = 160


def without_fenced_code(text: str) -> str:
    spans, opening = [], None
    for fence in _FENCE.finditer(text):
        if opening is None:
            opening = fence
        elif not fence[2] and fence[1].startswith(opening[1]):
            if not _holds_prose(opening, text[opening.end() : fence.start()]):
                spans.append((opening.start() + 1, fence.end()))
            elif "`" in fence[1]:
                spans += [opening.span(), fence.span()]
            opening = None
    return without_spans(text, spans)


def without_code_lines(text: str) -> str:
    if "=" not in text and "(" not in text and "{" not in text:
        return text
    spans = []
    for is_candidate, run in groupby(_LINE.finditer(text), _may_be_code):
        if is_candidate and len(lines := list(run)) > 1:
            start, end = lines[0].start(), lines[-1].end()
            if len(_SYNTAX.findall(text, start, end)) >= max(_FEWEST_SIGNS, len(lines) / 2):
                spans.append((start, end))
    return _unless_most(text, spans)


def _may_be_code(match: re.Match[str]) -> bool:
    indent, line = match[1], match[2].rstrip()
    if len(line) > _LONGEST_LINE or _WORDS.search(line):
        return False
    return bool(_SYNTAX.search(line) or _STATEMENT.search(line) or (indent and line[0].islower()))


def is_code(text: str) -> bool:
    least = max(_FEWEST_SIGNS, len(text) / _CHARACTERS_PER_SIGN)
    at_most = 1 + len(_IN_SYNTAX.findall(marks_in(text))) + sum(map(text.count, _SQL))
    return at_most >= least and len(_SYNTAX.findall(text)) >= least


def _holds_prose(opening: re.Match[str], body: str) -> bool:
    """People fence quotations too, and part the scenes of a story with tildes."""
    if opening[2].strip().lower() not in _PROSE_LABELS:
        return False
    if len(_SYNTAX.findall(body)) > len(body) / _CHARACTERS_PER_SIGN:
        return False
    return "~" in opening[1] or bool(ENDED.search(body.rstrip()[-12:]))


# An indented block, or an import, needs less evidence than other lines do.

_INDENTED = re.compile(r"\n[ \t]*+(?:\n(?:\ {4}|\t)[ \t]*+\S.*+(?:\n(?=\n(?:\ {4}|\t)))?)++")
_COMMAND = re.compile(
    r"""^(?:sudo|pip3?|npm|npx|yarn|git|cd|ls|mkdir|curl|docker|python3?|conda|brew|apt|cargo)\b
    | ^(?:\#|//|>>>|<\w) | ^(?:-\ )?[a-z_]++:(?:\ \S++)?$ | \w/\w++[/.]\w | \ --[a-z] | \w\(\w
    | ^(?:for|if|while|class)\ .*:$""",
    re.VERBOSE,
)
_PROSE_END = re.compile(rf"""[^\W\d_][.!?]["'”’]?$|[{HAN}，。]$""")
_IMPORTS = re.compile(
    r"""\n (?: import\ (?:[\w*,\ ]{0,80}+ (?:\{[\w\s,]{1,500}\}\ from\ )?) ["'][^"'\s]++["'];?
        | from\ [\w.]++\ import\ [\w*]++(?:,\ \w++|\ as\ \w++)*+
        | import\ \w++(?:(?:\.\w++)++;?|(?:\.\w++)*+\ as\ \w++|(?=\n(?:import|from)\ \w+\b[ .\n]))
        | (?<=\n\n) import\ \w++
        | export\ (?:const\ \w++\ =|default\ \w++[;(]).*+ | \#include\ [<"].*+ ) [ \t]*+ (?=\n)""",
    re.VERBOSE,
)
_QUOTED_CODE = re.compile(r"\ ?`(?=[^`\n]{0,80}?(?:\w[_/=(.]\S|--))[^`'\n]{1,100}`")


def without_code_blocks(text: str) -> str:
    """Indented code, imports, and code between backquotes."""
    if "import " in text or "\nexport " in text or "#include" in text:
        text = _IMPORTS.sub("\n", text)
    if "`" in text:
        text = _QUOTED_CODE.sub(closed_up, text)
    if "\n    " not in text and "\n\t" not in text:
        return text
    blocks = (block for block in _INDENTED.finditer(text) if _is_program(block[0].split("\n")))
    return _unless_most(text, [block.span() for block in blocks])


def _is_program(block: Sequence[str]) -> bool:
    """Verse and quotations are indented too, but have sentences and hardly any syntax."""
    lines = [line.strip() for line in block if line.strip()]
    code = [line for line in lines if not line.startswith(("#", "//"))]
    signs = sum(bool(_SYNTAX.search(line) or _COMMAND.search(line)) for line in code)
    worded = sum(bool(_PROSE_END.search(line) or _WORDS.search(line)) for line in code)
    return signs > 0 and signs >= len(code) / 2 and worded < signs / 3


def _unless_most(text: str, spans: Sequence[tuple[int, int]]) -> str:
    """A text that is mostly code stays whole, and gets a warning."""
    is_mostly_code = sum(end - start for start, end in spans) > len(text) / 2
    return text if is_mostly_code else without_spans(text, spans)


_FORMULA = re.compile(
    r"""\ ? (?: \$\$ (?=[^$]{0,200}?[\\^_=+]) (?:[^$\n]|\n(?!\n)){1,2000}+ \$\$
    # A price has a digit after its sign, or a space.
    | (?<![\w$])\$ (?: [A-Za-z]{1,3}
        | (?= [^\s\d$][^$\n]{0,80}?[\\^_=+<>(] | \\ | \d[\d.]{0,9}(?:[a-z]{1,2}\b|\ ?[\\^]) )
          [^$\n]{1,200}+ (?<=\S) ) \$(?!\d)
    | \\\( [^\n]{1,300}? \\\)
    | \\\[ (?=[^\]]{0,200}?(?:\\\w|[\^_=])) [\s\S]{1,1000}? \\\]
    | \\begin\{(?P<kind>(?:equation|align|gather|eqnarray|multline|displaymath)\*?)\}
        [\s\S]{1,2000}? \\end\{(?P=kind)\}
    | \\[a-z]{2,20} (?:\[[^\]\n]{1,40}\])? (?:\{[^{}\n]{0,100}\})++
    | \\(?:maketitle|noindent|newpage|clearpage|tableofcontents|item|centering)\b )""",
    re.VERBOSE | re.ASCII,
)
_STYLED = re.compile(r"\\(?:text[a-z]{0,2}|emph|underline|(?:sub)*section|title)\*?\{([^{}]*+)\}")
_EQUATION = re.compile(
    rf"\n(?![ \t]|.*[;{{]\n)(?=[^\n=]{{1,80}}=)(?=.*[\d^+*/\\²√∑×·])"
    rf"(?!.*(?:[{HAN}]|\b[^\W\d]{{2,}},? [^\W\d]{{2}}))"
    r".{3,200}(?=\n)"
)


def without_formulas(text: str) -> str:
    """TeX, and an equation on a line of its own."""
    if "$" in text or "\\" in text:
        text = _FORMULA.sub(closed_up, _STYLED.sub(r"\1", text))
    return _unless_most(text, [m.span() for m in _EQUATION.finditer(text)]) if "=" in text else text


_TEMPLATE_SIGN = re.compile(
    r"\{[{%#/]|\$\{|<[%?!A-Z]|:::|!!! [a-z]|=== \"|\n\.\. |:[a-z_]{3,30}:|\[/[a-z]|=\""
)
_TEMPLATE = re.compile(
    r"""\ ? (?: \{\{[^{}]{1,300}\}\} | \{%[^{}]{1,300}%\} | \{\#[^{}\n]{1,300}\} | \$\{[\w.]{1,60}\}
    | \{/\*[^{}]{1,500}\*/\} | <%[^<>]{1,300}%> | <\?php[^<>]{1,500}\?> | <!--[^<>]{1,500}-->
    | <[A-Z][a-z]\w{0,30} (?:\s++\w++=[^<>]{1,500}|\ ?/)> | </[A-Z][a-z]\w{0,30}>
    | \[[a-z_]{2,20} (?:\ \w++="[^"\n]*+")++\ ?/?\] | \[/[a-z_]{2,20}\]
    | (?<=\ ):[a-z_]{3,30}:(?!\S) )
    | (?<=\n) [ \t]*+ (?: :::++(?:\ ?[a-z{].{0,60})? | <[A-Z][a-z]\w{0,30}> | ===\ "[^"\n]++"
        | !!!\ [a-z]++(?:\ "[^"\n]++")? | \.\.\ [a-z-]++:: ) (?=\n)""",
    re.VERBOSE,
)
_FRONT_MATTER = re.compile(r"\A\n++---\n(?:[a-z_]++:.*+\n(?:[ \t-]++\w.*+\n)*+)++---(?=\n)")


def without_template_tags(text: str) -> str:
    text = _FRONT_MATTER.sub("", text)
    return _TEMPLATE.sub(closed_up, text) if _TEMPLATE_SIGN.search(text) else text

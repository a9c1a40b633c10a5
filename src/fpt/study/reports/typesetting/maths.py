"""Greek letters and simple maths in a title, such as `FPT ($\\lambda$ = 0.1)`.

Only known commands count as maths, so no title can run anything in LaTeX. The rest stays text.
"""

import re
from collections.abc import Iterator

_GREEK = (
    "alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ iota ι kappa κ "
    "lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ varsigma ς tau τ upsilon υ phi ϕ varphi φ chi χ "
    "psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω"
)
_SIGNS = (
    "times × pm ± uparrow ↑ downarrow ↓ rightarrow → to → leftarrow ← leq ≤ le ≤ geq ≥ ge ≥ neq ≠ "
    "approx ≈ sim ∼ infty ∞ cdot ⋅ ell ℓ in ∈ sum ∑ dagger † ddagger ‡ nabla ∇ partial ∂"
)
_WORDS = f"{_GREEK} {_SIGNS}".split()
_SYMBOLS = dict(zip(_WORDS[::2], _WORDS[1::2], strict=True))
_FONTS = "mathrm|mathbf|mathit|mathcal|mathsf|mathtt"
_LOOK_ALIKES = dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧο", "ABEZHIKMNOPTXo", strict=True))
# Each character that pdfLaTeX lacks in text, as maths.
IN_MATHS = (
    {symbol: f"\\{command}" for command, symbol in reversed(_SYMBOLS.items())}
    | {greek: rf"\mathrm{{{latin}}}" for greek, latin in _LOOK_ALIKES.items()}
    | {digit: f"{{}}_{n}" for n, digit in enumerate("₀₁₂₃₄₅₆₇₈₉")}
    | {digit: f"{{}}^{n}" for n, digit in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")}
    | {"−": "-", "′": "'", "⁻": "{}^-"}
)

_COMMAND = rf"\\(?:{'|'.join(_SYMBOLS)}|log|exp|min|max)(?![A-Za-z])"
_SIMPLE = rf"(?:{_COMMAND}|[A-Za-z0-9=+<>()/.,:|*-])"
_GROUP = rf"\{{(?:{_SIMPLE}| )*\}}"
_ATOM = rf"(?:{_SIMPLE}|(?:\\(?:{_FONTS}))?{_GROUP})"
_SCRIPTS = rf"(?:_{_ATOM}(?:\^{_ATOM})?|\^{_ATOM}(?:_{_ATOM})?|')?"
# As in Pandoc: no space just inside the dollars, and no digit after them, so "$5 to $9" is text.
_MATHS = re.compile(rf"\$((?:{_ATOM}{_SCRIPTS} *)+)(?<! )\$(?!\d)")


def parts(text: str) -> Iterator[tuple[str, bool]]:
    """Stretches of the text, each with whether it is maths. Maths comes without its dollars."""
    return ((part, number % 2 == 1) for number, part in enumerate(_MATHS.split(text)))


def as_plain(text: str) -> str:
    """With maths in Unicode, for figures, Markdown and the report."""
    return "".join(_unicode(part) if is_maths else part for part, is_maths in parts(text))


def _unicode(maths: str) -> str:
    bare = re.sub(rf"\\(?:{_FONTS})", "", maths)
    spelt = re.sub(r"\\([A-Za-z]+)", lambda found: _SYMBOLS.get(found[1], found[1]), bare)
    return re.sub("[{}]", "", spelt)

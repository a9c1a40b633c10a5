import pytest

from fpt.languages.detection import detect_language
from fpt.languages.usability import language_problem, problem_with


def problem(text, language):
    return problem_with(text) or (language and language_problem(detect_language(text), language))


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Hi.", "en"),
        ("the rain comes down\non roof and street", "en"),
        ("The naïve café owner wrote 你好 on the door.", "en"),
        ("Jean de la Fontaine ordered a crème brûlée in Saint-Germain-des-Prés.", "en"),
        ("Mitochondria synthesise adenosine triphosphate via oxidative phosphorylation.", "en"),
        ("我用Python和spaCy写程序。", "zh"),
        ("我們喜歡看書。", "zh"),
        ("Le chat est sur la table.", None),
    ],
)
def test_gradable(text, language):
    assert problem(text, language) is None


@pytest.mark.parametrize(
    ("text", "language", "cause"),
    [
        ("", None, "empty"),
        ("12, ½ … ?!", "en", "only digits or punctuation"),
        pytest.param("a" * 5_000_001, None, "limit of 5,000,000", id="long"),
        ("Le chat est sur la table.", "en", "French, not English"),
        ("Der Hund läuft schnell.", "en", "German, not English"),
        (
            "Habari yako, ninapenda kusoma vitabu kila siku asubuhi na jioni nyumbani.",
            "en",
            "not E",
        ),
        ("هذا نص عربي", "en", "Arabic, not English"),
        ("我们喜欢看书。", "en", "Chinese, not English"),
        ("We like books.", "zh", "English, not Chinese"),
        ("東京は日本の首都です。", "zh", "Japanese, not Chinese"),
    ],
)
def test_causes(text, language, cause):
    assert cause in problem(text, language)

"""TrSF (6): the size of the dependency trees."""

from fpt.features.annotation import Annotation, Sentence
from fpt.features.arithmetic import Features, triple


def trees(text: Annotation) -> Features:
    """Triples of the trees' summed heights (TreeH) and of the alphabetic tokens (FTree)."""
    return {
        **triple("TreeH", sum(map(height, text.sentences)), text),
        **triple("FTree", len(text.alphabetic), text),
    }


def height(sentence: Sentence) -> int:
    """The nodes on the longest path down from the root. Linear, however deep the tree is."""
    children: list[list[int]] = [[] for _ in sentence]
    level: list[int] = []
    for position, token in enumerate(sentence):
        (level if token.head == position else children[token.head]).append(position)
    levels = 0
    while level:
        levels += 1
        level = [child for parent in level for child in children[parent]]
    return levels

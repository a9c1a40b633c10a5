"""What reading a file just under its limit costs, beside one of a tenth of that size."""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from benchmarks.cost import Cost, cost_of
from fpt.formats.documents import MAX_DOCUMENT_BYTES, MAX_XML_BYTES
from fpt.formats.tables import MAX_TABLE_BYTES

_SENTENCE = "The old keeper climbed the stairs of the lighthouse and lit the great lamp. "
_READ = """
import pathlib, sys
from fpt.formats.inputs import read_items
assert sum(len(item.text) for item in read_items(pathlib.Path(sys.argv[1]), False, None, None))
"""


def report(quick: bool) -> Iterator[str]:
    yield "| File | CPU seconds | Against a tenth of the size | Peak MB |"
    yield "|---|---|---|---|"
    for name, write, limit in (
        ("a.docx", _word, MAX_XML_BYTES),
        ("a.html", _page, MAX_DOCUMENT_BYTES),
        ("a.csv", _table, MAX_TABLE_BYTES),
    ):
        size = int(0.99 * limit) // (10 if quick else 1)
        whole, tenth = _measure(name, write, size), _measure(name, write, size // 10)
        yield (
            f"| `{name[1:]}`, {size / 1e6:,.0f} MB unpacked | {whole.seconds:.1f} "
            f"| {whole.seconds / tenth.seconds:.1f}× | {whole.megabytes:,.0f} |"
        )


def _measure(name: str, write: Callable[[Path, int], None], size: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder, name), size)
        return cost_of(Path(folder), "-c", _READ, name)


def _word(path: Path, size: int) -> None:
    runs = "".join(f"<w:r><w:rPr><w:b/></w:rPr><w:t>{w} </w:t></w:r>" for w in _SENTENCE.split())
    body = f"<w:p>{runs}</w:p>" * (size // (len(runs) + 11))
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f'<w:document xmlns:w="w">{body}</w:document>')


def _page(path: Path, size: int) -> None:
    paragraph = f"<p>{_SENTENCE}<b>{_SENTENCE}</b></p>"
    path.write_text(paragraph * (size // len(paragraph)))


def _table(path: Path, size: int) -> None:
    with path.open("w") as file:
        file.write("id,text\n")
        page = _SENTENCE * 26
        file.writelines(f"{row},{page}\n" for row in range(size // (len(page) + 8)))

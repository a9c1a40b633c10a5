"""The addresses of the user's piles and scales, and of the lists of all that is kept.

They need the key, and are not for other programs.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from fpt.data.languages import profiles
from fpt.grading.model.choices import BLIND
from fpt.grading.phrasing import level_title
from fpt.messages import _, joined, say
from fpt.web import GONE, Refusal
from fpt.web.bodies import MAX_NAME, body, reader_language
from fpt.web.jobs import Line
from fpt.web.piles import Dropped, Examples, Level, Pile, Piles, Results
from fpt.web.routes import job, state, streamed, uploads
from fpt.web.shelf import OfferedScale
from fpt.web.training import MODEL, level_names

routes = Blueprint("library", __name__)

_DROPPED = "/<any(piles, examples):kind>/<id>"


def _kept(kind: str) -> Piles[Any]:
    return getattr(state(), kind)


@routes.get("/<any(texts, piles, examples):kind>")
def listing(kind: str) -> ResponseReturnValue:
    found = _with_scales(_kept(kind).listed()) if kind == "examples" else _kept(kind).listed()
    return [own | {"problem": say(own.get("problem", ""), reader_language())} for own in found]


@routes.delete("/<any(texts, piles, examples):kind>/<id>")
def delete(kind: str, id: str) -> ResponseReturnValue:
    with state().home.lock:
        _kept(kind).delete(id)
        if kind == "examples":
            state().shelf.delete(id)
    return {}


@routes.get(_DROPPED)
def dropped(kind: str, id: str) -> ResponseReturnValue:
    kept, shelf = _kept(kind), state().shelf
    if not kept.find(id) and id in shelf.saved_names():
        return {"record": _without_texts(id).model_dump()}
    record, results = kept.get(id), kept.results(id)
    return {
        "record": record.model_dump(),
        "is_saved": isinstance(record, Examples) and record.is_saved and id in shelf.saved_names(),
        "results": results and results.found,
        "is_current": bool(results and results.basis == _basis(record)),
    }


@routes.put(_DROPPED)
def change(kind: str, id: str) -> ResponseReturnValue:
    return _kept(kind).put(id, body(_kept(kind).kind)).model_dump()


@routes.post(f"{_DROPPED}/files")
def add_files(kind: str, id: str) -> ResponseReturnValue:
    return _kept(kind).add(id, uploads(), request.args.get("level", "")).model_dump()


def _basis(record: Dropped) -> str:
    """Results are also out of date once the model is another, or the page's language."""
    name = record.scale if isinstance(record, Pile) else ""
    stamps = [own.stamp for own in state().shelf.listed() if own.name == name]
    return record.basis(reader_language(), stamps)


def _keeping(kept: Piles[Any], id: str, record: Dropped, task: str, **arguments: Any) -> Any:
    """A job whose results are stored, and not sent."""
    basis, stored = _basis(record), record.model_dump()

    def work() -> Iterator[Line]:
        with state().home.temporary() as place:
            (made := Path(place, "results")).mkdir()
            folder = {"folder": str(made)} if task == "train" else {}
            for line in job(task, files=str(kept.files(id)), record=stored, **folder, **arguments):
                if "result" in line:
                    results = Results(basis=basis, record=stored, found=line["result"])
                    kept.keep_results(id, results, made)
                yield {"result": True} if "result" in line else line

    return streamed(work)


# Piles.


@routes.post("/piles/<id>/results")
def grade(id: str) -> ResponseReturnValue:
    pile = state().piles.get(id)
    scale = _scale_of(pile)
    return _keeping(state().piles, id, pile, "pile", scale=scale and scale.source())


@routes.post("/piles/<id>/rows/<row>")
def open_row(id: str, row: str) -> ResponseReturnValue:
    results, files = _results(id), str(state().piles.files(id))
    for own in results.found["rows"]:
        if own["id"] == row:
            source = own["source"]
            break
    else:
        raise Refusal(GONE, 404)
    return streamed(lambda: job("open", files=files, record=results.record, **source))


@routes.post("/piles/<id>/<any(xlsx, report):kind>")
def download(id: str, kind: str) -> ResponseReturnValue:
    """Of the results that the page shows, even if the pile has changed since."""
    record, name = _results(id).record, state().piles.get(id).name
    scale = _scale_of(Pile(**record))
    title = scale and scale.folder and _("on the scale “{title}”", title=scale.title)
    arguments = {
        "files": str(state().piles.files(id)),
        "scale": scale and scale.source(),
        "subject": say(joined(filter(None, [name, title])), reader_language()),
    }

    def work() -> Iterator[Line]:
        with state().home.temporary() as folder:
            yield from job("download", folder=folder, record=record, kind=kind, **arguments)

    return streamed(work)


def _scale_of(pile: Pile) -> OfferedScale | None:
    try:
        return state().shelf.named(pile.scale) if pile.scale else None
    except Refusal as refusal:
        if refusal.status == 404:
            raise Refusal(_("This pile's scale has been deleted. Choose another."), 404) from None
        raise


def _results(id: str) -> Results:
    if not (results := state().piles.results(id)):
        raise Refusal(GONE, 404)
    return results


# Scales. One has the same id as its examples.


@routes.get("/scales")
def scales() -> ResponseReturnValue:
    language = reader_language()
    return [
        own.as_data()
        | {
            "title": say(own.title, language),
            "language_name": say(profiles()[own.model.card.language].name, language),
            "direction": profiles()[own.model.card.language].direction,
            "has_levels": own.model.card.has_levels,
            "stamp": own.stamp,
            "level_titles": [
                say(level_title(own.model.card, name), language) for name in own.model.card.names
            ],
        }
        for own in state().shelf.listed()
    ]


@routes.post("/examples/<id>/results")
def train(id: str) -> ResponseReturnValue:
    level_names(examples := state().examples.get(id))
    return _keeping(state().examples, id, examples, "train")


@routes.post("/examples/<id>/scale")
def save_scale(id: str) -> ResponseReturnValue:
    kept = state().examples
    with state().home.lock:
        examples, results = kept.get(id), kept.results(id)
        if not id.startswith("scale-") or not results or results.basis != _basis(examples):
            raise Refusal(_("The examples have changed. Press “Check and train” again."), 409)
        state().shelf.save(id, kept.results_folder(id) / MODEL, examples.name)
        examples.saved = examples.basis(examples.name)
        kept.write(id, examples)
    return {}


def _without_texts(name: str) -> Examples:
    """For a scale whose folder came alone. Texts can be dropped on its levels."""
    shelf = state().shelf
    card = None if name in shelf.problems() else shelf.named(name).model.card
    names = enumerate(card.names if card else ["", ""])
    return Examples(
        name=shelf.title_of(name)[:MAX_NAME],
        levels=[Level(id=str(place), name=own[:MAX_NAME]) for place, own in names],
        length_blind=bool(card and card.method.endswith(BLIND)),
    )


def _with_scales(listed: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    shelf, ids = state().shelf, {own["id"] for own in listed}
    names, problems = shelf.saved_names(), shelf.problems()
    alone = [{"id": own} | _without_texts(own).summary() for own in names if own not in ids]
    for own in [*listed, *(own | {"is_saved": True} for own in alone)]:
        if own["id"] in problems:
            own["problem"] = problems[own["id"]]
        elif own.get("was_saved") and own["id"] not in names:
            own["problem"] = _("Its saved folder is gone. Open it, and save it again.")
        yield own

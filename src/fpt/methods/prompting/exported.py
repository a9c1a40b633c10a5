"""A trained method in a folder that stands alone, with an encoder that `AutoModel` opens."""

import shutil
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file

from fpt.errors import FptError
from fpt.files import PARTIAL, digest, file_digest
from fpt.methods.prompting.base import EncoderMethod
from fpt.methods.storage import DESCRIPTION, read_description, write_description
from fpt.neural.pretrained import unshared
from fpt.settings.methods import EncoderSettings

_OWN_WEIGHTS = "fpt.safetensors"  # The feature prompt and the head.
_ADAPTER = "adapter_config.json"  # `AutoModel` would apply it.


def export(method: EncoderMethod, folder: Path, **about: object) -> None:
    """Files of other names stay. `about` is stored with the method's state."""
    if folder.is_file() or (folder / _ADAPTER).exists():
        raise _taken(folder)
    folder.mkdir(parents=True, exist_ok=True)
    model = method.model
    with tempfile.TemporaryDirectory(prefix=PARTIAL, dir=folder) as name:
        staged = Path(name)
        method.pretrained.save(staged, model.encoder.checkpoint(), model.words.whole_table())
        save_file(unshared(_own_weights(method)), staged / _OWN_WEIGHTS)
        sums = {path.name: file_digest(path) for path in sorted(staged.iterdir())}
        write_description(staged, method.setup, **method.state(), **about, sha256=sums)
        # First the file that marks the folder as ours, so that a killed save can be repeated.
        paths = sorted(staged.iterdir(), key=lambda path: path.name != _OWN_WEIGHTS)
        if not (folder / _OWN_WEIGHTS).exists() and any((folder / p.name).exists() for p in paths):
            raise _taken(folder)
        for path in paths:
            shutil.copymode(staged / DESCRIPTION, path)  # safetensors writes for its owner alone.
        for path in paths:
            path.replace(folder / path.name)


def is_intact(folder: Path) -> bool:
    try:
        sums = read_description(folder)[1]["sha256"]
        found = {name: file_digest(folder / Path(name).name) for name in sums}
    except FptError:
        raise
    except (OSError, ValueError, LookupError, TypeError):
        return False
    return found == sums and not (folder / _ADAPTER).exists()


def imported(kind: type[EncoderMethod], folder: Path) -> tuple[EncoderMethod, dict[str, Any]]:
    """The method in an intact folder, and all that was stored beside its weights."""
    setup, state = read_description(folder)
    encoder = EncoderSettings(name=str(folder.resolve()), sha256=digest(state["sha256"]))
    # LoRA's matrices have been added to the weights.
    training = replace(setup.recipe.training, lora_rank=None)
    method = kind(replace(setup, recipe=replace(setup.recipe, encoder=encoder, training=training)))
    method.setup = setup
    method.restore(state)
    method.build(torch.zeros(1, dtype=torch.int64))
    stored, built = load_file(folder / _OWN_WEIGHTS), _own_weights(method)
    shapes = [{(name, each.shape) for name, each in own.items()} for own in (stored, built)]
    if unlike := shapes[0] ^ shapes[1]:
        raise FptError(
            "{kind} does not build the weight {name} as it was saved. Pass the class that was "
            "trained, and declare all weights and buffers in its head.",
            kind=kind.__name__,
            name=min(unlike)[0],
        )
    method.model.load_state_dict(stored, strict=False)
    return method, state


def _own_weights(method: EncoderMethod) -> dict[str, torch.Tensor]:
    weights = method.model.state_dict().items()
    return {name: each for name, each in weights if name.startswith(("prompt.", "head."))}


def _taken(folder: Path) -> FptError:
    return FptError(
        "{folder} exists, and is not a model that this fpt can replace. Name a new folder.",
        folder=folder,
    )

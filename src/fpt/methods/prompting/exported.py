"""A trained method in a folder that stands alone, with an encoder that `AutoModel` opens."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file

from fpt.errors import FptError
from fpt.files import PARTIAL, file_digest
from fpt.methods.prompting.base import EncoderMethod
from fpt.methods.storage import DESCRIPTION, read_description, write_description
from fpt.neural.pretrained import unshared
from fpt.settings.methods import EncoderSettings

# The feature prompt and the head.
_OWN_WEIGHTS, _OWN_PARTS = "fpt.safetensors", ("prompt.", "head.")
_ENCODER_WEIGHTS = "model.safetensors"


def export(method: EncoderMethod, folder: Path, **about: object) -> None:
    """Files of other names stay. `about` is stored with the method's state."""
    is_taken = any((folder / name).exists() for name in ("config.json", DESCRIPTION))
    if folder.is_file() or (is_taken and not (folder / _OWN_WEIGHTS).exists()):
        raise FptError(
            "{folder} exists, and is not a model that this fpt can replace. Name a new folder.",
            folder=folder,
        )
    folder.mkdir(parents=True, exist_ok=True)
    model = method.model
    with tempfile.TemporaryDirectory(prefix=PARTIAL, dir=folder) as name:
        staged = Path(name)
        method.pretrained.save(staged, model.encoder.checkpoint(), model.words.whole_table())
        own = {key: each for key, each in model.state_dict().items() if key.startswith(_OWN_PARTS)}
        save_file(unshared(own), staged / _OWN_WEIGHTS)
        sums = {name: file_digest(staged / name) for name in (_OWN_WEIGHTS, _ENCODER_WEIGHTS)}
        write_description(staged, method.setup, **method.state(), **about, sha256=sums)
        # First the file that marks the folder as ours, so that a killed save can be repeated.
        for path in sorted(staged.iterdir(), key=lambda path: path.name != _OWN_WEIGHTS):
            path.replace(folder / path.name)


def imported(kind: type[EncoderMethod], folder: Path) -> tuple[EncoderMethod, dict[str, Any]]:
    """The method, and all that was stored beside its weights."""
    setup, state = read_description(folder)
    sums = {name: file_digest(folder / name) for name in (_OWN_WEIGHTS, _ENCODER_WEIGHTS)}
    if sums != state["sha256"]:
        raise ValueError("the weights are not those that were saved")
    encoder = EncoderSettings(name=str(folder.resolve()), sha256=sums[_ENCODER_WEIGHTS])
    # LoRA's matrices have been added to the weights.
    training = replace(setup.recipe.training, lora_rank=None)
    method = kind(replace(setup, recipe=replace(setup.recipe, encoder=encoder, training=training)))
    method.setup = setup
    method.restore(state)
    method.build(torch.zeros(1, dtype=torch.int64))
    rest = {
        k: each for k, each in method.model.state_dict().items() if not k.startswith(_OWN_PARTS)
    }
    method.model.load_state_dict(rest | load_file(folder / _OWN_WEIGHTS))
    return method, state

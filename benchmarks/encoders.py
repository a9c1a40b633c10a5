"""Prints the machine's description and the benchmark's encoders, as JSON.

It is a process of its own because a child's peak memory starts from its parent's.
"""

import json
import platform
import sys
from pathlib import Path

import torch
import transformers
from transformers import BertConfig, BertModel, BertTokenizer

from benchmarks.workloads import TEMPLATE, read_texts
from fpt.data import catalogues
from fpt.downloads.encoders import encoder_folder
from fpt.neural.hardware import current_device, device_name, has_bfloat16
from fpt.settings.methods import EncoderSettings

# Layers, hidden size and attention heads, by the encoder's name in the catalogue.
SHAPES = {"bert_tiny": (2, 128, 2), "bert_base": (12, 768, 12)}


def pinned(name: str) -> Path:
    return encoder_folder(EncoderSettings(**catalogues("encoders")["encoders"][name]))


def with_random_weights(name: str, texts: list[str], folder: Path) -> Path:
    """The same shapes with no download; the vocabulary is learnt from the texts."""
    layers, size, heads = SHAPES[name]
    config = BertConfig(
        num_hidden_layers=layers,
        hidden_size=size,
        num_attention_heads=heads,
        intermediate_size=4 * size,
    )
    torch.manual_seed(0)
    BertModel(config).save_pretrained(folder / name)
    tokenizer = BertTokenizer().train_new_from_iterator(
        [TEMPLATE, *texts], config.vocab_size, show_progress=False
    )
    tokenizer.save_pretrained(folder / name)
    return folder / name


def main(corpora_dir: Path, scratch: Path, weights: str, names: list[str]) -> None:
    texts = [text for kind in ("long", "short") for text, _ in read_texts(kind, corpora_dir)]
    folders = {
        name: with_random_weights(name, texts, scratch) if weights == "random" else pinned(name)
        for name in names
    }
    on_gpu = current_device().type == "cuda"
    processor = torch.cpu.get_capabilities().get("cpu_name") or platform.machine()
    machine = {
        "description": f"{device_name() if on_gpu else processor}, torch {torch.__version__}, "
        f"transformers {transformers.__version__}",
        "on_gpu": on_gpu,
        "has_bfloat16": has_bfloat16(),
        "encoders": {name: str(folder) for name, folder in folders.items()},
    }
    print(json.dumps(machine))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], sys.argv[4:])

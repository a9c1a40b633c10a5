"""Four jobs on a machine with four GPUs, which a stand-in for torch's CUDA build pretends to be."""

import json

TORCH = """
from types import SimpleNamespace as Names

__version__, Tensor = "0", type("Tensor", (), {})
backends = Names(cuda=Names(is_built=lambda: True))
cuda = Names(is_available=lambda: True, get_device_name=lambda: "pretended")
device = lambda kind: Names(type=kind)
get_num_threads = lambda: 1
"""
METHOD = """
import pathlib, time
import numpy as np


class Together:
    def __init__(self, setup):
        pathlib.Path(f"started-{setup.seed}").touch()

    def fit(self, train, dev, unlabelled):
        for _ in range(1200):
            if len(list(pathlib.Path().glob("started-*"))) == 4:
                return
            time.sleep(0.1)
        raise TimeoutError("the four jobs did not run at once")

    def predict_proba(self, examples):
        return np.full((len(examples), 2), 0.5)
"""


def test_four_jobs_at_once_get_four_devices(study, tmp_path):
    (tmp_path / "torch.py").write_text(TORCH)
    for name in ("transformers", "tokenizers"):
        (tmp_path / f"{name}.py").write_text("__version__ = '0'")
    (study.folder / "together.py").write_text(METHOD)
    study.env |= {"PYTHONPATH": str(tmp_path), "CUDA_VISIBLE_DEVICES": "2,3,5,7"}
    study.configure(
        job_size="run",
        training={"precision": "float32"},
        methods={"together": {"kind": "together:Together", "features": "hybrid"}},
        grid={"methods": ["together"], "seeds": 4},
    )
    study.run("snakemake", "--cores", "4", "--resources=gpu=4", "train")
    records = study.results.glob("runs/few/together/*/run.json")
    devices = sorted(json.loads(path.read_text())["device"] for path in records)
    assert devices == [f"cuda:{number} (pretended)" for number in (2, 3, 5, 7)]

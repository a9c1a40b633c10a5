"""Which device and precision to compute with."""

import getpass
import os
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock, Timeout
from numpy.typing import NDArray


def current_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def device_name() -> str:
    if current_device().type == "cpu":
        return "cpu"
    return f"cuda:{os.environ.get('CUDA_VISIBLE_DEVICES', 0)} ({torch.cuda.get_device_name()})"


def has_bfloat16() -> bool:
    """Whether bfloat16 is native. Where it is emulated, it is far slower than float32."""
    if current_device().type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    capabilities = torch.cpu.get_capabilities()
    return any(capabilities.get(name) for name in ("amx_bf16", "avx512_bf16"))


def resolve_precision(precision: str) -> str:
    if precision == "auto":
        return "bfloat16" if has_bfloat16() else "float32"
    return precision


def to_device(array: NDArray[Any], device: torch.device) -> torch.Tensor:
    """Copy without making the host wait for the device."""
    tensor = torch.from_numpy(array)
    return tensor.pin_memory().to(device, non_blocking=True) if device.type == "cuda" else tensor


def visible_gpus() -> list[str]:
    # Counting devices does not start CUDA, so the choice among them is still open afterwards.
    count = torch.cuda.device_count()
    listed = os.environ.get("CUDA_VISIBLE_DEVICES")
    return listed.split(",")[:count] if listed else [str(index) for index in range(count)]


@contextmanager
def claim_gpu(gpus: Sequence[str]) -> Iterator[None]:
    """Wait for one of `gpus` that no other job holds, and hide the rest. Call before CUDA starts.

    Snakemake only counts GPUs: each of its jobs sees them all.
    """
    if not gpus:
        yield
        return
    # Slurm numbers each allocation's devices from 0, so their locks must not meet.
    owner = f"{getpass.getuser()}-{os.environ.get('SLURM_JOB_ID', 'local')}"
    while True:
        for gpu in gpus:
            lock = FileLock(Path(tempfile.gettempdir(), f"fpt-{owner}-gpu-{gpu.strip()}.lock"))
            try:
                held = lock.acquire(blocking=False)
            except Timeout:
                continue
            with held:
                os.environ["CUDA_VISIBLE_DEVICES"] = gpu
                yield
                return
        time.sleep(0.2)

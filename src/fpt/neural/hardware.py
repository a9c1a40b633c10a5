"""Which device and precision to compute with."""

import ctypes
import os
import platform
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache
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


def threads() -> int:
    return torch.get_num_threads()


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


@cache
def keep_freed_memory() -> None:
    """Have glibc reuse one step's memory in the next, not return it and fault it in again."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold = -1, -3  # from malloc.h; both get their greatest values
        ctypes.CDLL(None).mallopt(trim_threshold, 2**31 - 1)
        ctypes.CDLL(None).mallopt(mmap_threshold, 2**25)


@contextmanager
def kernels_for_varying_shapes(precision: str) -> Iterator[None]:
    """Leave oneDNN out where MKL does the multiplying.

    There it serves only GELU, no faster than torch, and holds on to a kernel for every shape.
    """
    enabled = torch.backends.mkldnn.enabled
    if precision == "float32" and torch.backends.mkl.is_available():
        torch.backends.mkldnn.enabled = False  # type: ignore[assignment]
    try:
        yield
    finally:
        torch.backends.mkldnn.enabled = enabled


@contextmanager
def repeatable_gpu_kernels() -> Iterator[None]:
    """Add up gradients in a fixed order, so that a seed gives the same run on a GPU too.

    This also rules out cuDNN's attention, which plans anew for every length of batch.
    """
    before = torch.are_deterministic_algorithms_enabled(), torch.backends.cuda.cudnn_sdp_enabled()
    torch.utils.deterministic.fill_uninitialized_memory = False  # type: ignore[attr-defined]
    torch.use_deterministic_algorithms(True)
    torch.backends.cuda.enable_cudnn_sdp(False)
    try:
        yield
    finally:
        torch.use_deterministic_algorithms(before[0])
        torch.backends.cuda.enable_cudnn_sdp(before[1])


def suitable_kernels(device: torch.device, precision: str) -> AbstractContextManager[None]:
    if device.type == "cuda":
        return repeatable_gpu_kernels()
    return kernels_for_varying_shapes(precision)


def own_randomness() -> AbstractContextManager[None]:
    """What is drawn or seeded within it does not change what torch draws afterwards."""
    return torch.random.fork_rng([torch.cuda.current_device()] if torch.cuda.is_available() else [])


def to_device(array: NDArray[Any], device: torch.device) -> torch.Tensor:
    """Copy without making the host wait for the device."""
    tensor = torch.from_numpy(array)
    return tensor.pin_memory().to(device, non_blocking=True) if device.type == "cuda" else tensor


def visible_gpus() -> list[str]:
    """Found without starting CUDA, so that the choice among them is still open afterwards."""
    listed = os.environ.get("CUDA_VISIBLE_DEVICES")
    if listed is None or not torch.backends.cuda.is_built():
        return [str(index) for index in range(torch.cuda.device_count())]
    return [gpu for gpu in listed.replace(" ", "").split(",") if gpu not in ("", "-1")]


@contextmanager
def claim_gpu(gpus: Sequence[str]) -> Iterator[None]:
    """Wait for one of `gpus` that no other job has, and hide the rest. Call before CUDA starts.

    Snakemake only counts GPUs: each of its jobs sees them all.
    """
    if not gpus:
        yield
        return
    # Slurm numbers each allocation's devices from 0, so their locks must not meet.
    owner = f"{os.getuid()}-{os.environ.get('SLURM_JOB_ID', 'local')}"
    while True:
        for gpu in gpus:
            lock = FileLock(Path(tempfile.gettempdir(), f"fpt-{owner}-gpu-{gpu}.lock"))
            try:
                held = lock.acquire(blocking=False)
            except Timeout:
                continue
            with held:
                os.environ["CUDA_VISIBLE_DEVICES"] = gpu
                yield
                return
        time.sleep(0.2)

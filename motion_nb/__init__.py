"""Predict how a person will move. Names load on first use, so that importing the package is instant."""

__version__ = "0.2.0"

import os
import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .core.motion import Motion, MotionError, Skeleton, join, sample_clip
    from .data.own import make_dataset
    from .data.sources import load_dataset
    from .evaluation.comparison import compare
    from .evaluation.scoring import baselines, evaluate
    from .files.motions import read_motion, write_motion
    from .inference.export import export_onnx
    from .inference.filling import fill_gaps
    from .inference.forecasting import forecast, sample_futures
    from .inference.in_between import in_between
    from .inference.stream import Stream
    from .models.base import Forecaster
    from .models.keyposes.tokens import extract_keyposes
    from .training.launch import train
    from .viz.player import play
    from .zoo.checkpoints import load_model
    from .zoo.registry import MODELS

_MODULES = {
    "core.motion": "Motion MotionError Skeleton join sample_clip",
    "data.own": "make_dataset",
    "data.sources": "load_dataset",
    "evaluation.comparison": "compare",
    "evaluation.scoring": "baselines evaluate",
    "files.motions": "read_motion write_motion",
    "inference.export": "export_onnx",
    "inference.filling": "fill_gaps",
    "inference.in_between": "in_between",
    "inference.forecasting": "forecast sample_futures",
    "inference.stream": "Stream",
    "models.base": "Forecaster",
    "models.keyposes.tokens": "extract_keyposes",
    "training.launch": "train",
    "viz.player": "play",
    "zoo.checkpoints": "load_model",
    "zoo.registry": "MODELS",
}
__all__ = [
    "MODELS", "Forecaster", "Motion", "MotionError", "Skeleton", "Stream", "baselines", "compare", "evaluate",
    "export_onnx", "extract_keyposes", "fill_gaps", "forecast", "in_between", "join", "load_dataset", "load_model",
    "make_dataset", "play", "read_motion", "sample_clip", "sample_futures", "train", "write_motion",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names.split():
            return getattr(import_module(f".{module}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


# nbdev_test runs one of our notebooks on each core. Threads within each would only fight for those cores.
if os.environ.get("IN_TEST") and Path.cwd().is_relative_to(Path(__file__).resolve().parents[1] / "nbs"):
    threads = os.environ.setdefault("OMP_NUM_THREADS", "1")
    if threads == "1" and "torch" in sys.modules:  # it has read that variable already
        sys.modules["torch"].set_num_threads(1)

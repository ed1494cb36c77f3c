"""Predict how a person will move. Names load on first use, so that importing the package is instant."""

__version__ = "0.2.0"

import os
import sys
import warnings
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .body.characters import onto_character
    from .core.motion import Motion, Skeleton, join, sample_clip
    from .data.own import make_dataset
    from .data.sources import load_dataset
    from .errors import MotionError
    from .evaluation.comparison import compare
    from .evaluation.scoring import baselines, evaluate
    from .files.gltf import read_character
    from .files.motions import read_motion, write_motion
    from .live.export import export_onnx
    from .forecasting.filling import fill_gaps
    from .forecasting.futures import forecast, sample_futures
    from .forecasting.in_between import in_between
    from .forecasting.joining import connect, loop
    from .live.stream import Stream
    from .models.base import Forecaster
    from .nn.keyposes import extract_keyposes
    from .training.launch import train
    from .viz.player import play
    from .models.checkpoints import load_model
    from .models.registry import MODELS

_MODULES = {
    "body.characters": "onto_character",
    "core.motion": "Motion Skeleton join sample_clip",
    "data.own": "make_dataset",
    "data.sources": "load_dataset",
    "errors": "MotionError",
    "evaluation.comparison": "compare",
    "evaluation.scoring": "baselines evaluate",
    "files.gltf": "read_character",
    "files.motions": "read_motion write_motion",
    "live.export": "export_onnx",
    "forecasting.filling": "fill_gaps",
    "forecasting.in_between": "in_between",
    "forecasting.joining": "connect loop",
    "forecasting.futures": "forecast sample_futures",
    "live.stream": "Stream",
    "models.base": "Forecaster",
    "nn.keyposes": "extract_keyposes",
    "training.launch": "train",
    "viz.player": "play",
    "models.checkpoints": "load_model",
    "models.registry": "MODELS",
}
__all__ = [
    "MODELS", "Forecaster", "Motion", "MotionError", "Skeleton", "Stream", "baselines", "compare", "connect",
    "evaluate", "export_onnx", "extract_keyposes", "fill_gaps", "forecast", "in_between", "join", "load_dataset",
    "load_model", "loop", "make_dataset", "onto_character", "play", "read_character", "read_motion", "sample_clip",
    "sample_futures", "train", "write_motion",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names.split():
            return getattr(import_module(f".{module}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


# pooch imports tqdm's notebook bars, which warn in Jupyter without ipywidgets. We draw none of them.
warnings.filterwarnings("ignore", "IProgress not found")

# nbdev_test runs one of our notebooks on each core. Threads within each would only fight for those cores.
if os.environ.get("IN_TEST") and Path.cwd().is_relative_to(Path(__file__).resolve().parents[1] / "nbs"):
    threads = os.environ.setdefault("OMP_NUM_THREADS", "1")
    if threads == "1" and "torch" in sys.modules:  # it has read that variable already
        sys.modules["torch"].set_num_threads(1)

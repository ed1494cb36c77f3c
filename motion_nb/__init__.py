"""Predict how a person will move. Names load on first use, so that importing the package is instant."""

__version__ = "0.1.0"

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .checkpoints import load_model
    from .data.datasets import make_dataset
    from .data.sources import load_dataset
    from .evaluation import baselines, compare, evaluate
    from .files.formats import read_motion, write_motion
    from .forecasting import forecast, sample_futures
    from .keyposes.tokens import extract_keyposes
    from .motion import Motion, MotionError, Skeleton, join, sample_clip
    from .training import train
    from .viewer import play

_MODULES = {
    "checkpoints": "load_model",
    "data.datasets": "make_dataset",
    "data.sources": "load_dataset",
    "evaluation": "baselines compare evaluate",
    "files.formats": "read_motion write_motion",
    "forecasting": "forecast sample_futures",
    "keyposes.tokens": "extract_keyposes",
    "motion": "Motion MotionError Skeleton join sample_clip",
    "training": "train",
    "viewer": "play",
}
__all__ = [
    "Motion", "MotionError", "Skeleton", "baselines", "compare", "evaluate", "extract_keyposes", "forecast",
    "join", "load_dataset", "load_model", "make_dataset", "play", "read_motion", "sample_clip",
    "sample_futures", "train", "write_motion",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names.split():
            return getattr(import_module(f".{module}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})

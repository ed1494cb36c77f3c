"""The components that the course builds: plain modules and functions that take numbers and tensors."""

from .attention import Attention, Cache, Transformer, TransformerLayer
from .fusion import PositionStream, Scales, TemporalFusion, TwoStreamNetwork, VelocityStream
from .keyposes import extract_keyposes, k_means
from .transformer import KeyposeNetwork
from .tst import TST
from .velocity import from_velocity, to_velocity
from .vqvae import Autoencoder, Quantizer, straight_through

__all__ = [
    "TST", "Attention", "Autoencoder", "Cache", "KeyposeNetwork", "PositionStream", "Quantizer", "Scales",
    "TemporalFusion", "Transformer", "TransformerLayer", "TwoStreamNetwork", "VelocityStream", "extract_keyposes",
    "from_velocity", "k_means", "straight_through", "to_velocity",
]  # fmt: skip

"""Anomaly detection that you can read, trust and run. `__init__.pyi` lists the public names."""

from importlib import import_module

import lazy_loader

DETECTORS = [
    "Auto",
    "ZScore",
    "RobustZScore",
    "Mahalanobis",
    "IsolationForest",
    "KNN",
    "LOF",
    "DBSCAN",
    "Autoencoder",
    "VAE",
    "Ensemble",
    "FeatureBagging",
    "Supervised",
    "SeriesAuto",
    "Rolling",
    "LSTMAutoencoder",
]

_load_name, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> object:
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    return _load_name(name)

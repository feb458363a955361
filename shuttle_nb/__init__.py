"""Anomaly detection that you can read, trust and run. Each name loads on first use."""

from importlib import import_module
from typing import Any

_DETECTORS = {
    "detectors.auto": "Auto",
    "detectors.zscore": "ZScore RobustZScore",
    "detectors.mahalanobis": "Mahalanobis",
    "detectors.forest": "IsolationForest",
    "detectors.knn": "KNN",
    "detectors.lof": "LOF",
    "detectors.dbscan": "DBSCAN",
    "detectors.autoencoder": "Autoencoder",
    "detectors.vae": "VAE",
    "detectors.ensemble": "Ensemble FeatureBagging",
    "detectors.supervised": "Supervised",
    "series.auto": "SeriesAuto",
    "series.rolling": "Rolling",
    "series.lstm": "LSTMAutoencoder",
}
_OTHERS = {
    "common.errors": "InputError",
    "data": "load_shuttle",
    "report": "run_study",
    "files.reading": "read_table",
    "files.writing": "write_table",
    "datasets.made_up": "make_table make_series",
    "detectors.regions": "plot_regions",
    "detectors.metrics": "metrics plot_confusion plot_precision_recall",
    "store.model_files": "load",
    "detectors.base": "Detector detector_kinds",
    "series.features": "RollingFeatures",
    "series.events": "events",
    "series.monitor": "Monitor",
    "page.findings": "Findings",
    "page.html": "write_report",
    "datasets.public": "load_creditcard load_nsl_kdd load_kddcup99 load_mnist load_adbench "
    "load_nab load_skab load_smd",
}
_HOMES = {name: home for home, names in (_DETECTORS | _OTHERS).items() for name in names.split()}
DETECTORS = [name for name, home in _HOMES.items() if home in _DETECTORS]
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return sorted(__all__)

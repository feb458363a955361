"""Anomaly detection that you can read, trust and run. Each name loads on first use."""

from importlib import import_module
from typing import Any

_HOMES = {
    "load_shuttle": "data",
    "run_study": "report",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return sorted(__all__)

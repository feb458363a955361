"""Packaging. Values come from settings.ini, but for those that depend on the platform."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]

INTEL_MAC = "sys_platform == 'darwin' and platform_machine == 'x86_64'"
ELSEWHERE = "sys_platform != 'darwin' or platform_machine != 'x86_64'"
# PyTorch has had no build for Intel Macs since 2.3, nor numba since 0.63.
BY_PLATFORM = [f"torch>=2.4,<3; {ELSEWHERE}", f"numba<0.63; {INTEL_MAC}"]

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    author=settings["author"],
    license=settings["license"],
    python_requires=f">={settings['min_python']}",
    packages=find_packages(include=["shuttle_nb*"]),
    package_data={"shuttle_nb": ["assets/*", "py.typed", "__init__.pyi"]},
    install_requires=settings["requirements"].split() + BY_PLATFORM,
    extras_require={
        key.removesuffix("_requirements"): value.split()
        for key, value in settings.items()
        if key.endswith("_requirements")
    },
    entry_points={"console_scripts": settings["console_scripts"].split()},
)

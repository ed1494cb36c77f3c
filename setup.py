"""Packaging. The values live in settings.ini, which nbdev reads too."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]
onnx = settings["onnx_requirements"].split()
lessons = onnx + settings["lesson_requirements"].split()

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    author=settings["author"],
    license=settings["license"],
    keywords=settings["keywords"].split(),
    python_requires=f">={settings['min_python']}",
    packages=find_packages(include=["motion_nb*"], exclude=["motion_nb.tools"]) + ["motion_nb.assets"],
    package_data={"motion_nb": ["py.typed"], "motion_nb.assets": ["*"]},
    install_requires=settings["requirements"].split(),
    extras_require={"onnx": onnx, "lessons": lessons, "dev": lessons + settings["dev_requirements"].split()},
    entry_points={"console_scripts": settings["console_scripts"].split()},
)

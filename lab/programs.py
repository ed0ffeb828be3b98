"""Finds the programs that the lab runs, at the versions that environment.yml pins."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import yaml

from lab.common import LAB, LabError

SYSTEM_PACKAGES = {"unshare": "util-linux", "ip": "iproute2", "openssl": "openssl"}


@dataclass(frozen=True)
class Programs:
    folder: Path
    mgtriage: Path

    @classmethod
    def find(cls, environment: Path, mgtriage: Path) -> "Programs":
        """Names everything that is missing at once, each with the command that installs it."""
        missing = [
            f"{program}: apt-get install {package}"
            for program, package in SYSTEM_PACKAGES.items()
            if not shutil.which(program)
        ]
        if absent := [f"{name} {version}" for name, version in pins() if not is_installed(environment, name, version)]:
            missing.append(f"{', '.join(absent)}: micromamba create -y -p {environment} -f {LAB / 'environment.yml'}")
        if not mgtriage.is_file():
            missing.append(f"{mgtriage}: cargo build")
        if missing:
            raise LabError("\n  ".join(["The lab needs these, which the command after each provides:", *missing]))
        return cls(environment.resolve() / "bin", mgtriage.resolve())


def pins() -> list[tuple[str, str]]:
    dependencies = yaml.safe_load((LAB / "environment.yml").read_text())["dependencies"]
    return [tuple(dependency.split("=")) for dependency in dependencies]


def is_installed(environment: Path, package: str, version: str) -> bool:
    return any(environment.glob(f"conda-meta/{package}-{version}-*.json"))

"""Build this platform's release files: a wheel, an archive, a krew manifest and their checksums.

Usage: python3 release/build.py [--out FOLDER] [--base-url URL]

Files of other platforms that are already in the folder are covered by the manifest and the
checksums too, so `--index-only` can finish a release whose parts were built on several machines.
"""

import argparse
import hashlib
import json
import platform
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
PACKAGE: dict[str, Any] = tomllib.loads((ROOT / "Cargo.toml").read_text())["package"]
STEM = f"mgtriage-{PACKAGE['version']}"
# krew and Go have their own names for processors.
ARCHITECTURES = {"x86_64": "amd64", "amd64": "amd64", "aarch64": "arm64", "arm64": "arm64"}
COMPLETIONS = {"bash": "mgtriage.bash", "zsh": "_mgtriage", "fish": "mgtriage.fish", "powershell": "_mgtriage.ps1"}
LICENCE_FILES = ("LICENSE", "LICENCE", "COPYING", "NOTICE", "UNLICENSE")


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def third_party_licences() -> str:
    """The notices of every crate that is linked into the program."""
    tree = output_of("cargo", "tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none", "--format={p}")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    notices = []
    for crate in json.loads(output_of("cargo", "metadata", "--locked", "--format-version=1"))["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked:
            files = sorted(Path(crate["manifest_path"]).parent.rglob("*"))
            texts = [file for file in files if file.is_file() and file.name.upper().startswith(LICENCE_FILES)]
            notices.append(f"===== {crate['name']} {crate['version']} ({crate['license']})")
            notices += [file.read_text(encoding="utf-8", errors="replace") for file in texts]
    return "\n\n".join(notices)


def build_wheel(out: Path, notices: str) -> Path:
    # manylinux2014 means glibc 2.17, which RHEL 7 and all later releases have.
    portable = ["--zig", "--compatibility", "manylinux2014"] if sys.platform == "linux" else []
    # maturin takes licence files only from beside pyproject.toml.
    notices_file = ROOT / "THIRD-PARTY-LICENSES"
    notices_file.write_text(notices, encoding="utf-8")
    try:
        with tempfile.TemporaryDirectory() as fresh:
            output_of(sys.executable, "-m", "maturin", "build", "--out", fresh, *portable)
            (wheel,) = Path(fresh).glob("*.whl")
            return Path(shutil.copy(wheel, out))
    finally:
        notices_file.unlink()


def build_archive(out: Path, wheel: Path, notices: str) -> None:
    """Around the wheel's own program, so that both install the same bytes."""
    system = platform.system().lower()
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(wheel) as contents:
        folder = Path(scratch, STEM)
        (folder / "completions").mkdir(parents=True)
        (entry,) = [name for name in contents.namelist() if "/scripts/" in name]
        program = folder / Path(entry).name
        program.write_bytes(contents.read(entry))
        program.chmod(0o755)
        if system != "windows":
            for plugin in "oc-triage", "kubectl-triage":
                (folder / plugin).symlink_to(program.name)
        output_of(program, "man", folder / "man")
        for shell, name in COMPLETIONS.items():
            (folder / "completions" / name).write_text(output_of(program, "completions", shell), encoding="utf-8")
        for name in "LICENSE", "README.md", "CHANGELOG.md":
            shutil.copy(ROOT / name, folder)
        (folder / "THIRD-PARTY-LICENSES").write_text(notices, encoding="utf-8")
        name = f"{STEM}-{system}-{ARCHITECTURES[platform.machine().lower()]}"
        shutil.make_archive(str(out / name), "zip" if system == "windows" else "gztar", scratch, STEM)


def sha256(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def krew_platform(archive: Path, base_url: str) -> str:
    system, architecture = archive.name.removeprefix(f"{STEM}-").split(".")[0].split("-")
    program = "mgtriage.exe" if system == "windows" else "mgtriage"
    template = (ROOT / "release/krew-platform.yaml").read_text()
    uri = f"{base_url}/{archive.name}"
    return template.format(os=system, arch=architecture, uri=uri, sha256=sha256(archive), folder=STEM, program=program)


def write_index(out: Path, base_url: str) -> None:
    archives = sorted([*out.glob(f"{STEM}-*.tar.gz"), *out.glob(f"{STEM}-*.zip")])
    manifest = (ROOT / "release/krew.yaml").read_text().format(version=PACKAGE["version"])
    (out / "triage.yaml").write_text(manifest + "".join(krew_platform(each, base_url) for each in archives))
    files = [*archives, *sorted(out.glob(f"{STEM}-*.whl")), out / "triage.yaml"]
    (out / "SHA256SUMS").write_text("".join(f"{sha256(file)}  {file.name}\n" for file in files))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, default=ROOT / "target/release-files")
    parser.add_argument("--base-url", help="where the archives will be served [default: the folder itself]")
    parser.add_argument("--index-only", action="store_true", help="build nothing, and write the manifest and checksums")
    arguments = parser.parse_args()
    out: Path = arguments.out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    if not arguments.index_only:
        notices = third_party_licences()
        build_archive(out, build_wheel(out, notices), notices)
    write_index(out, (arguments.base_url or out.as_uri()).rstrip("/"))
    print((out / "SHA256SUMS").read_text(), end="")


if __name__ == "__main__":
    main()

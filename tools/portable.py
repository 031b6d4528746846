"""Build the Windows folder, on any system: `python tools/portable.py DIR [--zip]`.

It needs `pip install -r tools/requirements.txt`, and a connection to conda-forge and PyPI.
"""

import argparse
import asyncio
import io
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib import metadata, resources
from pathlib import Path

import lief
import rattler
import unearth
from PIL import Image, ImageDraw

ROOT = Path(__file__).resolve().parent.parent
PARTS = ROOT / "tools" / "windows"
PYTHON = "3.14"  # The newest for Windows that could be fetched from conda-forge.
LARGEST_MEGABYTES = 120
LIBRARIES = (
    "ffi-*",
    "libbz2",
    "libcrypto-*",
    "libexpat",
    "liblzma",
    "libmpdec-*",
    "libssl-*",
    "sqlite3",
    "t*86t",
    "zlib1",
    "zstd",
)
# Python does without _wmi, which only asks Windows its version, and fails under Wine.
SPARE = """
    DLLs/_test* DLLs/_ctypes_test* DLLs/instrumented DLLs/_wmi.pyd Lib/test Lib/ensurepip
    Lib/*/test Lib/*/tests Lib/idlelib/idle_test Lib/turtledemo Lib/pydoc_data Lib/venv
    tcl/*/tzdata tcl/*/demos Lib/site-packages/bin Lib/site-packages/include
    Lib/site-packages/*/tests Lib/site-packages/pygame/docs Lib/site-packages/pygame/examples
    Lib/site-packages/pygame/freesansbold.ttf Lib/site-packages/PIL/_avif*.pyd
    Lib/site-packages/pygame/libwavpack*.dll Lib/site-packages/pygame/libxmp.dll
"""
SHEBANG = b"#!<launcher_dir>\\python\\pythonw.exe -I\r\n"
ICON_SIZES = (256, 64, 40, 24, 48, 32, 16)  # One for each that the launcher comes with.


def pinned(name: str) -> list[str]:
    lines = (PARTS / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


async def fetch(specs: list[str], system: rattler.Subdir, prefix: Path, cache: Path) -> None:
    is_ours = system == rattler.Subdir.current()
    records = await rattler.solve(
        ["conda-forge"],
        specs,
        platforms=[system, rattler.Subdir("noarch")],
        virtual_packages=rattler.VirtualPackage.detect() if is_ours else [],
    )
    named = [
        record for record in records if is_ours or f"{record.name.normalized}=" in " ".join(specs)
    ]
    await rattler.install(named, prefix, cache, platform=system, show_progress=False)


def add_python(python: Path, work: Path) -> None:
    """Only what runs. conda's own layout keeps the libraries where Windows would not look."""
    fetched, cache = work / "windows", work / "windows-packages"
    asyncio.run(fetch(pinned("conda.txt"), rattler.Subdir("win-64"), fetched, cache))
    for folder in ("DLLs", "Lib"):
        shutil.copytree(
            fetched / folder, python / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    for pattern in ("python*.exe", "python*.dll", "vcruntime140*.dll", "msvcp140.dll", "zlib.dll"):
        for file in fetched.glob(pattern):
            shutil.copy(file, python)
    for pattern in LIBRARIES:
        for file in fetched.glob(f"Library/bin/{pattern}.dll"):
            shutil.copy(file, python / "DLLs")
    for folder in ("tcl8", "tcl8.6", "tk8.6"):
        shutil.copytree(fetched / "Library" / "lib" / folder, python / "tcl" / folder)
    for licences in cache.glob("*/info/licenses"):
        shutil.copytree(licences, python / "licences" / licences.parents[1].name)


def add_packages(python: Path, work: Path) -> None:
    site, wanted = python / "Lib" / "site-packages", PARTS / "wheels.txt"
    target = ["--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:"]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    subprocess.run([*pip, *target, "--target", site, "-r", wanted], check=True)
    clutter = shutil.ignore_patterns("__pycache__", "*.po")
    shutil.copytree(ROOT / "game", site / "mazeball", ignore=clutter)
    shutil.copytree(ROOT / "assets", site / "mazeball" / "assets", ignore=clutter)
    (python / "portable.txt").write_text("While this is here, Mazeball keeps its work in class.\n")

    licences = [*site.glob("*.dist-info/**/LICENSE*"), site / "pygame/docs/generated/LGPL.txt"]
    licences += site.glob("mazeball/assets/fonts/*.txt")
    for file in filter(Path.is_file, licences):
        package = file.relative_to(site).parts[0].removesuffix(".dist-info")
        copy_into(python / "licences" / package.replace("mazeball", "fonts"), file)
    for part in metadata.files("distlib") or []:
        if part.name.startswith("LICENSE"):
            copy_into(python / "licences" / "distlib", Path(str(part.locate())))
    shutil.copy(PARTS / "licences.txt", python / "licences" / "About these.txt")
    add_licences_within_pygame(python / "licences" / "pygame", work)


def add_licences_within_pygame(folder: Path, work: Path) -> None:
    """Its wheel has SDL and other libraries in it, but only its source has their licences."""
    pin = next(line for line in pinned("wheels.txt") if line.startswith("pygame-ce=="))
    finder = unearth.PackageFinder(no_binary=["pygame-ce"])
    source = finder.find_best_match(pin).best
    if source is None:
        raise LookupError(f"the source of {pin} was not found")
    mask = os.umask(0o022)
    unpacked = finder.download_and_unpack(source.link, work / "pygame")
    os.umask(mask)  # Unpacking clears it.
    shutil.copytree(unpacked / "docs" / "licenses", folder, dirs_exist_ok=True)


def copy_into(folder: Path, file: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(file, folder)


def trim_and_compile(python: Path, work: Path) -> None:
    """Copying to a stick changes the files' times, so the compiled files must not go by those."""
    for pattern in SPARE.split():
        for path in list(python.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    compiler = work / "compiler"  # Only the same version of Python can compile for it.
    asyncio.run(fetch([f"python={PYTHON}"], rattler.Subdir.current(), compiler, work / "packages"))
    program = compiler / ("python.exe" if os.name == "nt" else "bin/python")
    options = ["-q", "-f", "-j0", "--invalidation-mode", "unchecked-hash", "-s", str(python)]
    unused = r"[\\/](assets|pygments[\\/]lexers[\\/](?!__init__|_mapping|python\.py))"
    subprocess.run(
        [program, "-I", "-m", "compileall", *options, "-x", unused, python / "Lib"], check=True
    )


def icon(size: int) -> bytes:
    ball = Image.open(ROOT / "assets" / "sprites" / "ball.png").convert("RGBA").resize((512, 512))
    pen = ImageDraw.Draw(ball)
    for x in (172, 340):
        pen.ellipse((x - 69, 138, x + 69, 302), "white")
        pen.ellipse((x - 35, 180, x + 35, 260), "#22263F")
    pen.arc((184, 235, 328, 379), 35, 145, "#6E1B10", 26)
    file = io.BytesIO()
    ball.save(file, "ICO", sizes=[(size, size)], bitmap_format="bmp")
    return file.getvalue()


def launcher() -> bytes:
    """distlib's launcher runs the Python that is named after it, on the zip that follows that."""
    program = lief.PE.parse(list(resources.files("distlib").joinpath("w64.exe").read_bytes()))
    assert program and isinstance(program.resources_manager, lief.PE.ResourcesManager)
    for old, size in zip(list(program.resources_manager.icons), ICON_SIZES, strict=True):
        new = lief.PE.ResourceIcon.from_serialization(icon(size))
        assert isinstance(new, lief.PE.ResourceIcon)
        new.id = old.id
        program.resources_manager.change_icon(old, new)
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr(zipfile.ZipInfo("__main__.py"), (PARTS / "start.py").read_bytes())
    return bytes(program.write_to_bytes()) + SHEBANG + script.getvalue()


def build(folder: Path, work: Path) -> float:
    """Returns its size in megabytes."""
    python = folder / "python"
    add_python(python, work)
    add_packages(python, work)
    trim_and_compile(python, work)
    (folder / "Mazeball.exe").write_bytes(launcher())
    (folder / "Read me.txt").write_text(
        (PARTS / "Read me.txt").read_text("utf-8"), "utf-8-sig", newline="\r\n"
    )
    (folder / "class").mkdir()
    size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6
    if size > LARGEST_MEGABYTES:
        raise ValueError(f"it has grown to {size:.0f} MB, and {LARGEST_MEGABYTES} is the limit")
    return size


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or an empty folder")
    parser.add_argument("--zip", action="store_true", help="pack it into DIR.zip as well")
    options = parser.parse_args()
    folder = Path(os.path.abspath(options.folder))
    packed = folder.with_name(f"{folder.name}.zip")
    if folder.is_file() or any(folder.glob("*")) or (options.zip and packed.exists()):
        sys.exit(
            f"{folder}: it, or its zip, is already there and may hold work. Name a new folder."
        )
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        # It is built beside its place and then moved there, so that a failure leaves nothing.
        with (
            tempfile.TemporaryDirectory(prefix=".mazeball-", dir=folder.parent) as beside,
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work,
        ):
            size = build(built := Path(beside, folder.name), Path(work))
            if options.zip:
                Path(shutil.make_archive(str(built), "zip", beside, folder.name)).rename(packed)
            if folder.is_dir():
                folder.rmdir()
            built.rename(folder)
    except Exception as error:  # Each downloader has errors of its own.
        sys.exit(f"{folder} was not built: {str(error).strip() or type(error).__name__}")
    print(f"Built {folder}: {size:.0f} MB.")


if __name__ == "__main__":
    main()

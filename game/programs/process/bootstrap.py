"""Run as a script: load this package as `mazeball`, installed or not, and call a module's main."""

import importlib.util
import os
import sys


def start() -> object:
    # After Python's own, so that nothing in them can hide a module that we need.
    libraries = os.environ.get("MAZEBALL_LIBRARIES", "").split(os.pathsep)
    sys.path += [folder for folder in libraries if folder and folder not in sys.path]
    package = os.path.abspath(os.path.join(__file__, os.pardir, os.pardir, os.pardir))
    spec = importlib.util.spec_from_file_location("mazeball", os.path.join(package, "__init__.py"))
    assert spec and spec.loader
    sys.modules["mazeball"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["mazeball"])
    return importlib.import_module("mazeball." + sys.argv.pop(1)).main()


if __name__ == "__main__":
    if not getattr(sys.flags, "safe_path", False):
        del sys.path[0]  # This folder, whose modules could hide Python's own.
    raise SystemExit(start())

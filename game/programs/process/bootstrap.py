"""Run as a script: load this package as `mazeball`, installed or not, and call a module's main."""

import sys


def start() -> object:
    import importlib.util
    import os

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

name: Tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - run: python -m pip install -r tests/requirements.txt
      - run: python -m pytest
      - run: python -m pip install .
      - run: mazeball export classic -o classic.gif
        working-directory: ${{ runner.temp }}

  windows-folder:
    runs-on: windows-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - run: python -m pip install -r tools/requirements.txt
      - run: python tools/portable.py dist/Mazeball --zip
      - run: dist/Mazeball/python/python.exe -m mazeball export classic -o classic.gif
      - uses: actions/upload-artifact@v4
        with:
          name: Mazeball-for-Windows
          path: dist/Mazeball.zip

name: Test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # The tests upgrade from each released commit.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: "20"
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq nginx apache2 python3-gi gir1.2-webkit2-4.1 xvfb
      - run: make test
      - run: make test-release
  other-browsers:
    runs-on: ubuntu-latest
    # tools/install-browsers needs root on Debian, and micromamba for Firefox's driver.
    container: node:20-bookworm
    timeout-minutes: 45
    env:
      WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1" # It cannot start inside a container.
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
      - run: apt-get update -qq && apt-get install -y -qq python3-venv
      - run: make test-browsers
        env:
          HOME: /root # Firefox refuses to run as root in a home folder that another user owns.
  runtime:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: "20"
      - run: make build
      - uses: actions/upload-artifact@v6
        with:
          name: built
          include-hidden-files: true
          path: |
            tea_memory/prepared
            _site
  command:
    needs: runtime
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    env:
      PYTHONUTF8: "1" # The tests write shop files with the default encoding.
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/download-artifact@v7
        with:
          name: built
      - run: python -m pip install -r requirements-dev.txt
      - run: python -m pytest tests/tea_memory -m "not slow and not release"

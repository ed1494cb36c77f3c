name: test
on: [push, pull_request]
permissions:
  contents: read
env:
  TORCH_INDEX: https://download.pytorch.org/whl/cpu
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: settings.ini
      - uses: quarto-dev/quarto-actions/setup@v2
        with:
          version: 1.9.38
      - run: make test
      - run: make check-browser check-release
        env:
          CHROMIUM: /usr/bin/google-chrome

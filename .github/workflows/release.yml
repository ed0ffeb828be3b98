name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: "1.95"
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install -r release/requirements.txt
      - run: python release/build.py --out files
      - if: runner.os == 'Linux'
        run: release/check files
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: files/mgtriage-*

  # The release stays a draft until a maintainer publishes it.
  draft:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: files
          merge-multiple: true
      - run: python3 release/build.py --out files --index-only --base-url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" files/* --draft --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}

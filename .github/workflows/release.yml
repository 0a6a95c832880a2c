# Tests and builds on all three systems. A tag such as v2.0.0 also drafts a release with the installers.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Qt's wheels lack the texts of their licences, and only Debian's family keeps them in a known place.
  gnu-texts:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/upload-artifact@v4
        with:
          name: gnu-texts
          path: /usr/share/common-licenses/*GPL-*

  build:
    needs: gnu-texts
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a C library as new as its builder's, so the builder is an old one.
        os: [ubuntu-22.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: gnu-texts
          path: build/gnu-texts
      - name: Install the system's packages
        if: runner.os == 'Linux'
        run: |
          packages=$(python -c "from tools.launcher import needs; print(*{n.package for n in needs.WINDOW + needs.RECORDING})")
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends nsis desktop-file-utils shared-mime-info $packages
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python tools/run.py test
      - run: python tools/run.py bundle --gnu-texts build/gnu-texts
      - run: python tools/run.py tool check_bundle
      - uses: actions/upload-artifact@v4
        with:
          name: installer-${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*-setup.exe
            dist/*-portable.zip
            dist/*.dmg

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: installer-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

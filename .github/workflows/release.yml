name: Release

on:
  push:
    tags: ["v*"]
  # A trial run, which builds and self-tests but releases nothing
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The Linux build needs the glibc of its builder or a newer one, so take an old Ubuntu.
        os: [ubuntu-22.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      # notices.py knows the layout of this Python, and not that of the ones that uv downloads.
      UV_PYTHON_DOWNLOADS: never
      UV_PYTHON: "3.11"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the libraries that the Linux bundle links
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb libegl1 libgl1 libxkbcommon-x11-0 libwayland-cursor0 \
            libxcb-{cursor0,icccm4,image0,keysyms1,randr0,render-util0,shape0,sync1,xfixes0}
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python -m pip install uv && uv sync --locked
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: |
          version=$(uv run python -c 'import rummy_desktop as r; print(r.__version__, end="")')
          test "$GITHUB_REF_NAME" = "v$version"
      - run: uv run python packaging/build.py
      - name: Self-test on Linux
        if: runner.os == 'Linux'
        run: |
          xvfb-run -a dist/rummy-desktop-*-linux-* --self-test
          sudo apt-get install -y ./dist/*.deb
          xvfb-run -a /usr/bin/rummy-desktop --self-test
      - name: Self-test on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          function Invoke-Program($Path, $Argument) {
            if ((Start-Process $Path $Argument -Wait -PassThru).ExitCode -ne 0) {
              Get-Content "$env:LOCALAPPDATA/rummy-desktop/Logs/self-test.log" -ErrorAction Ignore
              throw "$Path $Argument failed"
            }
          }
          Invoke-Program (Get-Item dist/*-amd64.exe).FullName --self-test
          Invoke-Program (Get-Item dist/*-setup.exe).FullName /S
          Invoke-Program "$env:LOCALAPPDATA/Programs/Indian Rummy/rummy-desktop.exe" --self-test
      - name: Self-test on macOS
        if: runner.os == 'macOS'
        run: dist/Indian\ Rummy.app/Contents/MacOS/rummy-desktop --self-test
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/rummy-desktop[-_]*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Attach the builds to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber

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
        include:
          # Debian 12, so that the glibc that the build needs does not rise with the runner's.
          - os: ubuntu-latest
            container: python:3.11-bookworm
          - os: windows-2022
          - os: macos-15
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    env:
      # notices.py knows the layout of this Python, and not that of the ones that uv downloads.
      UV_PYTHON_DOWNLOADS: never
      UV_PYTHON: "3.11"
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        # Its Linux builds are for the runner's glibc. The container has a Python of its own.
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - name: Install the libraries that the Linux bundle links
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends xvfb xauth fonts-dejavu-core \
            libdbus-1-3 libegl1 libgl1 libglib2.0-0 libxkbcommon-x11-0 libwayland-cursor0 \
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
      - name: Check that the glibc of Ubuntu 22.04 is still enough
        if: runner.os == 'Linux'
        run: |
          glibc=$(dpkg-deb --field dist/*.deb Depends | grep -oP 'libc6 \(>= \K[0-9.]+')
          dpkg --compare-versions "$glibc" le 2.35
      - name: Self-test on Linux
        if: runner.os == 'Linux'
        run: |
          xvfb-run -a dist/rummy-desktop-*-linux-* --self-test
          apt-get install -y ./dist/*.deb
          xvfb-run -a /usr/games/rummy-desktop --self-test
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
      - uses: actions/upload-artifact@v6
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
      - uses: actions/download-artifact@v7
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

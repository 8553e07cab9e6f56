#!/usr/bin/env bash
# Build the Windows executables and installer from this checkout, under Wine, into WORK/windows.
# Needs debootstrap, micromamba, uv, gcc-mingw-w64-x86-64, nsis, xvfb, xdotool and openbox.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/desktop.sh"
source packaging/proofs/wine.sh

prefix=/opt/build-prefix
python=$root/opt/python
game=$root/opt/game

if [[ ! -d $python ]]; then
    micromamba create --yes --quiet --prefix "$python" --platform win-64 -c conda-forge python=3.11
    # A stray lower-case twin of Lib, which Wine would confuse with it
    rm -rf "${python:?}/lib"
fi
# Later versions of PySide6 need parts of Windows that Wine lacks.
uv export --quiet --frozen --no-hashes --no-emit-project --no-emit-package pyside6-essentials \
    --no-emit-package shiboken6 >"$work/locked.txt"
uv pip install --quiet --target "$python/Lib/site-packages" --python-platform windows \
    --python-version 3.11 --only-binary :all: --constraints "$work/locked.txt" \
    PySide6-Essentials==6.9.3 platformdirs miniaudio fsrs pyinstaller

rm -rf "$game"
mkdir -p "$game" "$work/compiled"
git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$game"

git grep -l '^# cython:' -- 'rummy_desktop/*.py' | while read -r source; do
    uv run --no-sync cython -3 "$source" -o "$work/compiled/module.c"
    compiled=$work/compiled/$(sha256sum <"$work/compiled/module.c" | cut -c-16).pyd
    if [[ ! -f $compiled ]]; then
        x86_64-w64-mingw32-gcc -shared -O3 -s -fwrapv -DMS_WIN64 -static-libgcc \
            -I "$python/include" "$work/compiled/module.c" "$python/python311.dll" -o "$compiled"
    fi
    cp "$compiled" "$game/${source%.py}.cp311-win_amd64.pyd"
done

# Without these folders on the path, the bundle silently lacks libffi and SQLite.
in_wine 'WINEPATH=Z:\opt\python;Z:\opt\python\Library\bin' \
    wine /opt/python/python.exe /opt/game/packaging/build.py --no-installer
# This Wine runs no 32-bit program, which is what NSIS makes by default.
env -C "$game" makensis -V2 -WX -NOCD -INPUTCHARSET UTF8 "-XTarget amd64-unicode" \
    packaging/installers/installer.nsi
inside "WINEPREFIX=$prefix" wineserver --wait

rm -rf "$work/windows"
mv "$game/dist" "$work/windows"
ls -l "$work/windows"

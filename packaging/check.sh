#!/usr/bin/env bash
# Self-test the three ways in which the game reaches people: the folder bundle, the wheel and a
# git URL (which takes the last commit). Needs uv and a display: xvfb-run -a bash packaging/check.sh
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
scratch=$(mktemp -d)
trap 'wait; rm -rf "$scratch"' EXIT
python=$(uv run python -c 'import sys; print(sys.executable)')

self_test() {
    local said
    # Away from the checkout, which must not stand in for a file that a package lacks
    said=$(cd "$scratch" && HOME=$scratch QT_QPA_PLATFORM=xcb timeout 300 "$2" --self-test)
    echo "$1: $said"
    [[ $said == *"(compiled search)"* ]]
}

install() {
    uv venv --quiet --python "$python" "$scratch/$1"
    # Debug information takes a third of the compiler's time.
    CFLAGS=-g0 uv pip install --quiet --python "$scratch/$1" "$2"
    self_test "$1" "$scratch/$1/bin/rummy-desktop"
}

# Compiling is most of the work and uses one core, so the two installs run side by side.
install git "git+file://$checkout" &
from_git=$!
CFLAGS=-g0 uv build --quiet --python "$python" --out-dir "$scratch/dist"
install wheel "$scratch"/dist/*.whl
wait "$from_git"

uv run python packaging/build.py --folder-only
if find dist/rummy-desktop -type f -name '*.so*' -exec objdump -p {} + | grep 'R.*PATH  */'; then
    echo "A library searches a folder of the system that built it." >&2
    exit 1
fi
self_test folder "$checkout/dist/rummy-desktop/rummy-desktop"

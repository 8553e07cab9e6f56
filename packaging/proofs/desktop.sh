# shellcheck shell=bash
# Sourced by the scripts here: a private screen, a chroot, and a player's hands and eyes.
# Their argument is a work folder, which keeps the chroots between runs and gets the screenshots.

set -euo pipefail
[[ $# == 1 && $EUID == 0 ]] || { echo "usage, as root: bash $0 WORK_FOLDER" >&2; exit 2; }
# In namespaces of its own, every mount and process of the script ends with it.
[[ $$ == 1 ]] || exec unshare --mount --pid --kill-child --mount-proc bash "$0" "$@"

mkdir -p "$1/screenshots"
work=$(realpath "$1")
cd "$(dirname "$0")/../.." || exit
export DISPLAY=${PROOF_DISPLAY:-:90}

fail() {
    echo "FAILED: $*" >&2
    import -window root "$work/screenshots/failure.png"
    exit 1
}

# check WHAT COMMAND...
check() {
    "${@:2}" || fail "$1"
    echo "ok: $1"
}

# Retries a command for a minute.
soon() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || return 1
        sleep 0.5
    done
}

not() { ! "$@"; }
quietly() { "$@" >/dev/null 2>&1; }

# bootstrap SUITE FOLDER
bootstrap() {
    [[ -d $2 ]] && return
    debootstrap --variant=minbase "$1" "$2.part" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} >/dev/null
    mv "$2.part" "$2"
}

# Starts the screen, and makes FOLDER the system that `inside` runs commands in.
enter() {
    root=$1
    Xvfb "$DISPLAY" -screen 0 1440x900x24 -noreset 2>/dev/null &
    screen=$!
    trap 'kill "$screen"; wait "$screen"' EXIT
    soon quietly xdotool getmouselocation
    kill -0 "$screen" || { echo "$DISPLAY is taken: set PROOF_DISPLAY" >&2; exit 1; }
    openbox >/dev/null 2>&1 &
    mkdir -p "$root/tmp/.X11-unix"
    mount --bind /tmp/.X11-unix "$root/tmp/.X11-unix"
    mount -t proc proc "$root/proc"
    mount -t tmpfs tmpfs "$root/dev/shm"
}

# inside [NAME=VALUE]... COMMAND...
inside() {
    chroot "$root" env -i PATH=/usr/sbin:/usr/bin:/usr/games LANG=C.UTF-8 HOME=/root \
        "DISPLAY=$DISPLAY" "$@"
}

apt_install() {
    inside apt-get -qq update
    inside DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends \
        -o Dpkg::Use-Pty=0 -o Dpkg::Options::=--force-unsafe-io "$@" >/dev/null
}

# Sets $window to the one whose title matches.
find_window() {
    window=$(LC_ALL=C.UTF-8 xdotool search --onlyvisible --limit 1 --name "$1" 2>/dev/null)
}

# sees TITLE
sees() {
    check "a window matches '$1'" soon find_window "$1"
    xdotool windowactivate --sync "$window"
    sleep 2
}

shoot() { import -window root "$work/screenshots/$1.png"; }

keys() {
    xdotool key --delay 300 "$@"
    sleep 1
}

# point X Y, in thousandths of the window
point() {
    local WIDTH HEIGHT
    eval "$(xdotool getwindowgeometry --shell "$window" | grep -E '^(WIDTH|HEIGHT)=')"
    xdotool mousemove --window "$window" $((WIDTH * $1 / 1000)) $((HEIGHT * $2 / 1000)) sleep 0.2
}

click() {
    point "$@"
    xdotool click 1
}

# One field of the deal on the table, from a copy of $store, so as to hold no lock on it
stored() {
    local copy
    copy=$(mktemp -d)
    cp "${store:?}"* "$copy"
    python3 - "$copy/deals.sqlite3" "$1" <<'PYTHON'
import sqlite3, sys
query = f"SELECT {sys.argv[2]} FROM deals JOIN state ON name = 'on_table' AND value = id"
print(*sqlite3.connect(sys.argv[1]).execute(query).fetchone())
PYTHON
    rm -r "$copy"
}

stored_is() { [[ $(stored "$1") == "$2" ]]; }
has_moves() { stored_is "json_array_length(record, '$.moves')" "$1"; }

# A fixed deal, which neither side ends within a few turns
start_deal() {
    keys Escape ctrl+l
    sleep 1
    xdotool type 42
    keys Return
    check "deal 42 starts" soon stored_is "json_extract(record, '$.number')" 42
    sleep 3
    deal=$(stored id) moves=0
}

# With the mouse: a click on the stock, then a drag from the hand to the open pile
play_turn() {
    click 385 310
    check "a click draws from the stock" soon has_moves $((moves + 1))
    sleep 2
    point 720 740
    xdotool mousedown 1
    point 680 620
    point 560 400
    point 505 310
    xdotool mouseup 1
    moves=$((moves + 4))
    check "a drag discards, and the computer answers" soon has_moves "$moves"
    check "the deal is still the first one" stored_is id "$deal"
    sleep 3
}

# close_game PROCESS
close_game() {
    keys ctrl+q
    check "the game closes" soon not quietly kill -0 "$1"
    check "it exits with status 0" wait "$1"
}

# Writes deal 777 to FILE.
write_deal_file() {
    uv run --no-sync python - "$1" <<'PYTHON'
import json, pathlib, sys
from rummy_desktop.engine import Deal
from rummy_desktop.engine.record import to_record
pathlib.Path(sys.argv[1]).write_text(json.dumps(to_record(Deal.numbered(777))))
PYTHON
}

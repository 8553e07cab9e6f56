#!/usr/bin/env bash
# Try the .deb and the single file of dist/ as a player would, in a minimal Debian without Python.
# Needs debootstrap, uv, xvfb, xdotool, openbox and imagemagick. Look at the screenshots afterwards.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/desktop.sh"

suite=${DEBIAN_SUITE:-bookworm}
bootstrap "$suite" "$work/$suite-base"
rm -rf "${work:?}/$suite"
cp -a "$work/$suite-base" "$work/$suite"
enter "$work/$suite"
inside useradd --create-home player
home=/home/player
store=$root$home/.local/share/rummy-desktop/deals.sqlite3

as_player() { inside "HOME=$home" setpriv --reuid player --regid player --init-groups "$@"; }
has_python() { inside dpkg-query --show | grep '^\(lib\)\?python'; }
deals_in() {
    python3 -c 'import sqlite3, sys
for row in sqlite3.connect(sys.argv[1]).execute("SELECT id FROM deals"): print(*row)' \
        "$1/deals.sqlite3" | sort
}
lacks_library() {
    local bundle=/usr/lib/rummy-desktop/_internal
    inside "LD_LIBRARY_PATH=$bundle" find "$bundle" -type f -name '*.so*' -exec ldd {} + |
        grep 'not found'
}

cp dist/*.deb "$root/tmp/game.deb"
cp dist/*-linux-* "$root$home/single-file"
write_deal_file "$root$home/我的 牌局.rummy"
apt_install /tmp/game.deb
check "the system has no Python" not has_python
check "the package's dependencies give every library that it links" not lacks_library
check "--version needs no display" as_player env -u DISPLAY rummy-desktop --version
check "the self-test passes" as_player rummy-desktop --self-test
check "the self-test makes no store" not test -e "$store"

as_player rummy-desktop &
game=$!
sees '^Indian Rummy'
shoot debian-1-first-run
start_deal
play_turn
shoot debian-2-english
close_game "$game"

as_player env LANGUAGE=zh_CN rummy-desktop &
game=$!
sees '^印度拉米.*42'
shoot debian-3-resumed-in-chinese
play_turn
keys alt+h Up Return
sees '^关于'
keys space
shoot debian-4-licences
keys Escape
sees '^印度拉米.*42'
close_game "$game"

for language in hi ta te; do
    as_player env LANGUAGE=$language rummy-desktop &
    game=$!
    sees '^[^A-Z].* · .*42'
    play_turn
    shoot "debian-4-$language"
    close_game "$game"
done

check "the single file passes the self-test" as_player "$home/single-file" --self-test
as_player "$home/single-file" &
game=$!
sees '^Indian Rummy.*42'
play_turn
shoot debian-5-single-file

# Only now, so that what a desktop brings cannot hide a missing dependency above
apt_install desktop-file-utils libglib2.0-bin appstream
check "the AppStream metadata is valid" \
    inside sh -c 'appstreamcli validate --no-net /usr/share/metainfo/*rummy*.xml'
check "the menu entry is valid" \
    inside desktop-file-validate /usr/share/applications/rummy-desktop.desktop
check "the desktop opens a .rummy file" as_player gio open "$home/我的 牌局.rummy"
sees '^Indian Rummy.*777'
close_game "$game"

# Each released store opens, and keeps every deal.
for old in format-1 version-2 version-2-match version-2-learn; do
    folder=$root/tmp/$old/rummy-desktop
    mkdir -p "$folder"
    cp "tests/data/$old.sqlite3" "$folder/deals.sqlite3"
    inside chown -R player "/tmp/$old"
    before=$(deals_in "$folder")
    as_player env "XDG_DATA_HOME=/tmp/$old" rummy-desktop &
    game=$!
    sees '^Indian Rummy'
    keys ctrl+t
    sees '^History'
    shoot "debian-6-$old"
    keys Escape
    sees '^Indian Rummy'
    close_game "$game"
    check "$old keeps its deals" test -z "$(comm -23 <(echo "$before") <(deals_in "$folder"))"
done

inside apt-get -qq purge -o Dpkg::Use-Pty=0 rummy-desktop >/dev/null
check "uninstalling leaves no file" test -z "$(find "$root/usr" -name '*rummy*')"
check "uninstalling leaves the history" \
    stored_is "(SELECT json_array_length(record, '$.moves') FROM deals WHERE id = '$deal')" "$moves"

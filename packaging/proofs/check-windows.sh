#!/usr/bin/env bash
# Try what build-windows.sh left in WORK/windows as a player would, in a new Wine prefix.
# Needs uv, xvfb, xdotool, openbox and imagemagick. Look at the screenshots afterwards.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/desktop.sh"
source packaging/proofs/wine.sh

# A user name with a space and Chinese in it puts both into every path that the game uses.
user="玩家 one"
prefix=/opt/player-prefix
home=$root$prefix/drive_c/users/$user
installed="$home/AppData/Local/Programs/Indian Rummy"
menu="$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
store=$home/AppData/Local/rummy-desktop/deals.sqlite3

as_player() { in_wine "USER=$user" "$@"; }
has_file_type() { as_player wine reg query 'HKCU\Software\Classes\.rummy' >/dev/null; }
is_windowed() { x86_64-w64-mingw32-objdump -p "$1" | grep 'Subsystem.*Windows GUI'; }
has_version() { strings -e l "$1" | grep -x ProductVersion; }

rm -rf "${root:?}$prefix"
cp "$work"/windows/*-setup.exe "$root/opt/setup.exe"
cp "$work"/windows/*-amd64.exe "$root/opt/single-file.exe"
write_deal_file "$root/opt/我的 牌局.rummy"
[[ -d $root/usr/share/i18n/locales ]] || apt_install locales
for locale in zh_CN hi_IN; do inside localedef -i $locale -f UTF-8 $locale.UTF-8; done
# Wine's services outlive its first command, and must not hold that command's pipe open.
mkdir "$root$prefix"
quietly inside "USER=$user" "WINEPREFIX=$prefix" sh -c \
    'wineserver --persistent && WINEDLLOVERRIDES=mscoree,mshtml= wineboot --init'

# In Chinese, because Wine writes a shortcut's target in the code page of its language
as_player LANG=zh_CN.UTF-8 wine /opt/setup.exe &
setup=$!
sees '印度拉米'
shoot windows-1-installer
keys Return
check "the installer registers the file type" soon has_file_type
sleep 3
# Finish, without starting the game
keys alt+r alt+f
check "the installer ends well" wait "$setup"
exe=$installed/rummy-desktop.exe
check "there is a Start menu entry" test -f "$menu/印度拉米.lnk"
check "the game opens no console" is_windowed "$exe"
check "it has version information" has_version "$exe"
check "the self-test passes" as_player wine "${exe#"$root"}" --self-test
check "the self-test makes no store" not test -e "$store"

# Wine gives no exit status through a shortcut, so the play comes in a launch of its own.
as_player LANG=zh_CN.UTF-8 wine start /unix "${menu#"$root"}/印度拉米.lnk" &
sees '^印度拉米'
keys ctrl+q
check "the game that the Start menu opened closes" soon not find_window '^印度拉米'

as_player LANG=zh_CN.UTF-8 wine "${exe#"$root"}" &
game=$!
sees '^印度拉米'
start_deal
play_turn
shoot windows-2-chinese
check "the installer refuses to replace a running game" not as_player wine /opt/setup.exe /S
close_game "$game"

as_player LANG=hi_IN.UTF-8 wine "${exe#"$root"}" &
game=$!
sees '^इंडियन.*42'
play_turn
shoot windows-2-hindi
close_game "$game"

as_player wine /opt/single-file.exe &
game=$!
sees '^Indian Rummy.*42'
play_turn
shoot windows-3-single-file-resumed-in-english
# Windows shows a user's file types under HKCR by itself. Wine does not.
for key in .rummy rummy-desktop.deal; do
    as_player wine reg copy "HKCU\\Software\\Classes\\$key" "HKCR\\$key" /s /f
done
check "a second launch with a .rummy file ends" as_player wine start /wait 'Z:\opt\我的 牌局.rummy'
sees '^Indian Rummy.*777'
close_game "$game"

as_player wine "${installed#"$root"}/uninstall.exe" &
sees 'Indian Rummy Uninstall'
shoot windows-4-uninstaller
keys Return
check "uninstalling removes the file type" soon not has_file_type
check "it removes the game" not test -e "$installed"
check "it removes the Start menu entry" not test -e "$menu/印度拉米.lnk"
check "it leaves the history" \
    stored_is "(SELECT json_array_length(record, '$.moves') FROM deals WHERE id = '$deal')" "$moves"

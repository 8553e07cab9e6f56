# shellcheck shell=bash disable=SC2154
# Sourced after desktop.sh: Wine 10 in a Debian 13 chroot. Debian 12's Wine 8 opens no Qt 6 window.

bootstrap trixie "$work/wine-root"
enter "$work/wine-root"
inside test -x /usr/bin/wine || apt_install wine wine64 fonts-wine fonts-wqy-microhei \
    fonts-noto-ui-core fonts-dejavu-core libxcursor1 libxi6 libxrandr2 libxrender1 libxfixes3 libxcomposite1 \
    libxinerama1 libfontconfig1

# in_wine [NAME=VALUE]... COMMAND..., in the prefix $prefix
in_wine() {
    # Python under Wine cannot use a file as a standard stream, but it can use a pipe.
    : | inside "WINEPREFIX=$prefix" WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= "$@" 2>&1 |
        { grep -vE 'wine32|multiarch|apt-get install|dpkg --add' || true; }
}

# shellcheck shell=bash disable=SC2034 # the lists are used by the scripts that source this file
# What ./run needs from the machine, and how it gets what is missing.
#
# This runs on people's own desktops. It never removes a package, and it installs none that would
# replace a part of the desktop, start a service or change a default. `./run simulate` checks that.

# Each need is "Debian package:how to tell it is there". A name is a program, a path a file,
# "pc=" a pkg-config module, "py=" a Python module, and "debian" means to ask dpkg.
build_needs=(build-essential:cc meson:meson ninja-build:ninja pkg-config:pkg-config gettext:msgfmt
    libgtk-3-dev:pc=gtk+-3.0 libglib2.0-dev-bin:glib-compile-resources
    gtk-update-icon-cache:gtk-update-icon-cache librsvg2-common:debian
    shared-mime-info:update-mime-database desktop-file-utils:update-desktop-database)
# For sound and gamepads. libcanberra-pulse is left out, because it depends on a sound server. GNOME
# and KDE come with it, and without it GSound reaches the desktop's server through ALSA.
feature_needs=(libgsound-dev:pc=gsound libmanette-0.2-dev:pc=manette-0.2)
test_needs=(xvfb:Xvfb xdotool:xdotool x11-utils:xprop x11-xkb-utils:setxkbmap
    xclip:xclip dbus-daemon:dbus-daemon at-spi2-core:/usr/libexec/at-spi2-registryd
    python3-pytest:py=pytest python3-xlib:py=Xlib python3-gi:py=gi gir1.2-gtk-3.0:debian
    locales:/usr/share/i18n/locales/de_DE xbitmaps:/usr/include/X11/bitmaps/star
    appstream:appstreamcli libgtk-3-bin:gtk-launch
    adwaita-icon-theme:/usr/share/icons/Adwaita/index.theme
    umockdev:umockdev-wrapper gir1.2-umockdev-1.0:debian)
lint_needs=(python3:/usr/bin/python3 clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck)
fuzz_needs=(clang:clang libclang-rt-dev:debian)
bench_needs=(time:/usr/bin/time
    gnome-nibbles:/usr/games/gnome-nibbles tali:/usr/games/tali gnome-mines:/usr/games/gnome-mines
    sgt-puzzles:/usr/games/sgt-inertia mtpaint:mtpaint tiled:tiled)
package_needs=(debhelper:dh dpkg-dev:dpkg-buildpackage fakeroot:fakeroot lintian:lintian)

# The tests need these too, but installing them would change the desktop: Openbox makes itself the
# default window manager and joins the login screen, and a new font can become the default one. So
# they are only unpacked, in build/unpacked. Elsewhere than on Debian the tests use the machine's own.
unpacked_programs=(openbox)
unpacked_data=(blackbird-gtk-theme arc-theme fonts-dejavu-core fonts-cantarell fonts-noto-core)

install_options=(--no-remove --no-install-recommends)

is_debian() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_met() {
    local package=${1%%:*} sign=${1#*:}
    case $sign in
    debian) ! is_debian || dpkg-query -Wf '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ;;
    pc=*) pkg-config --exists "${sign#pc=}" 2>/dev/null ;;
    py=*) /usr/bin/python3 -c "import ${sign#py=}" 2>/dev/null ;;
    /*) [ -e "$sign" ] ;;
    *) command -v "$sign" >/dev/null ;;
    esac
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# provide [NEEDS]: installs what is missing of these, and of what every build needs.
provide() {
    local need
    local -a missing=() signs=()
    for need in "${build_needs[@]}" "${feature_needs[@]}" "$@"; do
        is_met "$need" || { missing+=("${need%%:*}") && signs+=("${need##*[:=]}"); }
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if ! is_debian; then
        echo "Please install what provides: ${signs[*]}" >&2
        echo "On Debian the packages are: ${missing[*]}" >&2
        exit 1
    fi
    echo "Installing: ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y "${install_options[@]}" "${missing[@]}" >&2
}

# would_install [APT OPTIONS] PACKAGES: lists every package that installing these would bring.
would_install() {
    LC_ALL=C apt-get --simulate install "$@" | awk '$1 == "Inst" { print $2 }'
}

# download FOLDER PACKAGES
download() {
    (mkdir -p "$1" && cd "$1" && apt-get download -qq -o APT::Sandbox::User="$(id -un)" "${@:2}")
}

# A program comes with those of its libraries that the machine lacks.
download_unpacked() {
    local libraries
    libraries=$(would_install --no-install-recommends "${unpacked_programs[@]}") || return
    # shellcheck disable=SC2046,SC2086 # the names are meant to be split
    download "$1" $(printf '%s\n' $libraries "${unpacked_programs[@]}" "${unpacked_data[@]}" | sort -u)
}

# unpack FOLDER: puts the files of the unpacked packages there, unless they are there already.
unpack() {
    local folder=$1 wanted="${unpacked_programs[*]} ${unpacked_data[*]}" archive
    if ! is_debian; then
        is_met openbox:openbox || { echo "Please install what Debian calls: $wanted" >&2 && exit 1; }
        return 0
    fi
    wanted+=" $(cat /etc/debian_version)"
    [ "$(cat "$folder/contents" 2>/dev/null)" != "$wanted" ] || return 0
    echo "Unpacking in $folder: ${unpacked_programs[*]} ${unpacked_data[*]}" >&2
    rm -rf "$folder"
    # apt's lists may be missing, or name versions that are gone.
    download_unpacked "$folder/archives" 2>/dev/null ||
        { as_root apt-get update -qq >&2 && download_unpacked "$folder/archives" >&2; } || exit 1
    for archive in "$folder"/archives/*.deb; do
        dpkg-deb --extract "$archive" "$folder"
    done
    rm -r "$folder/archives"
    echo "$wanted" >"$folder/contents"
}

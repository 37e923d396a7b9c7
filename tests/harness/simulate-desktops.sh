#!/usr/bin/env bash
# Has apt simulate every install that ./run or the .deb can make, on a stock GNOME system and on a
# stock KDE system. It fails if one would remove a package or bring in one that changes the desktop.
set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$root/build/simulate
# shellcheck source=data/set-up.sh
source "$root/data/set-up.sh"

# Services, login sessions, programs that start at login, device rules and fonts.
telling_files='/systemd/(system|user)/|/etc/init\.d/|/xdg/autostart/|/(x|wayland-)sessions/|/udev/rules\.d/|/usr/share/fonts/|/etc/fonts/'
telling_commands='x-(window|session)-manager|x-terminal-emulator|x-www-browser|x-cursor-theme'

# describe_system TASK: prints the dpkg status of a system on which the installer ran that task.
describe_system() {
    local packages
    packages=$(would_install -o Dir::State::status=/dev/null --install-recommends task-desktop "$1" \
        '?and(?or(?priority(required),?priority(important)),?architecture(native))')
    # shellcheck disable=SC2086 # the names are meant to be split
    apt-cache -o Dir::State::status=/dev/null --no-all-versions show $packages |
        sed '/^Package: /a Status: install ok installed'
}

# The packages that the .deb names itself. The rest are the libraries that it is linked with.
named_by_deb() {
    sed '/^#/d' "$root/data/debian/control" | sed -z 's/,\n /, /g' |
        sed -nE 's/^(Build-Depends|Depends|Recommends): //p' | tr , '\n' |
        sed -E 's/[|(].*//; s/debhelper-compat/debhelper/; /\$/d'
}

# changes_desktop PACKAGE: prints why, if it does.
changes_desktop() {
    local archive
    for archive in "$work/archives/$1"_*.deb; do
        dpkg-deb --contents "$archive" | awk '!/^d/ { print $6 }' | grep -E "$telling_files" || true
        dpkg-deb --info "$archive" postinst 2>/dev/null | grep -E "$telling_commands" || true
    done
}

# check SYSTEM TITLE [APT OPTIONS] PACKAGES
check() {
    local system=$1 title=$2 new package reason
    shift 2
    if ! new=$(would_install -o Dir::State::status="$work/$system" "$@"); then
        echo "$system, $title: apt would have to remove a package" && return 1
    fi
    # shellcheck disable=SC2086 # the names are meant to be split
    [ -z "$new" ] || download "$work/archives" $new || return
    for package in $new; do
        reason=$(changes_desktop "$package")
        [ -z "$reason" ] || { echo "$system, $title: $package has $reason" && return 1; }
    done
    echo "$system, $title: adds $(wc -w <<<"$new") packages and removes none"
}

mkdir -p "$work"
declare -i status=0
for system in gnome kde; do
    describe_system "task-$system-desktop" >"$work/$system"
    for list in $(compgen -A arrayvar | grep '_needs$'); do
        declare -n needs=$list
        check $system "$list" "${install_options[@]}" "${build_needs[@]%%:*}" "${needs[@]%%:*}" || status=1
    done
    # shellcheck disable=SC2046 # the names are meant to be split
    check $system "the .deb" --no-remove --install-recommends $(named_by_deb) || status=1
done
exit $status

# Sourced by `./dev archives`. Fetches the data packages as an ordinary user of a minimal Debian,
# with each form that apt's sources can have, and then without apt.

use_system_tools debootstrap:debootstrap apt-ftparchive:apt-utils
address=$(debian_archive)
[[ $address == http* ]] || fail "this needs Debian's archive at an http address among apt's sources"
suite=bookworm
system=$cache/minimal-$suite
if [[ ! -e $system/.complete ]]; then
    rm -rf "$system"
    debootstrap --variant=minbase $suite "$system" "$address" >/dev/null
    touch "$system/.complete"
fi
cp /etc/hosts /etc/resolv.conf "$system/etc"
apt-config dump | grep -i '^Acquire::https\?::Proxy' >"$system/etc/apt/apt.conf.d/proxy" || true
rm -rf "$system"/{cursus,archive}
mkdir "$system"/{cursus,archive}
cp -r "$root"/{dev,packaging} "$system/cursus"

as_user() { # SCRIPT
    chroot --userspec=nobody:nogroup "$system" env CURSUS_CACHE=/tmp/cache bash -euo pipefail -c \
        "root=/cursus; source /cursus/packaging/toolchain/build.sh; $1" 2>&1
}

use_sources() { # FILE CONTENT
    rm -rf "$system"/etc/apt/sources.list{,.d/*} "$system/tmp/cache"
    echo "$2" >"$system/etc/apt/$1"
}

expect_data() { # FORM ARCHIVE
    local said
    said=$(as_user 'choose_archive; use_data; has_apt() { false; }; missing_data; echo "from $archive"') || true
    [[ ${said##*$'\n'} == "from $2" && $said != *"what Debian calls"* ]] || fail "$1: $said"
    say "$1: every package came from the $2 archive"
}

expect_refusal() { # CASE SCRIPT THING...
    local said thing
    said=$(as_user "$2") && fail "$1: nothing was refused"
    for thing in "${@:3}"; do
        [[ ${said#*these are missing} == *"$thing"* ]] || fail "$1: $thing is not named in: $said"
    done
    say "$1: one message names all that is missing"
}

use_sources sources.list "deb $address $suite main"
expect_data "one line" pinned

echo "$address" >"$system/etc/apt/mirrors.txt"
use_sources sources.list.d/debian.sources \
    "$(printf '%s\n' 'Types: deb' 'URIs: mirror+file:/etc/apt/mirrors.txt' "Suites: $suite" 'Components: main')"
expect_data "deb822 with mirror+file" pinned

# Another distribution's archive, with other versions than the pinned ones.
mkdir -p "$cache/apt/older"
echo "deb [trusted=yes] $address $suite main" >"$cache/apt/older/sources.list"
private_apt older -qq update
publish() (
    cd "$system/archive"
    rm -f Release
    apt-ftparchive packages . >Packages
    release=$(apt-ftparchive -o APT::FTPArchive::Release::Origin=Other release .)
    echo "$release" >Release
    use_sources sources.list "deb [trusted=yes] file:/archive ./"
)
(cd "$system/archive" && private_apt older -qq download "${data_packages[@]%%=*}")
publish
expect_data "another distribution" system

echo "deb [trusted=yes] file:/gone ./" >"$system/etc/apt/sources.list.d/gone.list"
echo "deb $address $suite main" >>"$system/etc/apt/sources.list"
rm -rf "$system/tmp/cache"
expect_data "Debian after other and broken sources" pinned

rm "$system"/archive/{fonts-cmu,hyphen-fr}_*.deb
publish
expect_refusal "an archive that lacks two packages" use_data fonts-cmu hyphen-fr
expect_refusal "no apt" 'has_apt() { false; }; configure' micromamba curl "${data_packages[@]%%=*}"

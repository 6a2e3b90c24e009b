# Fetches packages and sources from this machine's own apt archive, without root and without
# installing them. Debian's archive gives the pinned versions. Any other gives the ones it has.

has_apt() { command -v apt-get >/dev/null; }

# Runs apt-get with its state in a folder of the cache. The sources are those in that folder's
# sources.list, or else the system's.
private_apt() { # STATE ARGUMENT...
    local state=$cache/apt/$1
    local options=(
        -c "$cache/apt/hooks.conf" -o "Dir::State::lists=$state/lists" -o "Dir::Cache=$state/cache"
        -o "APT::Sandbox::User=$(id -un)" -o Acquire::Languages=none
    )
    mkdir -p "$state"/{parts,lists/partial,cache/archives/partial}
    # The system's hooks would write to its own folders.
    printf '#clear APT::Update::%s;\n' Pre-Invoke Post-Invoke Post-Invoke-Success \
        >"$cache/apt/hooks.conf"
    [[ ! -e $state/sources.list ]] ||
        options+=(-o "Dir::Etc::sourcelist=$state/sources.list" -o "Dir::Etc::sourceparts=$state/parts")
    apt-get "${options[@]}" "${@:2}"
}

# Prints the address of Debian's archive among the system's sources, if it is one of them. An
# address can have any form, so only what the archive says of itself tells.
debian_archive() {
    # Somebody else's repository that is down must not stop the build.
    private_apt system -qq update >&2 || true
    private_apt system indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

# Sets `archive` to "pinned" if Debian's pinned suite can be had, else to "system", or to "none".
choose_archive() {
    [[ -z ${archive:-} ]] || return 0
    archive=none
    has_apt || return 0
    archive=system
    local address
    address=$(debian_archive)
    [[ -n $address ]] || return 0
    mkdir -p "$cache/apt/pinned"
    # These lists are trusted because each download has a pinned sum.
    printf '%s [trusted=yes] %s %s main\n' deb "$address" "$debian_suite" \
        deb-src "$address" "$debian_suite" >"$cache/apt/pinned/sources.list"
    if private_apt pinned -qq update --error-on=any >&2; then
        archive=pinned
    fi
}

# Unpacks a pinned source into the folder NAME. Without Debian's archive, only KDE's can be had.
unpack_source() { # NAME
    local tarball=$1_${sources[$1]% *}
    choose_archive
    if [[ $archive == pinned ]]; then
        private_apt pinned -qq source --download-only "$1" >&2
    elif [[ $1 == kf6-* ]]; then
        curl --fail --silent --show-error --location -o "$tarball" \
            "$kde_downloads/${1#kf6-}-$kde_version.tar.xz"
    else
        fail "the source of $1 comes from Debian's archive, so this step needs a Debian system"
    fi
    check_sum "$tarball" "${sources[$1]#* }"
    mkdir "$1"
    tar -xf "$tarball" -C "$1" --strip-components=1
}

# Does nothing without apt.
unpack_packages() ( # FOLDER PIN...
    [[ -e $1/.complete ]] || ! has_apt && exit
    choose_archive
    wanted=() missing=
    for pin in "${@:2}"; do
        [[ $archive == pinned ]] && wanted+=("${pin% *}") || wanted+=("${pin%%=*}")
        private_apt "$archive" download --print-uris "${wanted[-1]}" &>/dev/null ||
            missing+="${wanted[-1]}, which apt's sources do not offer (on Ubuntu, add universe)"$'\n'
    done
    fail_if_missing "$missing"

    say "fetching ${wanted[*]}"
    mkdir -p "$1"
    cd "$1"
    rm -f ./*.deb
    # apt checks the system's own packages against their archive's signature.
    private_apt "$archive" -qq download "${wanted[@]}" >&2
    for pin in "${@:2}"; do
        [[ $archive != pinned ]] || check_sum "${pin%%=*}"_*.deb "${pin#* }"
        dpkg-deb -x "${pin%%=*}"_*.deb .
    done
    rm ./*.deb
    touch .complete
)

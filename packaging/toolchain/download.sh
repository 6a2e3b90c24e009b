# The cache, and fetching pinned packages into it from conda-forge.

cache=${CURSUS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/cursus}

say() { echo "dev: $*" >&2; }

fail() {
    say "$@"
    exit 1
}

fail_if_missing() { # LINES
    [[ -z $1 ]] || fail "these are missing; see docs/building.md:"$'\n'"$(sed '/^$/d; s/^/  /' <<<"$1")"
}

# A short digest of the arguments. Naming a folder by its pins makes a changed pin a new folder.
digest() { printf '%s\n' "$@" | sha256sum | cut -c1-10; }

check_sum() { # FILE SHA256
    [[ $(sha256sum <"$1") == "$2 "* ]] || fail "$(basename "$1") does not have the pinned checksum"
}

conda_program() { type -P micromamba mamba conda | head -n 1 || true; }

# Creates the environment unless it is complete. Conda checks each package's sum itself.
conda_environment() { # FOLDER ADVICE PACKAGE...
    local folder=$1 advice=$2 conda
    shift 2
    [[ -e $folder/.complete ]] && return
    conda=$(conda_program)
    [[ -n $conda ]] || fail "$advice"
    say "installing $*"
    rm -rf "$folder"
    "$conda" create --yes --quiet --prefix "$folder" --override-channels -c conda-forge "$@" >&2
    touch "$folder/.complete"
}

# Sourced by `./dev package check`. What the checks of both installers share.

# Screenshots and exported files stay here, to be looked at.
evidence=$build_dir/package-check

expect() { # CLAIM COMMAND...
    "${@:2}" || fail "not so: $1"
    say "ok: $1"
}

refuse() { ! "$@"; }

contains() { [[ $1 == *"$2"* ]]; } # TEXT PART

# Waits up to a minute for a command to succeed.
eventually() {
    for _ in {1..120}; do
        "$@" &>/dev/null && return
        sleep 0.5
    done
    return 1
}

# Starts a check: a scratch folder, and a display of its own, both gone when it ends.
begin_check() { # FILE
    [[ -e $1 ]] || fail "there is no $1; run ./dev package first"
    use_system_tools Xvfb:xvfb xdotool:xdotool import:imagemagick
    use_judges
    mkdir -p "$evidence"
    scratch=$(mktemp -d)
    Xvfb -displayfd 3 -screen 0 1400x800x24 -nolisten tcp 3>"$scratch/display" &>/dev/null &
    display_process=$!
    trap 'clean_up; kill $display_process; rm -rf "$scratch"' EXIT
    eventually grep -q . "$scratch/display" || fail "Xvfb did not start"
    export DISPLAY=:$(<"$scratch/display") SOURCE_DATE_EPOCH=1772323200
    unset WAYLAND_DISPLAY CURSUS_LIBRARY
}

clean_up() { :; }

# The sample and a bibliography, under names that are awkward on any system.
place_inputs() { # FOLDER
    mkdir -p "$1"
    cp "$root/resources/sample.json" "$1/Zoë Ørnłund.json"
    cp "$root/tests/fixtures/references.json" "$1/my papers.json"
    echo '{"format": "cursus", "version": 2, "person": {"name": "Ila Voss",
        "summary": "I study how meltwater finds its way benaeth glaciers."}}' >"$1/typo.json"
}

# The sample holds more than JSON Resume can, which that export rightly says.
printed_no_complaint() { ! grep -v 'warning: JSON Resume' "$scratch/err" >&2; }

has_text() { contains "$(pdftotext "$1" -)" "$2"; } # PDF TEXT

# Both need the libraries and the data files that only they use. The command leaves what it printed
# in $scratch/out.
check_reading_and_spelling() { # EXPORTED_PDF COMMAND...
    "${@:2}" export "$1" --format bibtex -o - || true
    expect "it reads a paper from a PDF" contains "$(<"$scratch/out")" "@article"
    "${@:2}" check typo.json --spelling || true
    expect "it finds a typing error" contains "$(<"$scratch/out")" "benaeth"
}

# Waits for the window, and keeps a picture of it, which must have more than a blank one's colours.
look_at_window() { # PICTURE
    eventually xdotool search --onlyvisible --classname cursus &&
        eventually is_painted "$evidence/$1"
}

is_painted() {
    sleep 2
    import -window root "$1" && (($(identify -format %k "$1") > 200))
}

source "$root/tests/packaging/appimage.sh"
source "$root/tests/packaging/msi.sh"

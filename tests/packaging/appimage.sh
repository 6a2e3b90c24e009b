# Tries the AppImage on a system that is nothing but glibc 2.28: no Qt, fonts, shell or FUSE.

make_minimal_root() {
    local name
    minimal=$scratch/root
    mkdir -p "$minimal"/{lib64,proc,dev,tmp/.X11-unix,"My Apps"}
    for name in ld-linux-x86-64.so.2 lib{c,m}.so.6 lib{dl,resolv}.so.2 libpthread.so.0 \
        lib{rt,util}.so.1; do
        cp -L "$prefix/x86_64-conda-linux-gnu/sysroot/lib64/$name" "$minimal/lib64"
    done
    cp "$appimage" "$minimal/My Apps/Cursus 1.AppImage"
    place_inputs "$minimal/home/Résumés 2026"
    confined=(
        bwrap --bind "$minimal" / --proc /proc --dev /dev --bind /tmp/.X11-unix /tmp/.X11-unix
        --chdir "/home/Résumés 2026" --clearenv --setenv HOME /home --setenv DISPLAY "$DISPLAY"
        --setenv LANG C.UTF-8 --die-with-parent "/My Apps/Cursus 1.AppImage"
    )
}

runs_quietly() { # ARGUMENT...
    local status=0
    "${confined[@]}" "$@" >"$scratch/out" 2>"$scratch/err" || status=$?
    printed_no_complaint && ((status == 0))
}

newest_glibc_needed() { # FOLDER
    find "$1" -type f -exec "$prefix/bin/x86_64-conda-linux-gnu-readelf" --version-info {} + \
        2>/dev/null |
        grep -o 'GLIBC_2[0-9.]*' | sort -uV | tail -n 1 || true
}

starts_openssl() { # FOLDER OF THE LIBRARY
    OPENSSL_CONF=$scratch/openssl.cnf LD_PRELOAD=$1/libcrypto.so.3 "$prefix/bin/openssl" rand 1 \
        &>/dev/null
}

check_appimage_contents() {
    local tree=$scratch/squashfs-root/usr offset
    offset=$("$appimage" --appimage-offset)
    expect "it is under 60 MB" test "$(stat -c %s "$appimage")" -lt 60000000
    expect "it has the mark of type 2" cmp -s -n 3 -i 8:0 "$appimage" <(printf 'AI\x02')
    expect "unsquashfs reads it" \
        unsquashfs -q -n -o "$offset" -d "$scratch/squashfs-root" "$appimage"
    expect "no file needs a glibc after 2.28" \
        sort -CV <(newest_glibc_needed "$tree"; echo GLIBC_2.28)
    expect "no file names the build's prefix" refuse grep -rlF "$prefix" "$tree"/{bin,lib}
    # Fedora's file has such a line, which only Fedora's OpenSSL accepts.
    printf '%s\n' 'openssl_conf = init' 'config_diagnostics = 1' '[init]' 'alg_section = algorithms' \
        '[algorithms]' 'rh-allow-sha1-signatures = yes' >"$scratch/openssl.cnf"
    expect "another OpenSSL's settings would stop TLS" refuse starts_openssl "$prefix/lib"
    expect "its own OpenSSL does not read them" starts_openssl "$tree/lib"

    use_system_tools desktop-file-validate:desktop-file-utils appstreamcli:appstream \
        update-mime-database:shared-mime-info
    expect "the desktop file is valid" desktop-file-validate "$tree"/../*.desktop
    expect "the AppStream metadata is valid" \
        appstreamcli validate --no-net "$tree"/share/metainfo/*.xml
    update-mime-database "$tree/share/mime" &>/dev/null
    expect "the MIME type is valid" \
        grep -q 'application/x-cursus:\*.cursus' "$tree/share/mime/globs2"
}

check_appimage() {
    local folder format window application
    begin_check "$appimage"
    check_appimage_contents
    make_minimal_root
    folder="$minimal/home/Résumés 2026"

    expect "it imports without FUSE" \
        runs_quietly --appimage-extract-and-run import "Zoë Ørnłund.json" "my papers.json" \
            --profile Me
    expect "it falls back by itself" runs_quietly list formats
    for format in $(<"$scratch/out"); do
        expect "it exports $format" \
            runs_quietly export --profile Me --format "$format" -o "my cv.$format"
    done
    expect "the PDF has text" has_text "$folder/my cv.pdf" "Handbook of snow"
    check_reading_and_spelling "my cv.pdf" runs_quietly
    printf '@book{a, title={\xa3\xf3d\x9f}}\n' >"$folder/polish.bib"
    runs_quietly cite polish.bib --encoding windows-1250 || true
    expect "it knows other encodings" contains "$(<"$scratch/out")" "Łódź"
    expect "it cites" runs_quietly cite "my papers.json" --style apa
    expect "wrong usage exits with 2" \
        test "$("${confined[@]}" list nothing 2>/dev/null || echo $?)" = 2
    expect "it leaves nothing behind" eventually refuse compgen -G "$minimal/tmp/.mount_*"

    "${confined[@]}" &
    window=$!
    expect "its window opens" look_at_window appimage.png
    # Whatever the application started would inherit this.
    application=$(xdotool search --onlyvisible --classname cursus getwindowpid)
    tr '\0' '\n' <"/proc/$application/environ" >"$scratch/out"
    expect "it sets no library path" refuse grep -E '^(LD_|QT_PLUGIN|XDG_DATA)' "$scratch/out"
    kill $window

    expect "it runs on this system too" contains "$("$appimage" --version)" "$version"
}

# Sourced by `./dev translate`, which brings the catalogues up to date, and by `./dev lint`, which
# fails if that would change one or if a message is unfinished.

update_catalogues() { # FOLDER
    local lupdate catalogue
    lupdate=$(sed -n 's/^CURSUS_LUPDATE:[A-Z]*=//p' "$build_dir/CMakeCache.txt")
    for catalogue in "$1"/cursus_*.ts; do
        local options=(-silent -no-obsolete -locations none -disable-heuristic similartext
            -tr-function-alias tr+=noop)
        # The English catalogue holds only the plurals, which source strings cannot.
        [[ $catalogue != *_en.ts ]] || options+=(-pluralonly)
        "$lupdate" "${options[@]}" -I "$root/src" "$root/src" "$root/ui" -ts "$catalogue"
    done
}

check_catalogues() {
    local fresh=$build_dir/lint/translations
    rm -rf "$fresh"
    cp -r "$root/translations" "$fresh"
    update_catalogues "$fresh"
    diff -ru "$root/translations" "$fresh" || fail "a catalogue is stale: run ./dev translate"
    ! grep -B 2 'type="unfinished"' "$fresh"/*.ts || fail "a catalogue has unfinished messages"
}

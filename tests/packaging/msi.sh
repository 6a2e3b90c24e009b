# Tries the MSI under Wine, in a prefix of its own.

# Wine hangs on to a pipe that it inherits, so its output goes through a file.
windows() { # PROGRAM ARGUMENT...
    local status=0
    wine "$@" </dev/null >"$scratch/out" 2>"$scratch/err" || status=$?
    return $status
}

prints() { windows "${@:2}" && contains "$(<"$scratch/out")" "$1"; } # TEXT PROGRAM ARGUMENT...

start_wine() {
    use_system_tools wine:wine /usr/lib/wine/wine64:wine64 openbox:openbox
    # Without a window manager, Wine's windows never get the focus. It ends with the display.
    openbox &>/dev/null &
    export WINEPREFIX=$scratch/wine WINEDEBUG=-all
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    export LANG=C.UTF-8
    clean_up() { wineserver --kill || true; }
    mkdir "$WINEPREFIX"
    wineserver --persistent
    windows wineboot --init
    windows winecfg /v win10
    home=$WINEPREFIX/drive_c/users/$(id -un)
}

# The tags of a PDF with their text, and each page's text.
describe_pdf() {
    pdfinfo -struct-text "$1"
    pdftotext -raw "$1" -
}

check_exports() { # PROGRAM
    local format theme
    cd "$home/Résumés 2026"
    expect "it imports" \
        prints Created "$1" import "Zoë Ørnłund.json" "my papers.json" --profile "Zoë 数"
    expect "it prints UTF-8" prints "Zoë 数" "$1" list profiles
    windows "$1" list formats
    for format in $(<"$scratch/out"); do
        expect "it exports $format" \
            windows "$1" export --profile "Zoë 数" --format "$format" -o "cv é.$format"
        [[ -s "cv é.$format" ]] && printed_no_complaint || fail "the $format export is faulty"
    done
    windows "$1" export --profile "Zoë 数" --format pdf -o -
    expect "a PDF survives standard output" cmp "$scratch/out" "cv é.pdf"
    check_reading_and_spelling "cv é.pdf" windows "$1"
    expect "wrong usage exits with 2" test "$(windows "$1" list nothing || echo $?)" = 2

    for theme in $("$build_dir/bin/cursus" list themes); do
        local options=(export "Zoë Ørnłund.json" "my papers.json" --theme "$theme" --paper a4 \
            --style apa -o)
        windows "$1" "${options[@]}" windows.pdf
        "$build_dir/bin/cursus" "${options[@]}" linux.pdf
        cp windows.pdf "$evidence/windows-$theme.pdf"
        expect "the PDF in $theme has text" has_text windows.pdf "Handbook of snow"
        expect "its text, tags and page breaks are those on Linux" \
            diff <(describe_pdf linux.pdf) <(describe_pdf windows.pdf)
    done
}

run_tests_under_wine() {
    local program name failed=()
    cd "$root"
    build_for_windows all
    deploy "$windows_dir/bin" "${windows_plugins[@]}" platforms/qoffscreen
    for program in $(find "$root/tests" -name '*_test.cpp' -not -path '*/verify/*'); do
        name=$(basename "$program" .cpp)
        windows "$windows_dir/bin/cursus_tests.exe" "$name" -platform windows:fontengine=freetype \
            -o "$(winepath -w "$evidence/$name.log"),txt" || failed+=("$name")
    done
    expect "the test programs pass${failed[*]:+; see the logs of ${failed[*]} in $evidence}" \
        test ${#failed[@]} = 0
}

check_msi() {
    local installed library sum
    begin_check "$msi"
    use_private_prefix
    build cursus
    start_wine
    installed=$home/AppData/Local/Programs/Cursus
    library=$home/AppData/Roaming/cursus/library.sqlite
    place_inputs "$home/Résumés 2026"

    expect "it installs silently" windows msiexec /i "$(winepath -w "$msi")" /qn
    expect "it is in the Start menu" \
        test -e "$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Cursus.lnk"
    expect "it opens .cursus files" \
        prints cursus.exe reg query 'HKCU\Software\Classes\Cursus.Profile' /s
    expect "it is on the user's PATH" prints 'Programs\Cursus' reg query 'HKCU\Environment'
    check_exports "$installed/cursus.com"

    wine "$installed/cursus.exe" &>/dev/null &
    expect "its window opens" look_at_window msi.png
    windows taskkill /im cursus.exe
    wait $!
    sum=$(sha256sum <"$library")

    echo new >"$windows_dir/stage/newer.txt"
    pack_msi "${version%.*}.$((${version##*.} + 1))" "$scratch/newer.msi"
    rm "$windows_dir/stage/newer.txt"
    expect "a newer version installs" windows msiexec /i "$(winepath -w "$scratch/newer.msi")" /qn
    windows uninstaller --list
    expect "it replaces the older" \
        test -e "$installed/newer.txt" -a "$(grep -c Cursus "$scratch/out")" = 1
    expect "it is still on the PATH" prints 'Programs\Cursus' reg query 'HKCU\Environment'
    expect "it finds the library" prints "Zoë 数" "$installed/cursus.com" list profiles
    expect "the older one is refused" refuse windows msiexec /i "$(winepath -w "$msi")" /qn

    expect "it uninstalls" windows msiexec /x "$(winepath -w "$scratch/newer.msi")" /qn
    expect "the program is gone" test ! -e "$installed/cursus.exe"
    expect "the association is gone" \
        refuse prints cursus.exe reg query 'HKCU\Software\Classes\Cursus.Profile' /s
    expect "it is off the PATH" refuse prints 'Programs\Cursus' reg query 'HKCU\Environment'
    expect "the library is intact" test "$(sha256sum <"$library")" = "$sum"
    run_tests_under_wine
}

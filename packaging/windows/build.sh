# Cross-builds Cursus for Windows, and makes the MSI.

source "$root/packaging/windows/libraries.sh"

msi=$dist/Cursus-$version-x64.msi
windows_dir=$build_dir/windows

windows_plugins=(
    platforms/qwindows styles/qmodernwindowsstyle iconengines/qsvgicon imageformats/q{jpeg,svg}
    sqldrivers/qsqlite tls/qschannelbackend
)

# An icon file may hold PNGs: a header, an entry for each, then the pictures.
render_windows_icon() { # FILE
    local size pictures=()
    for size in 16 24 32 48 256; do
        render_icon $size "$1.$size"
        pictures+=("$1.$size")
    done
    perl -0777 -e 'my @pictures = <>; my $offset = 6 + 16 * @pictures;
        print pack("v3", 0, 1, scalar @pictures);
        for (@pictures) {
            my $size = unpack("x16 N", $_) % 256;
            print pack("C4 v2 V2", $size, $size, 0, 0, 1, 32, length, $offset);
            $offset += length;
        }
        print @pictures' "${pictures[@]}" >"$1.new"
    cmp -s "$1.new" "$1" || cp "$1.new" "$1"
    rm "$1.new" "${pictures[@]}"
}

build_for_windows() { # TARGET...
    install_windows_libraries
    use_data
    use_ccache
    mkdir -p "$windows_dir"
    render_windows_icon "$windows_dir/cursus.ico"
    cmake -S "$root" -B "$windows_dir" --preset release --log-level=WARNING --no-warn-unused-cli \
        "${windows_options[@]}" "${common_options[@]}" \
        "-DCURSUS_WINDOWS_ICON=$windows_dir/cursus.ico" >&2
    cmake --build "$windows_dir" --parallel "$(nproc)" --target "$@" >&2
}

# Copies the DLLs that a file needs, and those that they need. What is not found is Windows' own.
copy_dlls() { # FILE FOLDER
    local name found
    for name in $("$mingw-objdump" -p "$1" | sed -n 's/^\s*DLL Name: //p'); do
        [[ ! -e $2/$name && $name != @(api-ms-*|ucrtbase.dll) ]] || continue
        found=$(find "$CURSUS_WINDOWS_PREFIX/bin" "$CURSUS_MINGW" -name "$name" -print -quit)
        [[ -n $found ]] || continue
        "$mingw-strip" -o "$2/$name" "$found"
        copy_dlls "$found" "$2"
    done
}

deploy() { # FOLDER PLUGIN...
    local plugin file
    for plugin in "${@:2}"; do
        mkdir -p "$1/${plugin%/*}"
        "$mingw-strip" -o "$1/$plugin.dll" "$CURSUS_WINDOWS_PREFIX/plugins/$plugin.dll"
    done
    for file in "$1"/*.exe "$1"/*/*.dll; do
        copy_dlls "$file" "$1"
    done
}

# Packs what build_msi has staged.
pack_msi() ( # VERSION FILE
    cd "$windows_dir"
    find stage -type f | sort | wixl-heat --win64 --prefix stage/ --var var.Stage \
        --directory-ref INSTALLDIR --component-group Files >files.wxs
    wixl --arch x64 -D Win64=yes -D Stage=stage -D "Version=$1" -o "$2" \
        "$root/packaging/windows/cursus.wxs" files.wxs
    # wixl reads Permanent the wrong way round. The minus takes the folder off the PATH again.
    msibuild "$2" -q "UPDATE \`Environment\` SET \`Name\` = '=-PATH'"
)

build_msi() {
    local stage=$windows_dir/stage
    build_for_windows cursus cursus_console
    rm -rf "$stage"
    cmake --install "$windows_dir" --prefix "$stage" --strip >/dev/null
    deploy "$stage" "${windows_plugins[@]}"
    mkdir "$stage/licences"
    collect_source_licences "$stage/licences" qt6-base kf6-karchive qpdf hyphen hunspell harfbuzz \
        yaml-cpp zlib libjpeg-turbo
    cp -r "$CURSUS_MINGW"/share/licenses/* "$stage/licences"
    pack_msi "$version" "$msi"
    say "made $msi"
}

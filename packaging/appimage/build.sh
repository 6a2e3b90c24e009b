# Makes the AppImage from the private prefix, all of which runs on glibc 2.28.

appimage=$dist/Cursus-$version-x86_64.AppImage

qt_plugins=(
    platforms/libq{xcb,wayland-generic,offscreen}.so
    wayland-shell-integration/libxdg-shell.so wayland-decoration-client/lib{adwaita,bradient}.so
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so
    iconengines/libqsvgicon.so imageformats/libq{jpeg,svg,webp}.so
    sqldrivers/libqsqlite.so tls/libqopensslbackend.so printsupport/libcupsprintersupport.so
)

# Copies a library, under the name that programs ask for, and all that it needs in turn. What the
# prefix lacks is glibc.
bundle_needs() { # ELF_FILE
    local name
    for name in $(patchelf --print-needed "$1"); do
        [[ -e $prefix/lib/$name && ! -e $appdir/usr/lib/$name ]] || continue
        bundle "lib/$name" '$ORIGIN'
    done
}

bundle() { # PATH_IN_PREFIX RUN_PATH
    local copy=$appdir/usr/$1
    install -D "$prefix/$1" "$copy"
    "$prefix/bin/x86_64-conda-linux-gnu-strip" --strip-unneeded "$copy"
    [[ $(patchelf --print-rpath "$copy") == "$2"@(|/.|/) ]] || patchelf --set-rpath "$2" "$copy"
    realpath --relative-to="$prefix" "$prefix/$1" >>"$work/bundled"
    bundle_needs "$copy"
}

# The libraries look for fonts, keyboard layouts, certificates and printers in the prefix. Pointing
# them at the system's folders spares the environment variables that a child would inherit.
forget_prefix() { # FILE...
    PREFIX=$prefix perl -0777 -pi -e '
        s{\Q$ENV{PREFIX}\E[^\0]*}{
            my ($old, $new) = ($&, $&);
            $new =~ s,\Q$ENV{PREFIX}\E(?=/(etc|var)\b),,g;
            $new =~ s,\Q$ENV{PREFIX}\E/ssl,/etc/ssl,g;
            $new =~ s,\Q$ENV{PREFIX}\E,/usr,g;
            $new . "\0" x (length($old) - length($new))
        }ge' "$@"
}

# The system's openssl.cnf is for the system's OpenSSL. Fedora's has options that no other accepts,
# and TLS then fails to start. So ours looks for a file and a variable of other names.
forget_system_openssl_config() { # FILE
    perl -0777 -pi -e 's/openssl\.cnf\0/cursus0.cnf\0/g; s/OPENSSL_CONF\0/CURSUS_SSLCF\0/g' "$1"
}

# Qt uses ICU to convert and to sort text. Its other tables, two thirds of its data, are overwritten
# with zeros, which take no room in the image. The data is a count, pairs of offsets to a name and
# an item, and the items.
blank_unused_icu_data() { # FILE
    perl -0777 -pi -e '
        my $header = index($_, "CmnD") - 12;
        my $table = $header + unpack("v", substr($_, $header, 2));
        my $count = unpack("V", substr($_, $table, 4));
        my @offsets = unpack("V*", substr($_, $table + 4, 8 * $count));
        for my $i (0 .. $count - 2) {
            my ($name, $start, undef, $end) = @offsets[2 * $i .. 2 * $i + 3];
            next unless unpack("Z*", substr($_, $table + $name, 100))
                =~ m{/(brkitr|curr|lang|rbnf|region|translit|unit|zone)/};
            substr($_, $table + $start, $end - $start) = "\0" x ($end - $start);
        }' "$1"
}

# Each conda package that a bundled file is from gives its licence and its version.
collect_conda_licences() { # FOLDER
    local record name package
    for record in $(sed 's/.*/"&"/' "$work/bundled" | grep -lFf - "$prefix"/conda-meta/*.json); do
        name=$(basename "$record" .json)
        mkdir -p "$1/$name"
        sed -n 's/^ *"license": "\(.*\)",\?$/\1/p' "$record" >"$1/$name/SPDX"
        package=$(sed -n 's/^ *"extracted_package_dir": "\(.*\)",\?$/\1/p' "$record")
        [[ ! -d $package/info/licenses ]] || cp -r "$package"/info/licenses/* "$1/$name"
    done
}

# The AppImage project's runtime is in no package archive. Unless the packager supplies it, ours
# is linked against Debian's squashfuse and libfuse.
build_runtime() { # OUTPUT LICENCE_FOLDER
    local options symbol
    use_runtime_libraries
    [[ -d $runtime_libraries ]] || fail "without a Debian mirror, set APPIMAGE_RUNTIME to a runtime"
    options=(
        "${runtime_options[@]}" -Os -Wall -Wextra -Werror -Wno-missing-field-initializers
        "--sysroot=$packagers/x86_64-conda-linux-gnu/sysroot"
    )
    # The image is compressed with Zstandard, so the other decompressors are never called.
    for symbol in LZ4_decompress_safe lzo1x_decompress_safe uncompress \
        lzma_{alone_decoder,code,end,stream_buffer_decode}; do
        options+=("-Wl,--defsym=$symbol=abort")
    done
    "$prefix/bin/x86_64-conda-linux-gnu-g++" "${options[@]}" -static -s -Wl,--gc-sections -o "$1" \
        "$root"/packaging/appimage/runtime/*.cpp \
        "$runtime_libraries"/usr/lib/*/lib{squashfuse,fuse3}.a \
        "$packagers/lib/libzstd.a" &>"$work/runtime.log" || fail "$(cat "$work/runtime.log")"
    printf 'AI\x02' | dd of="$1" bs=1 seek=8 conv=notrunc status=none
    cp -r "$runtime_libraries"/usr/share/doc/* "$2"
}

# Adds a folder's files to the image, and puts the runtime before it.
pack() { # FOLDER
    # A start reads a little of every library, so small blocks unpack least. From level 16 on, the
    # image is smaller but unpacks a quarter more slowly.
    mksquashfs "$1" "$work/image" -comp zstd -Xcompression-level 15 -b 32K \
        -all-root -no-xattrs -quiet -no-progress -no-recovery >/dev/null
    rm -f "$appimage"
    cat "$work/runtime" "$work/image" >"$appimage"
    chmod +x "$appimage"
}

# Lists the blocks that an export reads, and those that the window reads, for runtime/read_ahead.h.
# Without FUSE, the lists are empty.
list_blocks_read() ( # FOLDER
    local list sample=$root/resources/sample.json
    mkdir -p "$1" "$work/home"
    cd "$work/home"
    touch command window
    start() { # LOG SECONDS ARGUMENT...
        env -i "HOME=$PWD" "TMPDIR=${TMPDIR:-/tmp}" "APPIMAGE_READ_LOG=$1" timeout "$2" "$appimage" "${@:3}" &>out
    }
    start "" 60 export "$sample" -o papers.bib &&
        start "$PWD/command" 60 export "$sample" papers.bib --style ieee -o cv.pdf &&
        start "" 60 import "$sample" || fail "the AppImage does not run: $(cat out)"
    # Qt loads its X11 plugin, finds no display, and keeps the window open until its time is up.
    start "$PWD/window" 4 -platform "xcb;offscreen" || true
    for list in command window; do
        awk '!seen[$0]++' $list >"$1/$list"
    done
    [[ -s command ]] || say "no start could be recorded, so this AppImage will start more slowly"
)

build_appimage() {
    local plugin id=org.cursus.Cursus licences
    work=$build_dir/appimage
    appdir=$work/AppDir
    licences=$appdir/usr/share/doc/cursus/licences
    use_private_prefix
    build cursus
    rm -rf "$work"
    cmake --install "$build_dir" --prefix "$appdir/usr" --strip >/dev/null
    mkdir -p "$appdir/usr/lib" "$licences"

    patchelf --set-rpath '$ORIGIN/../lib' "$appdir/usr/bin/cursus"
    bundle_needs "$appdir/usr/bin/cursus"
    for plugin in "${qt_plugins[@]}"; do
        bundle "lib/qt6/plugins/$plugin" '$ORIGIN/../../..'
    done
    # Qt loads this one by name when it first needs TLS.
    [[ -e $appdir/usr/lib/libssl.so.3 ]] || bundle lib/libssl.so.3 '$ORIGIN'
    grep -rlFZ "$prefix" "$appdir/usr/lib" | while read -rd '' file; do forget_prefix "$file"; done
    forget_system_openssl_config "$appdir/usr/lib/libcrypto.so.3"
    blank_unused_icu_data "$appdir"/usr/lib/libicudata.so.*

    printf '[Paths]\nPrefix = ..\nPlugins = lib/qt6/plugins\n' >"$appdir/usr/bin/qt.conf"
    cp "$root/packaging/appimage/fonts.conf" "$appdir/usr/bin"
    collect_conda_licences "$licences"
    collect_source_licences "$licences" kf6-karchive
    cp -r "$prefix"/share/licenses/libstdc++ "$licences"
    render_icon 256 "$appdir/.DirIcon"
    install -Dm644 "$appdir/.DirIcon" "$appdir/usr/share/icons/hicolor/256x256/apps/$id.png"
    ln -s usr/bin/cursus "$appdir/AppRun"
    cp "$appdir"/usr/share/{applications/$id.desktop,icons/hicolor/scalable/apps/$id.svg} "$appdir"

    if [[ -n ${APPIMAGE_RUNTIME:-} ]]; then
        cp "$APPIMAGE_RUNTIME" "$work/runtime"
    else
        build_runtime "$work/runtime" "$licences"
    fi
    pack "$appdir"
    if [[ -z ${APPIMAGE_RUNTIME:-} ]]; then
        list_blocks_read "$work/more/.read-ahead"
        pack "$work/more"
    fi
    say "made $appimage"
}

# Sourced by `./dev lint`. Runs clang-format on every file, and clang-tidy on each source whose
# text, headers or settings have changed since it last passed.

list_sources | xargs -0 clang-format --dry-run --Werror

# clang-tidy needs the headers that moc and uic generate, and the build's list of dependencies.
build all

lint_dir=$build_dir/lint
passed=$cache/lint-passed
mkdir -p "$lint_dir" "$passed"

source "$root/tests/lint/translations.sh"
check_catalogues

# Each source is checked alone, which also shows that it needs no other source of its batch. This
# second configuration is never built: it gives the commands, which use the build's generated headers.
cmake -S "$root" -B "$lint_dir/alone" --preset release --log-level=ERROR --no-warn-unused-cli \
    "${cmake_options[@]}" -DCMAKE_UNITY_BUILD=OFF -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON >/dev/null
# Clang does not know all of GCC's options.
sed -E 's|/lint/alone||g; s/-Wshadow=local//; s/ -mno-direct-extern-access//' \
    "$lint_dir/alone/compile_commands.json" >"$lint_dir/compile_commands.json"

prefix_options=()
[[ ! -e $prefix/.karchive ]] || prefix_options=("${clang_options[@]}")
compiler_options=("${prefix_options[@]}")

# Parsing Qt's headers is most of the work, so they are precompiled once. The sources differ from
# this in flags that do not matter to the checks, which is why Clang must not compare them.
printf '#include <%s>\n' QtWidgets QtNetwork QtConcurrentMap QtConcurrentRun QTest expected ranges >"$lint_dir/qt.h"
echo "#include \"$root/tests/lint/qpdf_for_clang.h\"" >>"$lint_dir/qt.h"
read -ra flags < <(grep -m 1 '"command".*window_driver.cpp' "$lint_dir/compile_commands.json" |
    grep -oE ' (-isystem [^ ]+|-DQT_[^ ]+|-std=[^ ]+|-fPIC)' | grep -v TESTCASE | tr -d '\n' && echo)
clang++ --no-default-config -x c++-header "${flags[@]}" "${compiler_options[@]}" \
    -fpch-instantiate-templates "$lint_dir/qt.h" -o "$lint_dir/qt.pch"
compiler_options+=(-include-pch "$lint_dir/qt.pch" -Xclang -fno-validate-pch)
tidy_options=(--quiet -p "$lint_dir" "${compiler_options[@]/#/--extra-arg=}")

# Prints a line for each source: the source, then the project's headers that its batch includes.
list_dependencies() {
    ninja -C "$build_dir" -t deps | awk -v root="$root/" '
        function flush(source) {
            for (source in sources) print source headers
            delete sources
            headers = ""
        }
        /^[^ ]/ { flush(); is_object = /\.o: #deps/; next }
        !is_object { next }
        { path = $0; sub(/^ +/, "", path); sub(/^\.\.\//, "", path) }
        index(path, root) == 1 { path = substr(path, length(root) + 1) }
        path !~ /^(src|tests)\// || path ~ /_autogen|CMakeFiles/ { next }
        path ~ /\.cpp$/ { sources[path] = 1 }
        path ~ /\.h$/ { headers = headers " " path }
        END { flush() }'
}

tidy() { # SOURCE HEADER...
    local stamp report
    [[ -e $1 ]] || return 0
    stamp=$passed/$(digest "${linter_packages[@]}" "$1" "$(cat .clang-tidy "$@" | sha256sum)")
    [[ -e $stamp ]] && return
    if report=$(clang-tidy "${tidy_options[@]}" "$1" 2>&1); then
        touch "$stamp"
    else
        echo "$report"
        touch "$lint_dir/failed"
    fi
}

cd "$root"
rm -f "$lint_dir/failed"
count=0
while read -ra files; do
    while (($(jobs -rp | wc -l) >= $(nproc))); do wait -n || true; done
    tidy "${files[@]}" &
    ((++count))
done < <(list_dependencies)
wait

# The AppImage's runtime is not built by CMake, and uses no Qt.
use_runtime_libraries
for file in packaging/appimage/runtime/*.cpp; do
    ((++count))
    [[ ! -d $runtime_libraries ]] || clang-tidy --quiet --header-filter=/packaging/ "$file" -- \
        "${runtime_options[@]}" "${prefix_options[@]}" || touch "$lint_dir/failed"
done

expected=$(list_sources | grep -zc '\.cpp$')
((count >= expected)) || fail "clang-tidy saw only $count of $expected sources"
[[ ! -e $lint_dir/failed ]] || fail "clang-tidy found faults"
say "clang-format and clang-tidy found nothing in $expected sources"

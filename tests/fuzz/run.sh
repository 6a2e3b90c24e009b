# Sourced by `./dev fuzz [SECONDS [NAME...]]`. Builds the fuzz targets with Clang, AddressSanitizer
# and UndefinedBehaviorSanitizer, and runs each for so long. What they learn stays in the cache.

seconds=${1:-600}
names=("${@:2}")
((${#names[@]})) ||
    names=(bibtex ris medline json style typed orcid yaml sheet workbook formula text latex pdf docx)

configure
use_tools fuzzer "${fuzzer_packages[@]}"
fuzz_dir=$build_dir/fuzz
flags="-O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all"
# Only its assertions notice an index past the end of a Qt string that has room to spare.
flags+=" -DQT_FORCE_ASSERTS -include $root/tests/lint/qpdf_for_clang.h"
[[ ! -e $prefix/.karchive ]] || flags+=" --no-default-config ${clang_options[*]}"
cmake -S "$root" -B "$fuzz_dir" -G Ninja --log-level=WARNING --no-warn-unused-cli \
    "${cmake_options[@]}" -DCURSUS_FUZZ=ON -DCMAKE_CXX_COMPILER="$(type -P clang++)" \
    -DCMAKE_CXX_FLAGS="$flags -Wno-unknown-warning-option" >&2
cmake --build "$fuzz_dir" --parallel "$(nproc)" --target "${names[@]/%/_fuzzer}" >&2

export LSAN_OPTIONS="suppressions='$root/tests/sanitize/leaks.txt' print_suppressions=0"

fuzz() { # NAME
    local corpus=$cache/fuzz/$1
    mkdir -p "$corpus"
    case $1 in
        json) cp "$root"/tests/fixtures/*.json "$root/resources/sample.json" "$corpus" ;;
        orcid) cp "$root/tests/fixtures/orcid.xml" "$corpus" ;;
        yaml) cp "$root/tests/fixtures/rendercv.yaml" "$corpus" ;;
        text) cp "$root"/tests/fixtures/cvs/studied/*.{txt,md,html} "$root/tests/fuzz/seeds/text.txt" \
            "$corpus" ;;
        style) cp "$data_dir"/usr/share/citation-style-language/styles/{nature,vancouver}.csl \
            "$corpus" ;;
        *) cp "$root/tests/fuzz/seeds/$1.txt" "$corpus" ;;
    esac
    if "$fuzz_dir/bin/$1_fuzzer" "$corpus" -max_total_time="$seconds" -max_len=16384 -timeout=20 \
        -artifact_prefix="$fuzz_dir/$1-" &>"$fuzz_dir/$1.log"; then
        say "$1: $(tail -n 1 "$fuzz_dir/$1.log")"
    else
        say "$1 failed; see $fuzz_dir/$1.log"
        touch "$fuzz_dir/failed"
    fi
}

rm -f "$fuzz_dir/failed"
for name in "${names[@]}"; do
    while (($(jobs -rp | wc -l) >= $(nproc))); do wait -n; done
    fuzz "$name" &
done
wait
[[ ! -e $fuzz_dir/failed ]]

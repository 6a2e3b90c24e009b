# Sourced by `./dev sanitize address|thread [ARGS]`. Builds everything once more, instrumented, and
# runs the tests. ARGS go to ctest.

case ${1:-} in
    address) flags="-fsanitize=address,undefined -fno-sanitize-recover=all" ;;
    thread) flags="-fsanitize=thread -Wno-tsan" ;;
    *) fail "name the sanitizer: address or thread" ;;
esac
sanitize_dir=$build_dir/$1-sanitizer

configure
cmake -S "$root" -B "$sanitize_dir" -G Ninja --log-level=WARNING --no-warn-unused-cli \
    "${cmake_options[@]}" -DCMAKE_CXX_FLAGS="-O1 -g1 -DQT_FORCE_ASSERTS $flags" >&2
cmake --build "$sanitize_dir" --parallel "$(nproc)" >&2

# Qt paints on threads of its own, whose locks ThreadSanitizer does not see.
export QT_NO_GUI_THREADPOOL=1
export LSAN_OPTIONS="suppressions='$root/tests/sanitize/leaks.txt' print_suppressions=0"
export TSAN_OPTIONS="suppressions='$root/tests/sanitize/races.txt'"
ctest --test-dir "$sanitize_dir" -j "$(nproc)" --output-on-failure "${@:2}"

# `./dev bench` runs `bench`, which starts cursus, Typst and `probe_program`. It links little, because
# a child's peak memory counts from its parent's.
add_executable(bench bench.cpp processes.cpp screen.cpp workload.cpp)
target_include_directories(bench PRIVATE ..)
target_link_libraries(bench PRIVATE cursus_flags Qt6::Concurrent)
target_precompile_headers(bench REUSE_FROM cursus_core_headers)

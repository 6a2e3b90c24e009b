# Each *_fuzzer.cpp is a libFuzzer target. An ordinary build only compiles them, so that they keep
# up with the code; `./dev fuzz` links and runs them.

file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.cpp)
add_library(cursus_fuzzed INTERFACE)
target_link_libraries(cursus_fuzzed INTERFACE cursus_builders cursus_output)
target_include_directories(cursus_fuzzed INTERFACE ..)

if(CURSUS_FUZZ)
    foreach(source IN LISTS fuzzers)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE cursus_fuzzed -fsanitize=fuzzer)
    endforeach()
else()
    add_library(cursus_fuzzers OBJECT ${fuzzers})
    target_link_libraries(cursus_fuzzers PRIVATE cursus_fuzzed)
    target_compile_options(cursus_fuzzers PRIVATE -O0)
    set_target_properties(cursus_fuzzers PROPERTIES AUTOMOC OFF UNITY_BUILD_UNIQUE_ID CURSUS_FUZZER)
    if(CMAKE_UNITY_BUILD)
        # In one batch, each source's function needs a name of its own.
        target_compile_definitions(cursus_fuzzers PRIVATE LLVMFuzzerTestOneInput=CURSUS_FUZZER)
    endif()
endif()

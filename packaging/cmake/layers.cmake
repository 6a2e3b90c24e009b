# Helpers that give every library and test the same flags and precompiled headers.

add_library(cursus_flags INTERFACE)
target_include_directories(cursus_flags INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(cursus_flags INTERFACE
    QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_CAST_FROM_BYTEARRAY
    QT_NO_URL_CAST_FROM_STRING QT_NO_CONTEXTLESS_CONNECT QT_NO_FOREACH
    QT_DISABLE_DEPRECATED_UP_TO=0x060800)
# Designated initialisers leave members at their defaults on purpose.
target_compile_options(cursus_flags INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow=local -Wnon-virtual-dtor -Woverloaded-virtual
    -Wno-missing-field-initializers)

# Precompiles system headers for a target. GCC's result differs each time, so ccache is given a
# description to hash in its place; otherwise no clone would reuse another's objects.
function(cursus_precompile target)
    target_precompile_headers(${target} PRIVATE ${ARGN} <expected>)
    file(CONFIGURE OUTPUT CMakeFiles/${target}.dir/cmake_pch.hxx.gch.sum
        CONTENT "${ARGN} ${Qt6_DIR} ${Qt6_VERSION} ${CMAKE_CXX_COMPILER_VERSION}")
endfunction()

# cursus_layer(NAME PRECOMPILE <Qt module header> LINKS <libraries>) builds the folder NAME.
function(cursus_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "PRECOMPILE" "LINKS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(cursus_${name} STATIC ${sources})
    target_link_libraries(cursus_${name} PUBLIC cursus_flags ${layer_LINKS})
    cursus_precompile(cursus_${name} ${layer_PRECOMPILE})
endfunction()

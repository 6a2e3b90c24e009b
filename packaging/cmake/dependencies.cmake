# The compiler and the libraries that Cursus needs.

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14)
    message(FATAL_ERROR "Cursus needs GCC 14 or newer; this is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

find_package(Qt6 6.8 REQUIRED
    COMPONENTS Core Concurrent Gui Widgets Network Sql Svg PrintSupport Test LinguistTools)
find_package(KF6Archive 6.0 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(yaml-cpp 0.8 REQUIRED)
find_package(qpdf REQUIRED)
if(qpdf_VERSION VERSION_LESS 12)
    message(FATAL_ERROR "Cursus needs qpdf 12 or newer; this is ${qpdf_VERSION}.")
endif()

# The hyphen library ships no CMake package.
find_path(HYPHEN_INCLUDE_DIR hyphen.h REQUIRED)
find_library(HYPHEN_LIBRARY hyphen REQUIRED)
add_library(Hyphen::Hyphen UNKNOWN IMPORTED)
set_target_properties(Hyphen::Hyphen PROPERTIES
    IMPORTED_LOCATION ${HYPHEN_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${HYPHEN_INCLUDE_DIR})

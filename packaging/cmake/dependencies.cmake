# The compiler and the libraries that Cursus needs.

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14)
    message(FATAL_ERROR "Cursus needs GCC 14 or newer; this is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

find_package(Qt6 6.8 REQUIRED
    COMPONENTS Core Gui Widgets Sql Svg PrintSupport Test LinguistTools)
find_package(KF6Archive 6.0 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(qpdf REQUIRED)
if(qpdf_VERSION VERSION_LESS 12)
    message(FATAL_ERROR "Cursus needs qpdf 12 or newer; this is ${qpdf_VERSION}.")
endif()

cmake_minimum_required(VERSION 3.25)
project(Cursus VERSION 2.0.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC ON)
# moc and uic need no library built first, so one layer need not wait for another.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# Sources are compiled in batches, which instantiate the templates that they share only once.
option(CMAKE_UNITY_BUILD "Compile sources in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 20)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BUILD_TESTING "Build the tests" ON)
option(CURSUS_FUZZ "Link the fuzz targets, which needs Clang" OFF)

include(packaging/cmake/dependencies.cmake)
include(packaging/cmake/layers.cmake)

add_subdirectory(resources)
add_subdirectory(src)
include(packaging/cmake/install.cmake)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

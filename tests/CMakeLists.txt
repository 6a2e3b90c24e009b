# Each *_test.cpp is one Qt Test class, which `cursus_tests NAME` runs. Those in verify/ need outside
# tools, so only `./dev verify` runs them. Each *_program.cpp is a program that a test starts.

add_subdirectory(fuzz)

# Tests spend their time in the product's code, so their own need not be optimised.
cursus_precompile(cursus_test_headers HEADERS ${CURSUS_WIDGET_HEADERS} <QProcess> <QTest>
    LINKS Qt6::Network Qt6::Test Qt6::Widgets OPTIONS -O0)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(cursus_test_support STATIC ${support})
# qpdf has a Pipeline too, so its headers must come before any `using namespace cursus`.
set_source_files_properties(support/attachments.cpp output/writers_test.cpp workflows/privacy_test.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(cursus_test_support PUBLIC .)
target_link_libraries(cursus_test_support PUBLIC cursus_gui Qt6::Test)
target_compile_definitions(cursus_test_support PUBLIC
    CURSUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CURSUS_BINARY_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_compile_options(cursus_test_support PUBLIC -O0)
target_precompile_headers(cursus_test_support REUSE_FROM cursus_test_headers)

function(cursus_test_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE cursus_test_support)
    target_precompile_headers(${name} REUSE_FROM cursus_test_headers)
endfunction()

file(GLOB_RECURSE programs CONFIGURE_DEPENDS *_program.cpp)
foreach(source IN LISTS programs)
    cmake_path(GET source STEM name)
    cursus_test_program(${name} ${source})
endforeach()

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
cursus_test_program(cursus_tests main.cpp ${tests})
set_target_properties(cursus_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 14)
add_dependencies(cursus_tests cursus typist_program)
# The package that has the font for formulas also has a family with a design for each size.
cmake_path(GET CURSUS_FILE_maths_CMU_Serif_otf PARENT_PATH latin_modern)
target_compile_definitions(cursus_test_support PUBLIC CURSUS_LATIN_MODERN="${latin_modern}/../lm")

list(FILTER tests EXCLUDE REGEX "^verify/")
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    add_test(NAME ${name} COMMAND cursus_tests ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
endforeach()

# A process has one language. This test runs in German by default, and once more in each other one.
foreach(language en es fr zh_CN)
    add_test(NAME languages_test_${language} COMMAND cursus_tests languages_test)
    set_tests_properties(languages_test_${language} PROPERTIES TIMEOUT 600
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;CURSUS_LANGUAGE=${language}")
endforeach()

if(LINUX)
    add_subdirectory(bench)
    add_subdirectory(sanitize)
    add_subdirectory(training)
endif()

# Each *_test.cpp is one Qt Test program. Those in verify/ need outside tools, so only
# `./dev verify` runs them.

add_subdirectory(fuzz)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(cursus_test_support STATIC ${support})
target_include_directories(cursus_test_support PUBLIC .)
target_link_libraries(cursus_test_support PUBLIC cursus_gui Qt6::Test)
target_compile_definitions(cursus_test_support PUBLIC
    CURSUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CURSUS_BINARY_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
cursus_precompile(cursus_test_support <QtWidgets> <QTest>)
add_dependencies(cursus_test_support cursus)

file(GLOB_RECURSE programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    *_test.cpp *_program.cpp)
foreach(source IN LISTS programs)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE cursus_test_support)
    target_precompile_headers(${name} REUSE_FROM cursus_test_support)
    # Tests spend their time in the product's code, so their own need not be optimised.
    target_compile_options(${name} PRIVATE -O0)
    if(name MATCHES "_test$" AND NOT source MATCHES "^verify/")
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
    endif()
endforeach()
target_compile_options(cursus_test_support PRIVATE -O0)

# A process has one language, so this test, which is in German by itself, runs once for each other.
foreach(language en es fr zh_CN)
    add_test(NAME languages_test_${language} COMMAND languages_test)
    set_tests_properties(languages_test_${language} PROPERTIES TIMEOUT 600
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;CURSUS_LANGUAGE=${language}")
endforeach()

if(LINUX)
    add_subdirectory(bench)
    add_subdirectory(sanitize)
endif()

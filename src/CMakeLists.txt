cursus_precompile(cursus_core_headers HEADERS ${CURSUS_CORE_HEADERS})
cursus_precompile(cursus_widget_headers HEADERS ${CURSUS_WIDGET_HEADERS} LINKS Qt6::Widgets)

# One static library for each folder. tests/architecture holds the includes to the same arrows.
cursus_layer(base LINKS Qt6::Core Qt6::Concurrent cursus_resources)
cursus_layer(maths LINKS cursus_base)
cursus_layer(record LINKS cursus_maths)
cursus_layer(native LINKS cursus_record)
cursus_layer(select LINKS cursus_record)
cursus_layer(merge LINKS cursus_native cursus_select)
cursus_layer(check LINKS cursus_merge Hunspell::Hunspell)
cursus_layer(store LINKS cursus_merge Qt6::Sql)
cursus_layer(formats LINKS cursus_merge Qt6::Gui KF6::Archive ZLIB::ZLIB)
cursus_layer(reading LINKS cursus_formats qpdf::libqpdf)
cursus_layer(builders LINKS cursus_reading yaml-cpp::yaml-cpp)
cursus_layer(lookup LINKS cursus_formats Qt6::Network)
cursus_layer(cite LINKS cursus_select)
cursus_layer(compose LINKS cursus_cite)
cursus_layer(layout LINKS cursus_compose cursus_native Qt6::Gui Hyphen::Hyphen)
cursus_layer(output LINKS cursus_layout Qt6::PrintSupport HarfBuzz::Subset KF6::Archive qpdf::libqpdf)
cursus_layer(workflows LINKS cursus_builders cursus_check cursus_lookup cursus_output cursus_store)
cursus_layer(editing LINKS cursus_check cursus_store Qt6::Gui)
cursus_layer(cli LINKS cursus_workflows)
# The macros of windows.h must not reach other sources.
set_source_files_properties(cli/platform.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
cursus_layer(gui PRECOMPILED cursus_widget_headers
    LINKS cursus_editing cursus_workflows Qt6::Svg Qt6::Widgets)
set_target_properties(cursus_gui PROPERTIES
    AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)

add_library(cursus_main OBJECT main.cpp)
target_compile_definitions(cursus_main PRIVATE CURSUS_VERSION="${PROJECT_VERSION}")
target_link_libraries(cursus_main PUBLIC cursus_cli cursus_gui)
target_precompile_headers(cursus_main REUSE_FROM cursus_widget_headers)
add_executable(cursus WIN32)
# The loader looks each symbol up in the libraries in this order, and most are in these.
target_link_libraries(cursus PRIVATE Qt6::Core Qt6::Gui Qt6::Widgets cursus_main)

# A Windows program has a console or has none, so there are two. Shells prefer the .com.
if(WIN32)
    add_executable(cursus_console)
    target_link_libraries(cursus_console PRIVATE cursus_main)
    set_target_properties(cursus_console PROPERTIES OUTPUT_NAME cursus SUFFIX .com)
    set_target_properties(cursus PROPERTIES qt_no_entrypoint ON)

    enable_language(RC)
    configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/cursus.rc.in cursus.rc @ONLY)
    target_sources(cursus PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/cursus.rc)
    target_sources(cursus_console PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/cursus.rc)
endif()

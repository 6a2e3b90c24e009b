# One static library for each folder. tests/architecture holds the includes to the same arrows.
cursus_layer(core PRECOMPILE <QtCore> LINKS Qt6::Core cursus_resources)
cursus_layer(store PRECOMPILE <QtSql> LINKS cursus_core Qt6::Sql)
cursus_layer(formats PRECOMPILE <QtCore>
    LINKS cursus_core Qt6::Gui KF6::Archive yaml-cpp::yaml-cpp ZLIB::ZLIB)
cursus_layer(lookup PRECOMPILE <QtCore> LINKS cursus_formats Qt6::Network)
cursus_layer(cite PRECOMPILE <QtCore> LINKS cursus_core)
cursus_layer(compose PRECOMPILE <QtCore> LINKS cursus_cite)
cursus_layer(layout PRECOMPILE <QtGui> LINKS cursus_compose Qt6::Gui Hyphen::Hyphen)
cursus_layer(output PRECOMPILE <QtGui>
    LINKS cursus_layout Qt6::PrintSupport KF6::Archive qpdf::libqpdf)
cursus_layer(workflows PRECOMPILE <QtGui> LINKS cursus_lookup cursus_output cursus_store)
cursus_layer(editing PRECOMPILE <QtGui> LINKS cursus_store Qt6::Gui)
cursus_layer(cli PRECOMPILE <QtGui> LINKS cursus_workflows)
cursus_layer(gui PRECOMPILE <QtWidgets> LINKS cursus_editing cursus_workflows Qt6::Svg Qt6::Widgets)
set_target_properties(cursus_gui PROPERTIES
    AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)

add_library(cursus_main OBJECT main.cpp)
target_compile_definitions(cursus_main PRIVATE CURSUS_VERSION="${PROJECT_VERSION}")
target_link_libraries(cursus_main PUBLIC cursus_cli cursus_gui)
add_executable(cursus WIN32)
target_link_libraries(cursus PRIVATE cursus_main)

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

# Builds the data files into the program. Fonts are not in the repository: they come from the
# system's packages, or from CURSUS_DATA_DIR, where `dev` unpacks them.

set(CURSUS_DATA_DIR "" CACHE PATH "A folder laid out like /usr/share, searched first")

set(fonts)
foreach(face R RI RB RBI M)
    find_file(CURSUS_FONT_${face} LinLibertine_${face}.otf
        HINTS ${CURSUS_DATA_DIR} PATHS /usr/share /usr/local/share NO_DEFAULT_PATH
        PATH_SUFFIXES fonts/opentype/linux-libertine fonts/linux-libertine-fonts
                      fonts/linux-libertine fonts/libertine fonts/OTF)
    if(NOT CURSUS_FONT_${face})
        message(FATAL_ERROR "Install the Linux Libertine fonts (Debian: fonts-linuxlibertine), or "
                            "put LinLibertine_${face}.otf in CURSUS_DATA_DIR/fonts/libertine.")
    endif()
    set_source_files_properties(${CURSUS_FONT_${face}} PROPERTIES
        QT_RESOURCE_ALIAS fonts/LinLibertine_${face}.otf)
    list(APPEND fonts ${CURSUS_FONT_${face}})
endforeach()

file(GLOB data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    icons/* languages/* themes/* web/* sample.json)

add_library(cursus_resources STATIC)
target_link_libraries(cursus_resources PRIVATE Qt6::Core)
# Uncompressed, a font is used in place and costs no time at start-up.
qt_add_resources(cursus_resources fonts PREFIX / OPTIONS --no-compress FILES ${fonts})
qt_add_resources(cursus_resources data PREFIX / OPTIONS --no-zstd FILES ${data})
qt_add_lrelease(TS_FILES ${PROJECT_SOURCE_DIR}/translations/cursus_en.ts OPTIONS -silent
    QM_FILES_OUTPUT_VARIABLE catalogues)
qt_add_resources(cursus_resources translations PREFIX /translations OPTIONS --no-zstd
    BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

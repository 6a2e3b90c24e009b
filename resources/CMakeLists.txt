# Builds the data files into the program. Fonts, hyphenation patterns, dictionaries and citation
# styles are not in the repository: they come from the system's packages, or from CURSUS_DATA_DIR,
# where `dev` unpacks them.

set(CURSUS_DATA_DIR "" CACHE PATH "A folder laid out like /usr/share, searched first")

set(packaged)

# Finds a file of a Debian package in any of the folders, and names it `alias` in the resources.
function(add_packaged package alias name)
    string(MAKE_C_IDENTIFIER "CURSUS_FILE_${alias}" path)
    find_file(${path} ${name} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH PATH_SUFFIXES ${ARGN} .
        HINTS ${CURSUS_DATA_DIR} ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/share
        PATHS /usr/share /usr/local/share)
    if(NOT ${path})
        set_property(DIRECTORY APPEND PROPERTY CURSUS_MISSING "${name} (Debian's ${package})")
        return()
    endif()
    set_source_files_properties(${${path}} PROPERTIES QT_RESOURCE_ALIAS ${alias})
    set(packaged ${packaged} ${${path}} PARENT_SCOPE)
endfunction()

# Each family is a folder under fonts/, and is loaded when a theme first asks for it.
function(add_family family package folder)
    cmake_path(GET folder FILENAME short)
    foreach(file IN LISTS ARGN)
        add_packaged(${package} "fonts/${family}/${file}" ${file}
            fonts/${folder} texmf/fonts/${folder} fonts/${short} fonts/${short}-fonts fonts/OTF fonts/TTF)
    endforeach()
    set(packaged ${packaged} PARENT_SCOPE)
endfunction()

add_family("Linux Libertine O" fonts-linuxlibertine opentype/linux-libertine
    LinLibertine_R.otf LinLibertine_RI.otf LinLibertine_RB.otf LinLibertine_RBI.otf)
add_family("Linux Libertine Mono O" fonts-linuxlibertine opentype/linux-libertine
    LinLibertine_M.otf)
add_family("CMU Sans Serif" fonts-cmu truetype/cmu cmunss.ttf cmunsi.ttf cmunsx.ttf cmunso.ttf)
add_family("Lato" fonts-lato truetype/lato
    Lato-Regular.ttf Lato-Italic.ttf Lato-Bold.ttf Lato-BoldItalic.ttf)
add_family("Charis SIL" fonts-sil-charis truetype/charis
    CharisSIL-Regular.ttf CharisSIL-Italic.ttf CharisSIL-Bold.ttf CharisSIL-BoldItalic.ttf)
add_family("CMU Serif" fonts-cmu truetype/cmu cmunrm.ttf cmunti.ttf cmunbx.ttf cmunbi.ttf)
add_family("CMU Typewriter Text" fonts-cmu truetype/cmu cmuntt.ttf)
add_family("TeX Gyre Pagella" fonts-texgyre opentype/public/tex-gyre texgyrepagella-regular.otf
    texgyrepagella-italic.otf texgyrepagella-bold.otf texgyrepagella-bolditalic.otf)
# With the widths of Times New Roman and Arial, which funders prescribe.
add_family("TeX Gyre Termes" fonts-texgyre opentype/public/tex-gyre texgyretermes-regular.otf
    texgyretermes-italic.otf texgyretermes-bold.otf texgyretermes-bolditalic.otf)
add_family("TeX Gyre Heros" fonts-texgyre opentype/public/tex-gyre texgyreheros-regular.otf
    texgyreheros-italic.otf texgyreheros-bold.otf texgyreheros-bolditalic.otf)
add_family("Inter" fonts-inter opentype/inter
    Inter-Regular.otf Inter-Italic.otf Inter-Bold.otf Inter-BoldItalic.otf)
add_family("Roboto" fonts-roboto-unhinted truetype/roboto/unhinted/RobotoTTF
    Roboto-Regular.ttf Roboto-Italic.ttf Roboto-Bold.ttf Roboto-BoldItalic.ttf)
add_family("Roboto Slab" fonts-roboto-slab opentype/roboto/slab
    RobotoSlab-Regular.otf RobotoSlab-Bold.otf)

# A font for formulas is named after the text font that it matches.
set(gyre_maths texmf/fonts/opentype/public/tex-gyre-math fonts/tex-gyre-math fonts/OTF)
add_packaged(fonts-texgyre-math maths/other.otf texgyretermes-math.otf ${gyre_maths})
add_packaged(fonts-texgyre-math "maths/TeX Gyre Pagella.otf" texgyrepagella-math.otf ${gyre_maths})
add_packaged(fonts-lmodern "maths/CMU Serif.otf" latinmodern-math.otf
    texmf/fonts/opentype/public/lm-math fonts/lm-math fonts/OTF)

add_packaged(hyphen-en-gb hyphenation/en-GB.dic hyph_en_GB.dic hyphen)
add_packaged(hyphen-en-us hyphenation/en.dic hyph_en_US.dic hyphen)
add_packaged(hyphen-de hyphenation/de.dic hyph_de_DE.dic hyphen)
add_packaged(hyphen-es hyphenation/es.dic hyph_es_ES.dic hyphen)
add_packaged(hyphen-fr hyphenation/fr.dic hyph_fr.dic hyphen)

set(fonts_and_patterns ${packaged})

set(packaged)
# German has no dictionary whose licence lets it be built in.
foreach(suffix aff dic)
    add_packaged(hunspell-en-gb dictionaries/en_GB.${suffix} en_GB.${suffix} hunspell)
    add_packaged(hunspell-en-us dictionaries/en_US.${suffix} en_US.${suffix} hunspell)
    add_packaged(hunspell-es dictionaries/es_ES.${suffix} es_ES.${suffix} hunspell)
    add_packaged(hunspell-fr-classical dictionaries/fr_FR.${suffix} fr.${suffix} hunspell)
endforeach()
foreach(style american-chemical-society apa association-for-computing-machinery
        chicago-author-date chicago-note-bibliography harvard-cite-them-right ieee
        modern-language-association nature vancouver)
    add_packaged(citation-style-language-styles csl/styles/${style}.csl ${style}.csl
        citation-style-language/styles)
endforeach()
find_path(CURSUS_CSL_LOCALES locales-en-US.xml HINTS ${CURSUS_DATA_DIR}
    PATHS /usr/share /usr/local/share NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    PATH_SUFFIXES citation-style-language/locales)
file(GLOB locales RELATIVE ${CURSUS_CSL_LOCALES} ${CURSUS_CSL_LOCALES}/locales-*.xml)
list(APPEND locales locales-en-US.xml)
list(REMOVE_DUPLICATES locales)
foreach(file IN LISTS locales)
    add_packaged(citation-style-language-locales csl/locales/${file} ${file}
        citation-style-language/locales)
endforeach()

# Each package's own statement of its licence travels with its files.
foreach(package fonts-linuxlibertine fonts-cmu fonts-lato fonts-sil-charis fonts-texgyre-math
        fonts-texgyre fonts-lmodern fonts-inter fonts-roboto-unhinted fonts-roboto-slab
        hyphen-en-gb hyphen-en-us hyphen-de hyphen-es hyphen-fr
        hunspell-en-gb hunspell-en-us hunspell-es hunspell-fr-classical
        citation-style-language-styles citation-style-language-locales)
    find_file(CURSUS_LICENCE_${package} doc/${package}/copyright
        HINTS ${CURSUS_DATA_DIR} PATHS /usr/share NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(CURSUS_LICENCE_${package})
        add_packaged(${package} licences/${package} doc/${package}/copyright)
    endif()
endforeach()

file(GLOB data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    docx/* icons/* languages/* latex/* reading/* tex/* themes/* web/*
    cursus.schema.json funders.json layouts.json presets.json sample.json)

add_library(cursus_resources STATIC)
target_link_libraries(cursus_resources PRIVATE Qt6::Core)
# Uncompressed, a font is used in place and costs no time at start-up.
qt_add_resources(cursus_resources fonts PREFIX / BIG_RESOURCES OPTIONS --no-compress
    FILES ${fonts_and_patterns})
qt_add_resources(cursus_resources packaged PREFIX / OPTIONS --no-zstd FILES ${packaged})
qt_add_resources(cursus_resources data PREFIX / OPTIONS --no-zstd FILES ${data})

file(GLOB manual CONFIGURE_DEPENDS
    ../docs/*.md ../docs/images/*.png ../LICENSE ../packaging/third-party.txt)
qt_add_resources(cursus_resources manual PREFIX / OPTIONS --no-zstd BASE ${PROJECT_SOURCE_DIR}
    FILES ${manual})

# Qt's own catalogues, for its buttons and file dialogs, travel inside the program too.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/cursus_*.ts)
qt_add_lrelease(TS_FILES ${sources} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE catalogues)
get_target_property(lupdate Qt6::lupdate LOCATION)
set(CURSUS_LUPDATE ${lupdate} CACHE INTERNAL "For ./dev translate")
set(packaged)
foreach(source IN LISTS sources)
    string(REGEX REPLACE ".*/cursus_(.*)\\.ts" "qtbase_\\1.qm" name ${source})
    add_packaged(qt6-translations-l10n ${name} ${name} qt6/translations)
endforeach()
get_directory_property(missing CURSUS_MISSING)
if(missing)
    list(JOIN missing "\n  " missing)
    message(FATAL_ERROR "Install these files, or put them in CURSUS_DATA_DIR:\n  ${missing}")
endif()
qt_add_resources(cursus_resources qt_translations PREFIX /translations OPTIONS --no-zstd
    FILES ${packaged})
qt_add_resources(cursus_resources translations PREFIX /translations OPTIONS --no-zstd
    BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

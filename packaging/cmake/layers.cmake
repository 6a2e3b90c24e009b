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
if(MINGW)
    # A batch of sources has more sections than an ordinary object file can hold.
    target_compile_options(cursus_flags INTERFACE -Wa,-mbig-obj)
endif()

# Only the outside headers that many sources use. A larger set takes each source longer to load.
set(CURSUS_CORE_HEADERS
    <algorithm> <expected> <functional> <map> <memory> <optional> <ranges> <variant>
    <QCoreApplication> <QDateTime> <QDir> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject>
    <QLocale> <QMap> <QRegularExpression> <QSet> <QTimer> <QUrl> <QtConcurrentMap> <QtConcurrentRun>)
set(CURSUS_WIDGET_HEADERS ${CURSUS_CORE_HEADERS}
    <QApplication> <QCheckBox> <QComboBox> <QDialogButtonBox> <QFileDialog> <QFormLayout>
    <QHeaderView> <QKeyEvent> <QLabel> <QLineEdit> <QMenu> <QMessageBox> <QPainter> <QPushButton>
    <QStyledItemDelegate> <QTextEdit> <QToolButton> <QTreeWidget> <QUndoStack>)

# cursus_precompile(NAME HEADERS <headers> LINKS <libraries> [OPTIONS <flags>]) precompiles headers
# once, for all the targets that name it in REUSE_FROM.
function(cursus_precompile target)
    cmake_parse_arguments(PARSE_ARGV 1 pch "" "" "HEADERS;LINKS;OPTIONS")
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    set_target_properties(${target} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_link_libraries(${target} PRIVATE cursus_flags Qt6::Concurrent ${pch_LINKS})
    target_compile_options(${target} PRIVATE ${pch_OPTIONS})
    target_precompile_headers(${target} PRIVATE ${pch_HEADERS})
    # GCC's result differs each time, so ccache is given a description to hash in its place.
    # Otherwise no clone would reuse another's objects.
    file(CONFIGURE OUTPUT CMakeFiles/${target}.dir/cmake_pch.hxx.gch.sum
        CONTENT "${pch_HEADERS} ${Qt6_DIR} ${Qt6_VERSION} ${CMAKE_CXX_COMPILER_VERSION}")
endfunction()

# cursus_layer(NAME [PRECOMPILED <target>] LINKS <libraries>) builds the folder NAME.
function(cursus_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "PRECOMPILED" "LINKS")
    if(NOT layer_PRECOMPILED)
        set(layer_PRECOMPILED cursus_core_headers)
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(cursus_${name} STATIC ${sources})
    target_link_libraries(cursus_${name} PUBLIC cursus_flags ${layer_LINKS})
    target_precompile_headers(cursus_${name} REUSE_FROM ${layer_PRECOMPILED})
endfunction()

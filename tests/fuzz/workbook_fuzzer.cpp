#include "formats/table/reader.h"
#include "formats/workbook/ods_reader.h"
#include "formats/workbook/xlsx_reader.h"
#include "fuzz/exercise.h"

using namespace cursus;

/// The input is a sheet, then its workbook's strings and styles, then an OpenDocument spreadsheet,
/// with form feeds between them.
int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const QStringList paths{"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/a", "xl/b", "xl/c",
                            "content.xml"};
    const QByteArrayList parts =
        QByteArrayList{"<w><sheet name='Grants' id='a'/></w>",
                       "<r><r Id='a' Target='a'/><r Type='sharedStrings' Target='b'/>"
                       "<r Type='styles' Target='c'/></r>"}
        + QByteArray(data, qsizetype(size)).split('\f');
    const Members members{paths.mid(0, parts.size()),
                          [&](const QString &path) -> Result<QByteArray> {
                              return parts.value(paths.indexOf(path));
                          }};
    constexpr qsizetype mostRows = 50;
    for (const auto &sheets : {workbook::readXlsx(members), workbook::readOds(members)}) {
        for (table::Sheet sheet : sheets.value_or(QList<table::Sheet>())) {
            sheet.rows = sheet.rows.mid(0, mostRows);
            test::exercise(
                table::read({{sheet, table::guessMapping(sheet, &kindOf(KindId::Grant), "en")}}));
        }
    }
    return 0;
}

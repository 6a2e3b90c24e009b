#include "workflows/reports.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "compose/item_builder.h"
#include "compose/reports/coa_tables.h"
#include "formats/table/writer.h"
#include "formats/workbook/coa_template.h"
#include "workflows/files.h"
#include "workflows/input_formats.h"
#include "workflows/pipeline.h"

namespace cursus {

namespace {

Result<QList<ListedAffiliation>> affiliationsInSheets(const QList<table::Sheet> &sheets)
{
    QList<ListedAffiliation> list;
    for (const table::Sheet &sheet : sheets) {
        QList<QStringList> rows;
        for (const table::Row &row : sheet.rows)
            rows.append(row.cells);
        list += affiliationsIn(rows);
    }
    if (list.isEmpty())
        return failure(Tr::tr("this file has no table with the columns “Name” and “Affiliation”, "
                              "or the table is empty"));
    return list;
}

} // namespace

Exported writeCollaborators(const Warned<QList<Collaborator>> &found)
{
    Exported file{table::writeCsv(collaboratorTable(found.value)), found.warnings};
    const auto missing =
        std::ranges::count_if(found.value, &QString::isEmpty, &Collaborator::affiliation);
    if (missing > 0)
        file.warnings.append({Tr::tr("%n rows lack an affiliation; see the column “Note”. If you "
                                     "type affiliations in the window, Cursus remembers them",
                                     nullptr, int(missing))});
    return file;
}

Result<Exported> fillCoaTemplate(const QString &path, const Profile &profile,
                                 const Warned<QList<Collaborator>> &found,
                                 const CoaWindows &windows)
{
    const auto fill = [&](const workbook::CoaTemplate &form) {
        const auto updated = updateCoaTables(form.tables(), profile, found.value, windows);
        return form.filledWith(updated.value).transform([&](const QByteArray &bytes) {
            return Exported{bytes, updated.warnings + found.warnings};
        });
    };
    return readFile(path)
        .and_then(workbook::CoaTemplate::open)
        .and_then(fill)
        .transform_error(namingFile(path));
}

Result<QList<ListedAffiliation>> readAffiliations(const QString &path, const QString &encoding)
{
    return readFile(path)
        .and_then([&](const QByteArray &bytes) { return decodeInput(bytes, encoding); })
        .and_then([](const Warned<InputFile> &input) { return readSheetsOf(input.value); })
        .and_then(affiliationsInSheets)
        .transform_error(namingFile(path));
}

Result<Exported> writeSupportSheet(const SupportSheet &sheet, const OutputFormat &format,
                                   const Environment &environment)
{
    auto file = writeExcerpt(sheet.excerpt, format, environment);
    if (file && sheet.flagCount() > 0)
        file->warnings.append({Tr::tr("%n fields are missing or in doubt, as the worksheet says in "
                                      "brackets",
                                      nullptr, sheet.flagCount())});
    return file;
}

Result<Exported> writeExcerpt(const Profile &excerpt, const OutputFormat &format,
                              const Environment &environment)
{
    CvRequest request{excerpt, excerpt.fullVariant(), environment};
    // A complete variant would gain sections for the entries that only a repeating section shows.
    request.variant.complete = false;
    return format.write(request);
}

QHash<QString, QStringList> linesToCopy(const Biosketch &sketch, const Environment &environment)
{
    const CvRequest request{sketch.excerpt, sketch.excerpt.fullVariant(), environment};
    const Wording wording =
        wordingFor(request.selection(), Pipeline().style(request).value_or(CitationStyle()));
    QHash<QString, QStringList> lines;
    for (const Biosketch::Part &part : sketch.parts) {
        for (const EntryPtr &entry : part.entries) {
            const Item item = composeItem(*entry, wording, {.layout = Section::Layout::RunIn});
            QStringList pieces;
            for (const ItemRow &row : item.rows) {
                pieces << toPlainText(row.text) << row.right.toString();
                if (row.style == ItemRow::Style::Reference)
                    break;
            }
            lines[part.key].append(joinFilled(pieces, ", "));
        }
    }
    return lines;
}

} // namespace cursus

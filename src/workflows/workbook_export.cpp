#include "workflows/workbook_export.h"

#include "base/tr.h"
#include "formats/table/entry_rows.h"
#include "formats/workbook/xlsx_writer.h"

#include <QSet>

namespace cursus {
namespace {

CvRequest withoutTranslations(CvRequest request)
{
    for (EntryPtr &entry : request.profile.entries) {
        if (entry->translations.isEmpty())
            continue;
        Entry original = *entry;
        original.translations.clear();
        entry = share(original);
    }
    return request;
}

} // namespace

Result<Exported> exportWorkbook(const CvRequest &request, const SectionId &only)
{
    const QList<FilledSection> all = withoutTranslations(request).selection().sections;
    const FilledSection *named = findSection(all, only);
    QList<FilledSection> sections = all;
    if (!only.isNull())
        sections = named ? QList{*named} : QList<FilledSection>();

    QList<table::Sheet> sheets;
    Warnings warnings;
    // An entry that two sections show is one row, or else an import would make two of it.
    QSet<EntryId> written;
    for (const FilledSection &section : std::as_const(sections)) {
        QMap<KindId, QList<EntryPtr>> byKind;
        for (const EntryPtr &entry : entriesIn({section})) {
            if (!written.contains(entry->id))
                byKind[entry->kind->id].append(entry);
            written.insert(entry->id);
        }
        for (const QList<EntryPtr> &entries : std::as_const(byKind)) {
            const bool hasOwnName = byKind.size() == 1 && !section.section.title.isEmpty();
            const auto sheet = table::sheetOf(
                hasOwnName ? section.section.title : entries.first()->kind->pluralLabel.english(),
                entries, workbook::longestCell);
            sheets.append(sheet.value);
            warnings += sheet.warnings;
        }
    }
    if (sheets.isEmpty()) {
        sheets.append({.rows = {{{QString()}}}});
        warnings.append({Tr::tr("there are no entries to write, so the workbook is empty")});
    }
    return workbook::writeXlsx(sheets).transform(
        [&](const QByteArray &bytes) { return Exported{bytes, warnings}; });
}

} // namespace cursus

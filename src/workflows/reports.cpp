#include "workflows/reports.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "compose/item_builder.h"
#include "formats/table/writer.h"
#include "workflows/pipeline.h"

namespace cursus {

Exported writeCollaborators(const Warned<QList<Collaborator>> &found)
{
    Exported file{table::writeCsv(collaboratorTable(found.value)), found.warnings};
    const auto missing =
        std::ranges::count_if(found.value, &QString::isEmpty, &Collaborator::affiliation);
    if (missing > 0)
        file.warnings.append({Tr::tr("%n rows lack an affiliation, as the column “Note” says; the "
                                     "window remembers those that you type there",
                                     nullptr, int(missing))});
    return file;
}

Result<Exported> writeExcerpt(const Profile &excerpt, const OutputFormat &format,
                              const Environment &environment)
{
    CvRequest request{excerpt, excerpt.fullVariant(), environment};
    // Or it would gain sections for the entries that only a repeating one shows.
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

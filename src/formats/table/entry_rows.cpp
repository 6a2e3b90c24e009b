#include "formats/table/entry_rows.h"

#include "base/tr.h"
#include "merge/edited_row.h"

#include <algorithm>

namespace cursus::table {

namespace {

constexpr QLatin1StringView stampHeaderStart("Cursus id: ");

QString cellFor(const Field &field, const Value &value)
{
    QStringList lines;
    if (const auto *text = std::get_if<LongText>(&value)) {
        for (const Block &block : *text)
            lines.append((block.isBullet() ? QString("• ") : QString())
                         + block.text.toString().simplified());
    } else if (const auto *links = std::get_if<Links>(&value)) {
        for (const Link &link : *links)
            lines.append(link.url);
    } else if (!isEmpty(value)) {
        lines.append(field.toTypedText(value));
    }
    return trimmedCell(lines.join(u'\n'));
}

/// The usual ones too, so that a row can be added.
QList<const Field *> fieldsFor(const QList<EntryPtr> &entries)
{
    QList<const Field *> fields;
    for (const Field &field : entries.first()->kind->fields) {
        const auto isFilled = [&](const EntryPtr &entry) {
            return entry->fields.contains(field.key);
        };
        if (field.type != ValueType::Details && field.type != ValueType::Picture
            && (field.group == Field::Group::Usual || std::ranges::any_of(entries, isFilled)))
            fields.append(&field);
    }
    return fields;
}

QStringList ownLabelsOf(const QList<EntryPtr> &entries)
{
    constexpr qsizetype mostLabels = 100;
    QStringList labels;
    for (const EntryPtr &entry : entries) {
        for (const Detail &detail : entry->fields[key::ownFields]) {
            if (labels.size() < mostLabels && !labels.contains(detail.label))
                labels.append(detail.label);
        }
    }
    return labels;
}

} // namespace

Warned<Sheet> sheetOf(const QString &name, const QList<EntryPtr> &entries, qsizetype longestCell)
{
    const QList<const Field *> fields = fieldsFor(entries);
    const QStringList ownLabels = ownLabelsOf(entries);
    QStringList header;
    for (const Field *field : fields)
        header.append(field->label.english());
    header += ownLabels;

    Warned<Sheet> sheet{{.name = name, .hiddenColumns = {header.size()}}};
    sheet.value.rows.append({header + QStringList{stampHeaderStart + entries.first()->kind->key}});
    for (const EntryPtr &entry : entries) {
        QStringList cells;
        for (const Field *field : fields)
            cells.append(cellFor(*field, entry->fields.value(field->key)));
        const Details &own = entry->fields[key::ownFields];
        for (const QString &label : ownLabels) {
            const auto detail = std::ranges::find(own, label, &Detail::label);
            cells.append(detail == own.end() ? QString() : trimmedCell(detail->value));
        }
        for (qsizetype i = 0; i < cells.size(); ++i) {
            if (cells[i].size() <= longestCell)
                continue;
            cells[i].clear();
            sheet.warnings.append(
                {Tr::tr("in “%1”, the field “%2” is too long for a cell, so that cell is left "
                        "empty")
                     .arg(entry->caption().left(60), header[i])});
        }
        sheet.value.rows.append({cells + QStringList{stampOf(*entry, header, cells)}});
    }
    return sheet;
}

const Kind *kindOfStampHeader(const QString &header)
{
    return header.startsWith(stampHeaderStart) ? findKind(header.sliced(stampHeaderStart.size()))
                                               : nullptr;
}

} // namespace cursus::table

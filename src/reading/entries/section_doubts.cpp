#include "reading/entries/section_doubts.h"

namespace cursus::reading {
namespace {

/// The fields that say what an entry is, and when and by whom.
QStringList tellingFieldsOf(const Kind &kind)
{
    QStringList fields = kind.identity;
    fields.removeAll(key::field);
    for (const QString &field : QStringList{key::dates, key::authors, key::speakers, key::code}) {
        if (kind.field(field))
            fields.append(field);
    }
    return fields;
}

/// How many entries of each kind there are, and how many of them have each field.
class FieldCounts
{
public:
    explicit FieldCounts(const QList<ReadEntry> &entries)
    {
        for (const ReadEntry &read : entries) {
            ++m_counts[{read.entry.kind, {}}];
            for (const QString &field : read.entry.fields.keys())
                ++m_counts[{read.entry.kind, field}];
        }
    }

    int entries(const Kind &kind) const { return m_counts.value({&kind, {}}); }
    double share(const Kind &kind, const QString &field) const
    {
        return double(m_counts.value({&kind, field})) / entries(kind);
    }

private:
    QHash<std::pair<const Kind *, QString>, int> m_counts;
};

MaybeDoubt doubtAmong(const FieldCounts &counts, const ReadEntry &read, bool isFirst)
{
    const Kind &kind = *read.entry.kind;
    const Fields &fields = read.entry.fields;
    if (&kind == &customKind() || read.isCited)
        return read.doubt;
    const bool hasWordsLeft = fields.contains(key::note) || fields.contains(key::text);
    if (read.doubt && read.doubt->cause == Doubt::Cause::Missing && !hasWordsLeft
        && counts.entries(kind) > 2 && counts.share(kind, read.doubt->field) < 0.25)
        return std::nullopt;
    if (read.doubt || counts.entries(kind) < 4)
        return read.doubt;
    for (const QString &field : tellingFieldsOf(kind)) {
        const bool isExcused =
            fields.contains(key::status) && (field == key::dates || field == key::venue);
        if (fields.contains(field) || isExcused || counts.share(kind, field) < 0.75)
            continue;
        if (field == key::dates && !isFirst)
            return Doubt{Doubt::Cause::Piece};
        return Doubt{Doubt::Cause::Missing, field};
    }
    return std::nullopt;
}

} // namespace

void compareWithNeighbours(QList<ReadEntry> &entries)
{
    const FieldCounts counts(entries);
    for (ReadEntry &read : entries) {
        read.doubt = doubtAmong(counts, read, &read == &entries.first());
        if (!read.isCited)
            read.entry.fields.set(key::needsReview, read.doubt.has_value());
    }
}

} // namespace cursus::reading

#include "reading/draft.h"

#include "base/plain_text.h"
#include "formats/building/profile_builder.h"

namespace cursus::reading {

QString Draft::source() const
{
    QStringList texts;
    for (const Line &line : lines)
        texts.append(line.plain());
    return texts.join(u'\n');
}

ReadEntry Draft::read(const Lines &stretch, const Topic &topic, const SectionPattern &pattern) const
{
    ReadEntry result = readEntry(stretch, topic, pattern);
    legend.applyTo(result.entry.fields);
    if (result.doubt && result.doubt->other)
        legend.applyTo(*result.doubt->other);
    return result;
}

Lines Draft::linesIn(Extent extent) const
{
    Lines stretch;
    qsizetype start = 0;
    for (const Line &whole : lines) {
        const qsizetype end = start + whole.plain().size();
        if (start < extent.to && end > extent.from) {
            Line line = whole;
            line.text = sliced(line.text, extent.from - start, extent.to - start).trimmed();
            if (!line.text.isBlank())
                stretch.append(line);
        }
        start = end + 1;
    }
    return stretch;
}

ReadEntry Draft::reread(const Entry &entry, Extent extent, const Kind &kind) const
{
    const Lines stretch = linesIn(extent);
    Topic topic{&kind};
    if (entry.kind == &kind) {
        topic.type = entry.fields.text(key::type);
        topic.status = entry.fields.text(key::status);
    }
    ReadEntry result = read(stretch, topic);
    result.entry.fields.set(key::category, entry.fields.value(key::category));
    result.entry = located(result.entry, headingOf(entry), extent, Draft{stretch}.source());
    return result;
}

Extent extentOf(const Entry &entry)
{
    return {entry.origin.kept["from"].toInteger(), entry.origin.kept["to"].toInteger()};
}

QString headingOf(const Entry &entry)
{
    return entry.origin.kept["heading"].toString();
}

Entry located(Entry entry, const QString &heading, Extent extent, const QString &text)
{
    entry.id = EntryId::derived({formatName, heading, matchForm(text)});
    entry.origin.imported = entry.fields;
    entry.origin.kept = {{"heading", heading},
                         {"from", extent.from},
                         {"to", extent.to},
                         {"source", text.left(longestSourceKept)}};
    deriveBulletIds(entry);
    return entry;
}

bool canBeReadAgain(const Entry &entry)
{
    const qsizetype length = entry.origin.kept["source"].toString().size();
    return entry.origin.source == formatName && entry.kind != &personKind() && length > 0
           && length < longestSourceKept;
}

Draft draftOfEntry(const Entry &entry)
{
    const QString text = entry.origin.kept["source"].toString();
    Draft draft{.hasHeader = false};
    for (const QString &line : text.split(u'\n'))
        draft.lines.append({line});
    Entry placed = entry;
    placed.onlyIn.clear();
    placed.origin.kept.insert("to", text.size());
    draft.profile.entries = {share(placed)};
    completeProfile(draft.profile);
    if (const MaybeDoubt doubt = draft.reread(placed, extentOf(placed), *entry.kind).doubt;
        doubt && !doubt->other)
        draft.doubts.insert(entry.id, *doubt);
    return draft;
}

Entry unlocated(Entry entry)
{
    for (const QString &key : QStringList{"heading", "from", "to"})
        entry.origin.kept.remove(key);
    return entry;
}

Profile finished(const Profile &drafted)
{
    ProfileBuilder builder;
    for (const EntryPtr &shared : drafted.entries) {
        builder.startSection(headingOf(*shared));
        builder.add(unlocated(*shared));
    }
    Variant full{.name = Profile().fullVariant().name,
                 .complete = true,
                 .language = drafted.fullVariant().language};
    // The imported CV showed its personal details, so this one does too.
    full.showDetails = drafted.person->fields.contains(key::details);
    return builder.finish({.person = drafted.person, .variants = {full}, .assets = drafted.assets});
}

} // namespace cursus::reading

#include "reading/draft.h"

#include "base/plain_text.h"
#include "formats/building/profile_builder.h"
#include "reading/entries/entry_reader.h"

namespace cursus::reading {

QString Draft::source() const
{
    QStringList texts;
    for (const Line &line : lines)
        texts.append(line.plain());
    return texts.join(u'\n');
}

Entry Draft::read(const Lines &stretch, const Topic &topic, SectionPattern pattern) const
{
    Entry entry = readEntry(stretch, topic, pattern);
    for (const QString &key : starMarksStudents ? entry.fields.values().keys() : QStringList()) {
        Names names = entry.fields.get<Names>(key);
        for (PersonName &name : names)
            name.student = std::exchange(name.equalContribution, false) || name.student;
        if (!names.isEmpty())
            entry.fields.set(key, names);
    }
    return entry;
}

Entry Draft::reread(const Entry &entry, Extent extent, const Kind &kind) const
{
    Lines stretch;
    qsizetype start = 0;
    for (Line line : lines) {
        const qsizetype length = line.plain().size();
        line.text = sliced(line.text, extent.from - start, extent.to - start).trimmed();
        start += length + 1;
        if (!line.text.isBlank())
            stretch.append(line);
    }
    const bool isAlike = entry.kind == &kind;
    Entry result = read(stretch, {&kind, isAlike ? entry.fields.text(key::type) : QString(),
                                  isAlike ? entry.fields.text(key::status) : QString()});
    result.fields.set(key::category, entry.fields.value(key::category));
    return located(result, headingOf(entry), extent,
                   source().mid(extent.from, extent.to - extent.from));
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

Profile finished(const Profile &drafted)
{
    ProfileBuilder builder;
    for (const EntryPtr &shared : drafted.entries) {
        Entry entry = *shared;
        builder.startSection(headingOf(entry));
        for (const QString &key : QStringList{"heading", "from", "to"})
            entry.origin.kept.remove(key);
        builder.add(entry);
    }
    Variant full{.name = Profile().fullVariant().name,
                 .complete = true,
                 .language = drafted.fullVariant().language};
    // The CV showed them.
    full.showDetails = drafted.person->fields.contains(key::details);
    return builder.finish({.person = drafted.person, .variants = {full}, .assets = drafted.assets});
}

} // namespace cursus::reading

#include "formats/jsonresume/writer.h"

#include "base/tr.h"
#include "formats/jsonresume/item_writer.h"
#include "native/json_printer.h"

#include <QCborArray>
#include <QJsonArray>
#include <QSet>

#include <algorithm>

namespace cursus::jsonresume {
namespace {

void collect(const QList<FilledSection> &sections, QList<EntryPtr> &entries, QSet<EntryId> &seen,
             bool &hasIntro)
{
    for (const FilledSection &filled : sections) {
        hasIntro = hasIntro || !filled.section.intro.isEmpty();
        for (const EntryPtr &entry : filled.entries) {
            if (!seen.contains(entry->id))
                entries.append(entry);
            seen.insert(entry->id);
        }
        collect(filled.subsections, entries, seen, hasIntro);
    }
}

List listFor(const Entry &entry)
{
    for (const List &list : lists()) {
        if (list.kind == entry.kind->id
            && (list.type.isEmpty() || list.type == entry.fields.text(key::type)))
            return list;
    }
    const QString name = keyForLabel(entry.fields.text(key::category));
    const bool isFree = !name.isEmpty() && name != "basics" && name != "meta"
                        && !name.startsWith(u'$')
                        && !std::ranges::contains(lists(), name.toLower(), &List::name);
    return {.name = isFree ? name : QString("other"), .kind = entry.kind->id};
}

/// Collects what the format cannot hold, to say each thing once.
class Shortfalls
{
public:
    void note(const QString &listName, const ItemWriter &writer)
    {
        for (const QString &label : writer.extraFields) {
            if (!m_fields[listName].contains(label))
                m_fields[listName].append(label);
        }
        m_losesStyles = m_losesStyles || writer.losesStyles;
    }

    void noteList(const QString &name)
    {
        if (!m_lists.contains(name))
            m_lists.append(name);
    }

    Warnings warnings() const
    {
        Warnings all;
        if (!m_lists.isEmpty()) {
            all.append(
                {Tr::tr("JSON Resume has no list for these, so other tools will ignore them: %1")
                     .arg(m_lists.join(", "))});
        }
        for (const auto &[name, labels] : m_fields.asKeyValueRange()) {
            all.append(
                {Tr::tr("JSON Resume cannot hold these in full, so they are under extra keys "
                        "that other tools ignore: %1")
                     .arg(labels.join(", ")),
                 "$." + name});
        }
        if (m_losesStyles)
            all.append({Tr::tr("JSON Resume has no bold, italics, links in text or nested bullets; "
                               "the text is written plain")});
        return all;
    }

private:
    QStringList m_lists;
    QMap<QString, QStringList> m_fields;
    bool m_losesStyles = false;
};

} // namespace

Warned<QByteArray> write(const Selection &selection)
{
    Shortfalls shortfalls;
    ItemWriter person(*selection.person);
    QCborMap json{{QString("basics"), person.writeBasics(selection.photo)}};
    shortfalls.note("basics", person);
    QStringList ownKeys = person.ownKeys;

    QList<EntryPtr> entries;
    QSet<EntryId> seen;
    bool hasIntro = false;
    collect(selection.sections, entries, seen, hasIntro);
    QMap<QString, QCborArray> items;
    for (const EntryPtr &entry : std::as_const(entries)) {
        const List list = listFor(*entry);
        ItemWriter writer(*entry);
        items[list.name].append(writer.writeItem(list));
        ownKeys += writer.ownKeys;
        if (list.isStandard())
            shortfalls.note(list.name, writer);
        else
            shortfalls.noteList(list.name);
    }
    for (const List &list : lists())
        put(json, list.name, items.take(list.name));
    for (const auto &[name, list] : items.asKeyValueRange())
        put(json, name, list);
    const Origin &origin = selection.person->origin;
    QJsonObject kept = origin.source == formatName ? origin.kept : QJsonObject();
    if (!ownKeys.isEmpty()) {
        ownKeys.removeDuplicates();
        QJsonObject meta = kept.value("meta").toObject();
        meta.insert(ownKeysKey, QJsonArray::fromStringList(ownKeys));
        kept.insert("meta", meta);
    }
    putKept(json, kept);

    Warnings warnings = shortfalls.warnings();
    if (hasIntro)
        warnings.append(
            {Tr::tr("JSON Resume has no place for a section’s introduction, so it is left out")});
    return {printJson(json), warnings};
}

} // namespace cursus::jsonresume

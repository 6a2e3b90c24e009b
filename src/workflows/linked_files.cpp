#include "workflows/linked_files.h"

#include "base/tr.h"
#include "workflows/files.h"

#include <QJsonArray>

namespace cursus {
namespace {

/// A column without a name, or with an earlier one's, is told apart by its position.
QStringList columnNamesOf(const table::MappedSheet &mapped)
{
    QStringList names = mapped.sheet.rows.value(mapped.mapping.headerRow).cells;
    names.resize(std::max(names.size(), mapped.mapping.targets.size()));
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (names[i].isEmpty() || names.indexOf(names[i]) < i)
            names[i] += u'#' + QString::number(i);
    }
    return names;
}

void restoreColumns(table::MappedSheet &mapped, const QJsonObject &kept, const QString &language)
{
    table::Mapping &mapping = mapped.mapping;
    if (const Kind *kind = findKind(kept["kind"].toString()); kind != mapping.kind) {
        mapping = table::guessMapping(mapped.sheet, kind, language);
        mapping.kind = kind;
    }
    if (!kept["hasHeader"].toBool())
        mapping.headerRow = -1;
    else if (mapping.headerRow < 0)
        mapping.headerRow = kept["headerRow"].toInt();
    const QStringList names = columnNamesOf(mapped);
    for (qsizetype i = 0; i < mapping.targets.size(); ++i)
        mapping.targets[i] = kept["targets"][names[i]].toString(mapping.targets[i]);
    if (kept["isDayFirst"].isBool())
        mapping.isDayFirst = kept["isDayFirst"].toBool();
    if (kept["hasDecimalComma"].isBool())
        mapping.hasDecimalComma = kept["hasDecimalComma"].toBool();
}

/// The readers take what they can of a last record that breaks off, but a refresh must not. A JSON
/// file or a workbook that is cut off cannot be read at all.
bool breaksOff(const QByteArray &bytes, const Reading &reading, const LinkedFile &link)
{
    const EntryPtr first = reading.profile.entries.value(0);
    const QString source = first ? first->origin.source : QString();
    if (source == "bibtex") {
        const QByteArray last =
            bytes.mid(bytes.lastIndexOf("\n@") + 1).replace("\\{", "").replace("\\}", "");
        return last.count('{') > last.count('}')
               || (last.startsWith('@') && !last.contains('}') && !last.contains(')'));
    }
    if (source == "ris")
        return bytes.lastIndexOf("TY  -") > bytes.lastIndexOf("ER  -");
    return source != "csl-json" && link.endsWithBreak && !bytes.endsWith('\n');
}

QList<EntryPtr> entriesThatLeft(const Reading &reading, const Profile &profile,
                                const QSet<EntryId> &present)
{
    const QString name = QFileInfo(reading.path).fileName();
    QList<EntryPtr> entries = profile.entries;
    entries.removeIf([&](const EntryPtr &entry) {
        return present.contains(entry->id)
               || !std::ranges::contains(entry->origins(), name, &Origin::file);
    });
    return entries;
}

} // namespace

LinkedFile linkTo(const QString &path, const ReadOptions &options)
{
    return {.path = wholePathOf(path),
            .encoding = options.encoding,
            .kind = options.kind ? options.kind->key : QString(),
            .endsWithBreak = readFile(path).value_or(QByteArray()).endsWith('\n')};
}

QJsonObject columnsOf(const QList<table::MappedSheet> &sheets)
{
    const auto flag = [](std::optional<bool> value) {
        return value ? QJsonValue(*value) : QJsonValue();
    };
    QJsonObject columns;
    for (const table::MappedSheet &mapped : sheets) {
        const table::Mapping &mapping = mapped.mapping;
        const QStringList names = columnNamesOf(mapped);
        QJsonObject targets;
        for (qsizetype i = 0; i < mapping.targets.size(); ++i)
            targets.insert(names[i], mapping.targets[i]);
        columns.insert(mapped.sheet.name,
                       QJsonObject{{"kind", mapping.kind ? mapping.kind->key : QString()},
                                   {"hasHeader", mapping.headerRow >= 0},
                                   {"headerRow", mapping.headerRow},
                                   {"targets", targets},
                                   {"isDayFirst", flag(mapping.isDayFirst)},
                                   {"hasDecimalComma", flag(mapping.hasDecimalComma)}});
    }
    return columns;
}

Result<Reading> readLinked(const LinkedFile &link, const QString &language)
{
    const auto bytes = readFile(link.path);
    if (!bytes)
        return std::unexpected(bytes.error());
    auto state = startReading(link.path, {findKind(link.kind), link.encoding, language});
    if (!state)
        return std::unexpected(state.error());
    if (auto *file = std::get_if<NeedsColumns>(&*state)) {
        for (table::MappedSheet &mapped : file->sheets) {
            if (link.columns.contains(mapped.sheet.name))
                restoreColumns(mapped, link.columns[mapped.sheet.name].toObject(), language);
        }
    }
    auto reading = acceptGuesses(*state);
    if (!reading)
        return reading;
    if (!reading->isLinkable())
        return failure(Tr::tr("only a bibliography or a spreadsheet can be linked"), {}, link.path);
    const bool changedWhileRead = readFile(link.path) != bytes;
    if (changedWhileRead || breaksOff(*bytes, *reading, link))
        return failure(Tr::tr("the file breaks off in the middle of a record; another program may "
                              "still be writing it"),
                       {}, link.path);
    return reading;
}

Result<> checkNotKept(const QString &path, const Upkeep &upkeep)
{
    const auto isThere = [&](const KeptExport &kept) { return isSameFile(kept.path, path); };
    if (std::ranges::any_of(upkeep.exports, isThere))
        return failure(Tr::tr("this file is a kept export, which each refresh writes again, so it "
                              "cannot be linked"),
                       {}, path);
    return {};
}

qsizetype LinkedChanges::count() const
{
    using enum ImportItem::Status;
    return plan ? plan->count(New) + plan->count(Changed) + plan->count(Conflict) : 0;
}

void LinkedChanges::noteMentioned(Upkeep &upkeep) const
{
    for (LinkedFile &link : upkeep.links)
        link.gone = gone.value(link.path, link.gone);
}

LinkedChanges changesIn(const QList<LinkedFile> &links, const Profile &profile,
                        const Environment &environment)
{
    QList<Result<Reading>> readings;
    for (const LinkedFile &link : links)
        readings.append(readLinked(link, environment.language));
    LinkedChanges changes{mergeReadings(readings, environment.language)};
    if (!changes.incoming.profile)
        return changes;
    ImportPlan plan = planImport(profile, *changes.incoming.profile, environment.today);
    plan.rememberRefusedChanges();
    changes.plan = plan;

    QSet<EntryId> present;
    for (const ImportItem &item : std::as_const(plan.entries))
        present.insert(item.subject().id);
    for (qsizetype i = 0; i < links.size(); ++i) {
        if (!readings[i])
            continue;
        const QSet<QString> mentioned(links[i].gone.begin(), links[i].gone.end());
        QStringList &gone = changes.gone[links[i].path];
        for (const EntryPtr &entry : entriesThatLeft(*readings[i], profile, present)) {
            gone.append(entry->id.toString());
            if (!mentioned.contains(gone.last()))
                changes.departures.append(
                    makeNotice(Tr::tr("“%1” is no longer in the file, and stays in the profile")
                                   .arg(entry->caption()),
                               links[i].path));
        }
    }
    return changes;
}

} // namespace cursus

#include "workflows/incoming.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "formats/bundle.h"
#include "merge/entry_matching.h"
#include "merge/entry_update.h"
#include "record/profile_size.h"
#include "workflows/file_reading.h"
#include "workflows/files.h"

#include <algorithm>

namespace cursus {
namespace {

/// Notes the file's name in the entry's origin. The origins in Cursus's own files stay as they are.
EntryPtr fromFile(const EntryPtr &entry, const Reading &reading, const QString &fileName)
{
    if (reading.native != InputFormat::Native::No || entry->origin.source.isEmpty())
        return entry;
    Entry located = *entry;
    located.origin.file = fileName;
    return share(std::move(located));
}

/// Merges the records of a bibliography that repeat another, and names each such merge.
Warned<QList<EntryPtr>> withoutRepeats(QList<EntryPtr> publications, const QString &language)
{
    const QList<qsizetype> firsts = findFirstRecords(publications);
    Warnings merges;
    for (qsizetype i = 0; i < firsts.size(); ++i) {
        if (firsts[i] == i)
            continue;
        const EntryPtr first = publications[firsts[i]];
        const EntryPtr repeat = std::exchange(publications[i], nullptr);
        const UpdatedEntry merged = updatedByRepeat(*first, *repeat);
        publications[firsts[i]] = share(merged.entry);
        merges.append(makeNotice(describeMerge({.entry = publications[firsts[i]],
                                                .fallback = first,
                                                .record = repeat,
                                                .untaken = merged.untaken},
                                               language)));
    }
    publications.removeAll(nullptr);
    return {publications, merges};
}

void add(Incoming &incoming, const Reading &reading, const QString &fileName,
         const QString &language)
{
    auto [profile, merges] = completed(reading, fileName, language);
    std::optional<Profile> &sum = incoming.profile;
    Result<Profile> next = profile;
    if (sum) {
        const ImportPlan plan = planImport(*sum, profile);
        next = mergeWithinLimits(plan);
        if (plan.person.isMerge())
            merges.append(makeNotice(describeMerge(plan.person, language)));
        for (const ImportItem &item : plan.entries) {
            if (item.record)
                merges.append(makeNotice(describeMerge(item, language)));
        }
    }
    if (!next) {
        incoming.errors += inFile({next.error()}, reading.path);
        return;
    }
    sum = *next;
    if (isBlank(sum->name))
        sum->name = profile.name;
    incoming.warnings += inFile(reading.warnings, reading.path);
    incoming.merges += inFile(merges, reading.path);
    incoming.isCorrected = incoming.isCorrected || reading.review == Reading::Review::Corrected;
}

QString nameFor(const Reading &reading)
{
    if (!reading.path.isEmpty())
        return QFileInfo(QDir::cleanPath(reading.path)).baseName();
    return reading.isBibliography ? Tr::tr("Publications") : Tr::tr("My CV");
}

} // namespace

Warned<Profile> completed(const Reading &reading, const QString &fileName, const QString &language)
{
    Warned<Profile> whole{reading.profile};
    Profile &profile = whole.value;
    profile.person = fromFile(profile.person, reading, fileName);
    for (EntryPtr &entry : profile.entries)
        entry = fromFile(entry, reading, fileName);
    if (reading.isBibliography) {
        const auto unique = withoutRepeats(profile.entries, language);
        profile.entries = unique.value;
        whole.warnings = unique.warnings;
    }
    completeProfile(profile);
    return whole;
}

Incoming mergeReadings(const QList<Result<Reading>> &readings, const QString &language)
{
    Incoming incoming;
    QList<Reading> read;
    for (const Result<Reading> &reading : readings) {
        if (reading)
            read.append(*reading);
        else
            incoming.errors.append(reading.error());
    }
    if (read.isEmpty())
        return incoming;
    const Reading first = read.first();
    const bool isOneFile = readings.size() == 1;
    incoming.isReviewed = isOneFile && first.review != Reading::Review::None
                          && std::ranges::all_of(first.warnings, &Problem::isNotice);
    incoming.isLinkable = isOneFile && first.isLinkable();
    incoming.isNativeJson = isOneFile && first.native == InputFormat::Native::Json;
    if (isOneFile && first.native == InputFormat::Native::Bundle) {
        const BundleHistory history = readBundleHistory(first.bundle);
        incoming.lineage = history.lineage;
        incoming.ledger = history.ledger;
    }

    // The first profile's CVs are the ones that count, and a mere list has none of its own.
    std::ranges::stable_partition(read, [](const Reading &reading) {
        return !reading.profile.variants.isEmpty() || !reading.profile.person->fields.isEmpty();
    });
    // Of two files with one name, the second would be taken for a newer state of the first.
    QStringList names;
    for (const Reading &reading : std::as_const(read)) {
        const QString name = QFileInfo(QDir::cleanPath(reading.path)).fileName();
        names.append(name.isEmpty() ? name : uniqueName(name, names));
        add(incoming, reading, names.last(), language);
    }
    if (incoming.profile && isBlank(incoming.profile->name))
        incoming.profile->name = nameFor(first);
    return incoming;
}

Result<Profile> mergeWithinLimits(const ImportPlan &plan)
{
    const Profile sum = applyImport(plan);
    return checkSize(sum).transform([&] { return sum; });
}

} // namespace cursus

#include "workflows/import.h"

#include "select/common_author.h"
#include "workflows/exchange.h"

namespace cursus {
namespace {

/// A bare list of papers names nobody. The review offers the guess, which the user can untick.
void guessOwner(Profile &profile)
{
    const PersonName name = commonAuthorOf(profile.entries);
    if (profile.person->fields != Fields() || name == PersonName())
        return;
    Entry person = *profile.person;
    person.fields.set(key::name, name);
    profile.replace(person);
    profile.name = name.toString();
}

void keepNewEntriesTo(const QList<VariantId> &home, ImportPlan &plan)
{
    if (home.isEmpty())
        return;
    for (ImportItem &item : plan.entries) {
        if (item.fallback)
            continue;
        Entry entry = *item.entry;
        entry.onlyIn = home;
        item.entry = share(entry);
    }
}

/// Another profile than the destination, of which the incoming file is a bundle.
std::optional<ProfileKey> otherCopy(Library &library, const Incoming &incoming,
                                    const Destination &destination)
{
    if (destination.profile && isCopyOf(library, destination.key, *destination.profile, incoming))
        return std::nullopt;
    const auto copy = findCopy(library, incoming);
    if (!copy || copy->key == destination.key)
        return std::nullopt;
    return copy->key;
}

/// A bundle of the same profile carries edits and deletions. Any other file only adds and updates.
Result<ImportPlan> planMerge(Library &library, const Incoming &incoming,
                             const Destination &destination)
{
    const Profile &into = *destination.profile;
    if (isCopyOf(library, destination.key, into, incoming))
        return planExchange(library, destination.key, into, incoming, destination.today);
    return planImport(into, *incoming.profile, destination.today);
}

} // namespace

Import::Import(const QStringList &unread, const ReadOptions &options)
    : m_options(options)
    , m_unread(unread)
{
}

Import::Import(const Incoming &incoming)
    : m_state(NeedsDestination{incoming})
{
}

Import Import::ofFiles(const QStringList &paths, const ReadOptions &options)
{
    if (paths.isEmpty())
        return ofReadings({}, options);
    return Import(paths.mid(1), options).proceeding(startReading(paths.first(), options));
}

Import Import::ofPastedText(const QString &text, const ReadOptions &options)
{
    return Import({}, options).proceeding(startReadingPasted(text, options));
}

Import Import::ofReadings(const QList<Result<Reading>> &readings, const ReadOptions &options)
{
    Import import({}, options);
    import.m_readings = readings;
    return import.withAllRead();
}

Import Import::withEncoding(const QString &encoding) const
{
    ReadOptions options = m_options;
    options.encoding = encoding;
    return proceeding(startReading(std::get<NeedsEncoding>(m_state).path, options));
}

Import Import::withColumns(const QList<table::MappedSheet> &sheets) const
{
    return proceeding(readColumns({std::get<NeedsColumns>(m_state).path, sheets}));
}

Import Import::withReview(const Profile &profile, bool isCorrected) const
{
    using enum Reading::Review;
    const auto &file = std::get<NeedsReview>(m_state);
    return proceeding(Reading{.profile = profile,
                              .warnings = file.warnings,
                              .path = file.path,
                              .review = isCorrected ? Corrected : Accepted});
}

Import Import::withGuesses() const
{
    Import import = *this;
    while (const auto file = import.waitingFile())
        import = import.proceeding(acceptGuesses(*file));
    return import;
}

Import Import::plannedFor(Library &library, const Destination &destination) const
{
    Incoming incoming = std::get<NeedsDestination>(m_state).incoming;
    const std::optional<Profile> &into = destination.profile;
    if (destination.isSuggestion) {
        if (const auto copy = otherCopy(library, incoming, destination))
            return withState(NeedsDestination{incoming, copy});
        if (!incoming.lineage && (!into || !into->person->fields.contains(key::name)))
            guessOwner(*incoming.profile);
    }

    Planned planned{incoming};
    // A bundle stays a copy of the other computer's profile, unless the library has one already.
    if (incoming.lineage && !findCopy(library, incoming))
        planned.incoming.profile->ledgerName = randomIdText();
    if (!into)
        return withState(planned);
    if (const auto merge = planMerge(library, incoming, destination)) {
        planned.merge = *merge;
        keepNewEntriesTo(destination.home, *planned.merge);
    } else {
        planned.incoming.errors.append(merge.error());
    }
    return withState(planned);
}

std::optional<FileState> Import::waitingFile() const
{
    if (const auto *file = std::get_if<NeedsEncoding>(&m_state))
        return *file;
    if (const auto *file = std::get_if<NeedsColumns>(&m_state))
        return *file;
    if (const auto *file = std::get_if<NeedsReview>(&m_state))
        return *file;
    return std::nullopt;
}

Import Import::proceeding(Result<FileState> file) const
{
    Import next = *this;
    while (!file || std::holds_alternative<Reading>(*file)) {
        next.m_readings.append(
            file.transform([](const FileState &done) { return std::get<Reading>(done); }));
        if (next.m_unread.isEmpty())
            return next.withAllRead();
        file = startReading(next.m_unread.takeFirst(), m_options);
    }
    if (const auto *encoding = std::get_if<NeedsEncoding>(&*file))
        return next.withState(*encoding);
    if (const auto *columns = std::get_if<NeedsColumns>(&*file))
        return next.withState(*columns);
    return next.withState(std::get<NeedsReview>(*file));
}

Import Import::withAllRead() const
{
    const Incoming incoming = mergeReadings(m_readings, m_options.language);
    return incoming.profile ? Import(incoming) : withState(Failed{incoming.errors});
}

Import Import::withState(const State &state) const
{
    Import next = *this;
    next.m_state = state;
    return next;
}

} // namespace cursus

#include "store/library.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "merge/differences.h"
#include "merge/rebase.h"
#include "store/backups.h"
#include "store/history.h"
#include "store/migrations.h"
#include "store/private_files.h"
#include "store/profile_rows.h"
#include "store/trash.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace cursus {

namespace {

QString causeOfLoss(const Backups &backups)
{
    const auto backup = backups.newestGood();
    if (!backup)
        return Tr::tr("the library is missing or empty, and its backups are damaged. Open the "
                      "window to start an empty one");
    return Tr::tr("the library is missing or empty, but it has a backup from %1. Open the window "
                  "to restore that, or copy %2 into its place")
        .arg(backup->date.toString(Qt::ISODate), backup->path);
}

} // namespace

Library::Library(const QString &path, const Clock &clock)
    : m_database(std::make_unique<Database>(path))
    , m_clock(clock)
{
}

Library::Library(Library &&) noexcept = default;
Library &Library::operator=(Library &&) noexcept = default;
Library::~Library() = default;

Result<Library> Library::open(const QString &path, IfMissing ifMissing, const Clock &clock)
{
    const QFileInfo file(path);
    if (file.isDir())
        return failure(Tr::tr("this is a folder, not a library file"), {}, path);
    if (ifMissing == IfMissing::Fail && !file.exists())
        return failure(Tr::tr("the library or its folder is gone"), {}, path);
    const Backups backups(path);
    if (backups.isLibraryLost())
        return failure(causeOfLoss(backups), {}, path);
    const bool pretends = ifMissing == IfMissing::Pretend && file.size() == 0;
    if (!pretends && !createPrivateFolder(file.absolutePath()))
        return failure(Tr::tr("the library’s folder cannot be created"), {}, path);
    if (!pretends)
        createPrivateFile(path);

    Library library(pretends ? QString(":memory:") : file.absoluteFilePath(), clock);
    return migrate(*library.m_database, libraryMigrations()).transform([&] {
        if (!pretends)
            backups.restrictAllToOwner();
        return std::move(library);
    });
}

QString Library::path() const
{
    return m_database->path();
}

Result<QList<Library::Listing>> Library::profiles()
{
    QList<Listing> all;
    return m_database->read([&] { all = listings(); }).transform([&] { return all; });
}

Result<std::optional<StoredProfile>> Library::find(const QString &name)
{
    std::optional<StoredProfile> found;
    const auto outcome = m_database->read([&] {
        for (const Listing &listing : listings()) {
            if (listing.name.compare(name.simplified(), Qt::CaseInsensitive) == 0)
                found = readRows(*m_database, listing.key);
        }
    });
    return outcome.transform([&] { return found; });
}

Result<StoredProfile> Library::load(ProfileKey key)
{
    StoredProfile stored;
    return m_database->read([&] { stored = readRows(*m_database, key); }).transform([&] {
        return stored;
    });
}

Result<StoredProfile> Library::create(const Profile &profile)
{
    StoredProfile stored;
    const auto outcome = m_database->write([&] {
        Profile named = profile;
        named.name = freeName(profile.name, {});
        if (named.id.isNull() || named.ledgerName.isEmpty())
            named.id = ProfileId::random();
        stored = writeRows(*m_database, insertRows(*m_database, named.name), named);
    });
    return outcome.transform([&] { return stored; });
}

Result<StoredProfile> Library::save(const StoredProfile &base, const Profile &edited)
{
    StoredProfile stored;
    if (edited == base.profile)
        return m_database->read([&] { stored = current(base); }).transform([&] { return stored; });

    const auto outcome = m_database->write([&] {
        stored = current(base);
        Rebased merged = rebase(base.profile, edited, stored.profile, Winner::Change);
        if (merged.profile.name != stored.profile.name)
            merged.profile.name = freeName(merged.profile.name, base.key);
        const QList<Difference> changes = differences(stored.profile, merged.profile);
        History(*this).noteChange(stored, changes, merged.hadConflict);
        Trash(*this).noteChanges(stored.key, changes);
        stored = writeRows(*m_database, stored, merged.profile);
    });
    return outcome.transform([&] { return stored; });
}

Result<> Library::remove(ProfileKey key)
{
    return m_database->write([&] {
        m_database->run("UPDATE profiles SET deleted = ?, revision = revision + 1 WHERE key = ?",
                        {now(), qint64(key)});
    });
}

QList<Library::Listing> Library::listings()
{
    QList<Listing> all;
    QSqlQuery rows = m_database->run("SELECT key, name FROM profiles WHERE deleted IS NULL");
    while (m_database->next(rows))
        all.append({ProfileKey(rows.value(0).toLongLong()), rows.value(1).toString()});
    std::ranges::sort(all, {}, [](const Listing &listing) { return folded(listing.name); });
    return all;
}

QString Library::freeName(const QString &wanted, ProfileKey except)
{
    QStringList taken;
    for (const Listing &listing : listings()) {
        if (listing.key != except)
            taken.append(listing.name);
    }
    return uniqueName(isBlank(wanted) ? Tr::tr("My CV") : wanted.simplified(), taken);
}

/// Reads the rows only if another writer has changed them.
StoredProfile Library::current(const StoredProfile &base)
{
    const QVariant revision =
        m_database->value("SELECT revision FROM profiles WHERE key = ?", {qint64(base.key)});
    return revision.isValid() && revision.toLongLong() == base.revision
               ? base
               : readRows(*m_database, base.key, base.profile);
}

} // namespace cursus

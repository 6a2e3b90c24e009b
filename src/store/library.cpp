#include "store/library.h"

#include "core/json/json_printer.h"
#include "core/merge/rebase.h"
#include "core/tr.h"
#include "core/values/plain_text.h"
#include "store/migrations.h"
#include "store/profile_rows.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace cursus {

Library::Library(const QString &path) : m_database(std::make_unique<Database>(path)) {}

Library::Library(Library &&) noexcept = default;
Library &Library::operator=(Library &&) noexcept = default;
Library::~Library() = default;

Result<Library> Library::open(const QString &path, IfMissing ifMissing)
{
    const QFileInfo file(path);
    if (file.isDir())
        return failure(Tr::tr("this is a folder, not a library file"), {}, path);
    const bool pretends = ifMissing == IfMissing::Pretend && file.size() == 0;
    if (!pretends && !file.dir().mkpath("."))
        return failure(Tr::tr("the library’s folder cannot be created"), {}, path);

    Library library(pretends ? QString(":memory:") : file.absoluteFilePath());
    return migrate(*library.m_database, libraryMigrations()).transform([&] { return std::move(library); });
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
    return m_database->read([&] { stored = readRows(*m_database, key); }).transform([&] { return stored; });
}

Result<StoredProfile> Library::create(const Profile &profile)
{
    StoredProfile stored;
    const auto outcome = m_database->write([&] {
        Profile named = profile;
        named.name = freeName(profile.name, {});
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
        stored = writeRows(*m_database, stored, merged.profile);
        for (const LostValue &lost : std::as_const(merged.lost)) {
            const QString json = QString::fromUtf8(printJson(QCborValue::fromJsonValue(lost.value)));
            m_database->run("INSERT INTO lost_values (profile, owner, key, value) VALUES (?, ?, ?, ?)",
                            {qint64(base.key), lost.owner, lost.key, json});
        }
    });
    return outcome.transform([&] { return stored; });
}

Result<> Library::remove(ProfileKey key)
{
    return m_database->write([&] { m_database->run("DELETE FROM profiles WHERE key = ?", {qint64(key)}); });
}

QList<Library::Listing> Library::listings()
{
    QList<Listing> all;
    QSqlQuery rows = m_database->run("SELECT key, name FROM profiles");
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
    const QVariant revision
        = m_database->value("SELECT revision FROM profiles WHERE key = ?", {qint64(base.key)});
    return revision.isValid() && revision.toLongLong() == base.revision
               ? base
               : readRows(*m_database, base.key, base.profile);
}

} // namespace cursus

#pragma once

#include "record/entry.h"
#include "record/variant.h"

namespace cursus {

/// A file kept inside a profile: a photo, a signature, a theme or a citation style.
struct Asset
{
    QString mediaType;
    QByteArray data;

    /// Empty unless the data begins as a PNG or a JPEG does.
    static std::optional<Asset> picture(const QByteArray &data);

    QString toDataUrl() const;

    /// A name that follows from the content, so that equal files are one asset.
    QString name() const;

    bool operator==(const Asset &) const = default;
};

/// The record of one career and the CVs drawn from it. A copy is a cheap snapshot.
struct Profile
{
    /// Null until the profile enters a library.
    ProfileId id;
    QString name;
    /// Of personKind(), and never null.
    EntryPtr person = share({.id = personId(), .kind = &personKind()});
    QList<EntryPtr> entries;
    QList<Variant> variants;
    QMap<QString, Asset> assets;
    /// Notes on other people, of colleagueKind().
    QList<EntryPtr> colleagues;
    QStringList dismissedChecks;
    /// Entries that the user left out of an import. See merge/refusals.h.
    QList<EntryId> declinedImports;
    /// When each entry was deleted, so that no import brings it back unasked.
    QMap<EntryId, QDateTime> deletions;
    QJsonObject unknown;
    /// Names the library's Ledger of what this copy has exchanged with other computers. It is part
    /// of the state, so that it is saved, and undone, together with a bundle's changes. No file
    /// holds it.
    QString ledgerName;

    /// The id by which the person is addressed like any other entry.
    static EntryId personId() { return EntryId("person"); }

    /// -1 if there is no such entry.
    qsizetype indexOf(const EntryId &entry) const;
    /// Finds the person too. Null if there is no such entry.
    EntryPtr entry(const EntryId &entry) const;
    /// Replaces the entry, or the person, that has the same id.
    void replace(const Entry &entry);

    const Variant *variant(const VariantId &variant) const;
    Variant *variant(const VariantId &variant);
    /// Ignores case. Null if there is no such variant.
    const Variant *variantNamed(const QString &variantName) const;
    const Variant &fullVariant() const;

    bool operator==(const Profile &other) const;
};

/// A profile without entries, whose Full variant has the sections that nearly every CV needs.
Profile newProfile(const QString &name);

/// Makes what a reader found a whole profile: derives the ids of its parts where they are missing
/// or repeated, takes the person's name if the profile has none, and adds the Full variant.
void completeProfile(Profile &profile);

} // namespace cursus

#pragma once

#include "record/profile.h"

// Keeping hidden what a CV hides, when entries move to another section, CV or profile.

namespace cursus {

/// All that one CV hides, whichever setting does it.
struct Hiding
{
    QList<EntryId> unticked;
    /// The entries of its hidden sections.
    QList<EntryId> concealed;
    /// What the sections leave out of each entry that they show.
    QHash<EntryId, QStringList> fields;
    QList<BulletId> bullets;
    QList<ContactId> contacts;
    QList<Contact::Type> onWeb;
    QStringList headerFields;
};

Hiding hidingOf(const Profile &profile, const Variant &variant, QDate today);

/// What the full CV hides of the entries, bullets and contacts that `other` lacks. An entry that is
/// of another kind there counts as lacking.
Hiding hidingOfNews(const Profile &profile, const Profile &other, QDate today);

/// Makes the variant hide all of that too. It changes no more than it must.
void enforce(const Hiding &hiding, const Profile &profile, Variant &variant, QDate today);

/// Where an edit has split a hidden bullet, or joined it to another, hides each that has its words.
void keepWordsHidden(const Entry &before, const Entry &after, QList<Variant> &variants);

} // namespace cursus

#pragma once

#include "record/profile.h"

// The ids by which CVs hide the person's contacts and links.

namespace cursus {

/// For a contact that the user adds.
ContactId newContactId(Contact::Type type);

/// Gives an id to each of the person's contacts and links that lacks one. It names the place, as
/// "phone-1" does, so a file that is read again with another number gives the same id. Where a
/// variant hides a contact by its text, as a file may, it then hides that id.
void completeContactIds(Profile &profile);

/// If a CV hides a contact that has been removed, it hides each new contact of that type too. A
/// contact is new if `before`, an earlier state of the person, lacks it.
void hideReplacingContacts(Profile &profile, const Entry &before);

} // namespace cursus

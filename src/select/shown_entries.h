#pragma once

#include "record/profile.h"

namespace cursus {

/// What one variant shows of each entry. Kept from one selection to the next, it redacts only the
/// entries that have changed.
class ShownEntries
{
public:
    /// Forgets the entries that were not asked for since the last call, and all if the variant is
    /// another or has changed.
    void beginRound(const Variant &variant);
    QList<EntryPtr> of(const QList<EntryPtr> &entries, const QStringList &hiddenFields);

private:
    struct Shown
    {
        /// Held, so that no other entry takes the address.
        EntryPtr source;
        QStringList hiddenFields;
        EntryPtr entry;
    };

    Variant m_variant;
    QHash<const Entry *, Shown> m_earlier;
    QHash<const Entry *, Shown> m_current;
};

} // namespace cursus

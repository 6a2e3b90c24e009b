#pragma once

#include "editing/open_profile.h"

// Changing many values in one undo step.

namespace cursus {

/// Where a value stands in a profile.
struct Site
{
    static constexpr QLatin1StringView subjectKey{"letterSubject"};
    static constexpr QLatin1StringView captionKey{"caption"};

    /// An entry, the person or a colleague. Null for a variant's own text.
    EntryId entry;
    /// Of a variant: its headline or summary. Of a section: its title or text.
    QString key;
    /// Empty for the original, as opposed to a translation.
    QString language;
    VariantId variant;
    SectionId section;
    /// Which of the section's figures a caption is that of.
    qsizetype figure = 0;
};

/// A new value, and where it goes.
struct SiteValue
{
    Site site;
    Value value;
};

/// The profile with these values. Those for a field that an entry lacks are skipped.
Profile withValues(const OpenProfile &open, Profile profile, const QList<SiteValue> &values);

/// Steps in a row with one `mergeKey` become one.
void setValues(OpenProfile &open, const QList<SiteValue> &values, const QString &stepName,
               const QString &mergeKey = {});

/// Sets or clears a flag, such as the star, of the entries that have it.
void setFlag(OpenProfile &open, const QList<EntryId> &ids, const QString &key, bool isOn,
             const QString &stepName);

} // namespace cursus

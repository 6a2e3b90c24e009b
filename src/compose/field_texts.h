#pragma once

#include "compose/arrangement.h"
#include "compose/phrases.h"

#include <QSet>

namespace cursus {

/// Hands out the text of an entry's fields, each only once, so that a layout repeats nothing.
class FieldTexts
{
public:
    FieldTexts(const Entry &entry, const Wording &wording, const Arrangement &arrangement);

    const Phrases &phrases() const { return m_phrases; }
    /// `field` is a field's key, a computed field or the label of an own field.
    LongText take(const QString &field);
    bool isTaken(const QString &field) const { return m_taken.contains(field); }
    void skip(const QString &field) { m_taken.insert(field); }
    /// The signs beside the names that were taken.
    const QString &marks() const { return m_marks; }

    /// True where a reader assumes the status: that a paper is published, or a grant awarded.
    bool hasObviousStatus() const;
    /// Without the bare addresses that the reference, once taken, has printed.
    QList<RichText> links() const;

private:
    RichText lineOf(const QString &field);
    RichText publicationLineOf(const QString &field);
    RichText team(const QString &field) const;
    QList<RichText> takeOwnFields(const std::optional<QString> &label);

    Phrases m_phrases;
    const Arrangement &m_arrangement;
    QSet<QString> m_taken;
    Details m_ownFields;
    QString m_marks;
    RichText m_reference;
};

} // namespace cursus

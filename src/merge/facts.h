#pragma once

#include "record/entry.h"

namespace cursus {

/// What tells whether two records of a grant, a talk or a post are of one thing, as Fingerprint
/// does for publications.
class Facts
{
public:
    Facts() = default;
    Facts(const Kind &kind, const Fields &fields);

    /// Equal for records that say the same in every identifying field.
    const QString &exactKey() const { return m_exact; }
    /// Records of one thing share at least one of these.
    const QStringList &keys() const { return m_keys; }

    /// Whether `other`, from any source, records this thing: it has the same name or number,
    /// something else bears that out, and nothing contradicts it.
    bool matches(const Facts &other) const;
    /// Whether the two may be one thing, which only the user can tell.
    bool resembles(const Facts &other) const;

    /// For a row that has taken the place of `earlier` in a file of the same name: whether it
    /// corrects that one.
    bool corrects(const Facts &earlier) const;
    /// The same, where the file's other rows show that it is a newer state of the same list.
    bool correctsInList(const Facts &earlier) const;

    /// Ids that any source's record of this thing gives too.
    QList<EntryId> looseIds() const;
    /// Details that tell apart two things with one loose id. Each is empty if not known.
    QStringList marks() const;

private:
    enum Detail {
        Name = 1,
        Context = 2,
        Year = 4,
        Date = 8,
        Number = 16,
        Amount = 32,
        Place = 64,
        Type = 128
    };

    /// The details in which the two records contradict each other.
    unsigned contradictions(const Facts &other) const;
    bool hasSameName(const Facts &other) const;
    bool hasSameNumber(const Facts &other) const;
    /// As "NSF" and "NSF CAREER" may.
    bool mayShareContext(const Facts &other) const;

    const Kind *m_kind = nullptr;
    /// The first of the kind's identifying fields, and the others.
    QString m_fullName;
    QString m_name;
    std::optional<PersonName> m_person;
    QStringList m_context;
    /// The date that sources most often give: the end of a degree, and the start of all else.
    std::optional<PartialDate> m_date;
    QString m_year;
    QString m_number;
    Money m_amount;
    QString m_place;
    QString m_type;
    QString m_exact;
    QStringList m_keys;
};

} // namespace cursus

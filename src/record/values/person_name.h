#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace cursus {

/// A name in parts or, for a collaboration or a single name, as one literal.
struct PersonName
{
    QString given;
    QString particle;
    QString family;
    QString suffix;
    QString literal;

    bool equalContribution = false;
    bool corresponding = false;
    bool student = false;
    /// Of a talk's several authors, the one who gave it.
    bool presenter = false;
    /// The user's word on whether this is the profile's owner, where the spelling misleads.
    std::optional<bool> owner;

    /// "Teo van der Pell Jr." or "林小雪", without marks.
    QString toString() const;
    /// True for a name in Chinese, Japanese or Korean writing, whose order never changes.
    bool isFamilyFirst() const;
    /// "van der Pell", "d’Almeida"
    QString particleAndFamily() const;
    /// What stands for the authors that a source leaves out.
    static PersonName others() { return {.literal = "et al."}; }
    bool isOthers() const { return literal == "et al." || literal == "et al"; }
    /// The marks as signs: * for equal contribution, † for corresponding, ‡ for student and § for
    /// presenter.
    QString markSigns() const;
    /// This name's marks on another spelling.
    PersonName respelled(const PersonName &spelling) const;

    bool operator==(const PersonName &) const = default;
};

using Names = QList<PersonName>;

} // namespace cursus

Q_DECLARE_TYPEINFO(cursus::PersonName, Q_RELOCATABLE_TYPE);

#include "core/select/owner_names.h"

#include "core/values/plain_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace cursus {
namespace {

/// "Ila K." agrees with "Ila", "I." and "I. Karin", but not with "Ida" or "Ila M.".
bool agree(const QStringList &left, const QStringList &right)
{
    if (left.isEmpty() || right.isEmpty())
        return left.isEmpty() && right.isEmpty();
    for (qsizetype i = 0; i < std::min(left.size(), right.size()); ++i) {
        const bool hasInitial = left[i].size() == 1 || right[i].size() == 1;
        if (hasInitial ? left[i].front() != right[i].front() : left[i] != right[i])
            return false;
    }
    return true;
}

} // namespace

OwnerNames::Spelling::Spelling(const PersonName &name)
    : family(matchForm(name.literal + name.particle + name.family))
{
    static const QRegularExpression gap(R"([\s.\-‐]+)");
    constexpr int mostJoinedInitials = 3;
    for (const QString &word : name.given.split(gap, Qt::SkipEmptyParts)) {
        const bool isInitials =
            word.size() <= mostJoinedInitials && word == word.toUpper() && word != word.toLower();
        if (isInitials)
            given += folded(word).split(QString(), Qt::SkipEmptyParts);
        else
            given += folded(word);
    }
    given.removeAll(QString());
}

OwnerNames::OwnerNames(const Entry &person)
{
    const Names names =
        Names{person.fields.get<PersonName>("name")} + person.fields.get<Names>("otherNames");
    for (const PersonName &name : names) {
        if (const Spelling spelling(name); !spelling.family.isEmpty())
            m_spellings.append(spelling);
    }
}

bool OwnerNames::matches(const PersonName &name) const
{
    if (name.owner)
        return *name.owner;
    const Spelling candidate(name);
    return std::ranges::any_of(m_spellings, [&](const Spelling &own) {
        return own.family == candidate.family && agree(own.given, candidate.given);
    });
}

} // namespace cursus

#include "compose/reports/mentions.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "compose/reports/unfunded.h"
#include "record/publication/standing.h"
#include "record/values/typed_names.h"
#include "select/owner_names.h"

#include <QRegularExpression>

#include <algorithm>

namespace cursus {

namespace {

using Tie = Collaborator::Tie;

bool isDoctoral(const QString &level)
{
    static const QString degree = R"(ph\.? ?d|d\.? ?phil)";
    static const QString doctor = R"((?<!post|post-|post |pre|pre-|pre |prä)do[ck]tor|\bdr\b)";
    static const QString otherDegree = R"(\b(?:sc|ed|th)\.? ?d\b|\bd\.? ?(?:sc|eng)\b)";
    static const QString otherLanguage = "promotion|博士(?!后)";
    static const QRegularExpression doctorate(
        QStringList{degree, doctor, otherDegree, otherLanguage}.join(u'|'),
        QRegularExpression::CaseInsensitiveOption);
    return level.contains(doctorate);
}

bool isGroup(const PersonName &name)
{
    return name.literal.contains(u' ') && !parseName(name.literal).literal.isEmpty();
}

/// A paper that is not out yet, or a proposal that is not decided.
bool isUnderWay(const Entry &entry)
{
    if (entry.kind != &publicationKind())
        return entry.kind->id == KindId::Grant && entry.fields.text(key::status) == "pending";
    const Standing standing = standingOf(entry.fields);
    return standing == Standing::Unaccepted || standing == Standing::Forthcoming;
}

class MentionFinder
{
public:
    MentionFinder(const Entry &person, const CoaWindows &windows)
        : m_owner(person)
        , m_windows(windows)
    {
    }

    void gather(const Entry &entry);
    const Mentions &found() const { return m_found; }

private:
    Mention dated(const Entry &entry, Tie tie) const;
    Names withoutOwner(Names names) const;
    void add(const Entry &entry, const Names &names, Mention mention);
    void gatherAdvisors(const Entry &entry);
    void gatherAdvisee(const Entry &entry);
    void gatherPublication(const Entry &entry);
    void gatherEditorial(const Entry &entry);
    void noteUnfunded(const Entry &entry);

    OwnerNames m_owner;
    CoaWindows m_windows;
    Mentions m_found;
};

Mention MentionFinder::dated(const Entry &entry, Tie tie) const
{
    QDate last = m_windows.day;
    if (!isUnderWay(entry)) {
        const auto period = periodOf(entry.dates());
        if (!period)
            return {.tie = tie, .remark = Tr::tr("From an entry without a date")};
        last = std::min(period->last, m_windows.day);
    }
    const bool countsForEver = tie == Tie::Advisor || tie == Tie::Advisee;
    const bool isEditorial = tie == Tie::EditorialBoard || tie == Tie::CoEditor;
    const QDate from = isEditorial ? m_windows.editingFrom : m_windows.workFrom;
    return {.tie = tie, .day = last, .counts = countsForEver || last >= from};
}

Names MentionFinder::withoutOwner(Names names) const
{
    if (const qsizetype owner = m_owner.indexIn(names); owner >= 0)
        names.removeAt(owner);
    return names;
}

void MentionFinder::add(const Entry &entry, const Names &names, Mention mention)
{
    Names &list = m_found.lists.emplace_back();
    for (const PersonName &name : withoutOwner(names)) {
        mention.name = name;
        if (!name.isOthers() && !isGroup(name) && !name.toString().isEmpty()) {
            m_found.all.append(mention);
            list.append(name);
        } else if (mention.counts && !name.toString().isEmpty()) {
            m_found.warnings.append({Tr::tr("“%1” in “%2” stands for people who are not listed")
                                         .arg(name.toString(), entry.caption())});
        }
    }
}

void MentionFinder::gatherAdvisors(const Entry &entry)
{
    static const QRegularExpression postdoc("post-? ?do[ck]|博士后",
                                            QRegularExpression::CaseInsensitiveOption);
    const bool isDegree = entry.kind->id == KindId::Education;
    const QString degree = entry.fields.text(isDegree ? key::degree : key::role);
    // NSF wants a postdoc's sponsor only as a collaborator.
    const bool isSponsor = degree.contains(postdoc);
    Mention mention = dated(entry, isSponsor ? Tie::ProjectPartner : Tie::Advisor);
    mention.affiliation = entry.fields.text(isDegree ? key::institution : key::organization);
    if (!isSponsor && !isDoctoral(degree) && !degree.isEmpty())
        mention.remark = Tr::tr("Advisor for “%1”; NSF asks only for PhD advisors").arg(degree);
    add(entry, entry.fields[key::advisors], mention);
}

void MentionFinder::gatherAdvisee(const Entry &entry)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression examined("committee|examin|reader|referee|gutacht|opponent",
                                             anyCase);
    static const QRegularExpression advised(
        "chair|advis[eo]r|supervis|mentor|betreu|direct|promot[eo]r", anyCase);
    static const QRegularExpression otherLevel(
        R"(p(?:ost|re|rä)-? ?(?:do[ck]|bac)|master|bachelor|undergrad|diplom|intern|high school|honou?rs|)"
        R"(\b(?:[mb]\.? ?(?:sc?|a|eng|phil|res|ba|ph)|reu)\b|硕士|本科|博士后)",
        anyCase);
    const Fields &fields = entry.fields;
    const QString role = fields.text(key::role);
    const auto &name = fields[key::person];
    // The level may stand in the role, or in the heading that the entry was read under.
    QString level = fields.text(key::level);
    if (!isDoctoral(level) && !level.contains(otherLevel))
        level = joinFilled({level, role, fields.text(key::category)}, " ");

    QString reason;
    if (!isDoctoral(level) && level.contains(otherLevel))
        reason = Tr::tr("“%1” is not listed as an advisee: “%2” is not a doctorate");
    else if (role.contains(examined) && !role.contains(advised))
        reason = Tr::tr("“%1” is not listed as an advisee: “%2” is not an advisor’s role");
    if (!reason.isEmpty()) {
        m_found.warnings.append(
            makeNotice(reason.arg(name.toString(), isDoctoral(level) ? role : level)));
        return;
    }
    Mention mention = dated(entry, Tie::Advisee);
    if (!isDoctoral(level))
        mention.remark = Tr::tr("The record does not say that this was a doctorate");
    add(entry, {name}, mention);
}

void MentionFinder::gatherPublication(const Entry &entry)
{
    add(entry, entry.fields[key::authors], dated(entry, Tie::CoAuthor));
    for (const auto &[key, tie] :
         {std::pair(key::editors, Tie::CoEditor), {key::translators, Tie::CoAuthor}}) {
        const auto &names = entry.fields[key];
        Mention mention = dated(entry, tie);
        mention.journal =
            entry.fields.text(entry.fields.contains(key::venue) ? QString(key::venue) : key::title);
        if (m_owner.indexIn(names) >= 0)
            add(entry, names, mention);
    }
}

void MentionFinder::gatherEditorial(const Entry &entry)
{
    Mention mention =
        dated(entry, entry.fields.text(key::role).contains("board", Qt::CaseInsensitive)
                         ? Tie::EditorialBoard
                         : Tie::CoEditor);
    mention.journal = entry.fields.text(key::body);
    if (entry.fields.contains(key::editors))
        return add(entry, entry.fields[key::editors], mention);
    mention.tie = Tie::EditorialBoard;
    m_found.all.append(mention);
}

void MentionFinder::noteUnfunded(const Entry &entry)
{
    const Names names = withoutOwner(entry.fields[key::leaders] + entry.fields[key::investigators]);
    if (!names.isEmpty() && dated(entry, Tie::ProjectPartner).counts)
        m_found.warnings.append(
            makeNotice(Tr::tr("“%1” was not funded, so its investigators are not listed for it: %2")
                           .arg(entry.caption(), toPlainText(names))));
}

void MentionFinder::gather(const Entry &entry)
{
    static const QRegularExpression editor("editor|herausgeb",
                                           QRegularExpression::CaseInsensitiveOption);
    const Fields &fields = entry.fields;
    const KindId kind = entry.kind->id;
    const QString role = fields.text(key::role);
    if (entry.kind->field(key::advisors)) {
        gatherAdvisors(entry);
    } else if (kind == KindId::Advising) {
        gatherAdvisee(entry);
    } else if (entry.kind == &publicationKind()) {
        gatherPublication(entry);
    } else if (kind == KindId::Service) {
        if (fields.text(key::type) == "editorial" || fields.contains(key::editors)
            || (!fields.contains(key::type) && role.contains(editor)))
            gatherEditorial(entry);
    } else if (isUnfunded(entry)) {
        noteUnfunded(entry);
    } else {
        add(entry, fields[key::speakers], dated(entry, Tie::CoAuthor));
        add(entry, fields[key::leaders] + fields[key::investigators] + fields[key::inventors],
            dated(entry, Tie::ProjectPartner));
    }
}

} // namespace

Mentions mentionsIn(const Profile &profile, const CoaWindows &windows)
{
    MentionFinder finder(*profile.person, windows);
    for (const EntryPtr &entry : profile.entries)
        finder.gather(*entry);
    return finder.found();
}

} // namespace cursus

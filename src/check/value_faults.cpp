#include "check/value_faults.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "record/values/orcid_id.h"
#include "select/shown_text.h"

#include <QRegularExpression>

namespace cursus {

namespace {

QStringList faultsInDates(const Dates &dates, const QString &language)
{
    QStringList faults;
    for (const DateRange &range : dates) {
        // The winter of a year may also be the one that follows its fall.
        const bool endsInWinter = range.end
                                  && range.end->precision() == PartialDate::Precision::Term
                                  && range.end->term() == PartialDate::Term::Winter;
        if (range.start && range.end
            && range.end->lastDay().addYears(endsInWinter ? 1 : 0) < range.start->firstDay())
            faults.append(Tr::tr("“%1” ends before it starts.").arg(shownDates({range}, language)));
    }
    return faults;
}

QStringList faultsInContacts(const Contacts &contacts)
{
    static const QRegularExpression email(
        R"(^(?:mailto:)?[^@\s,;<>]+@[^@\s,;<>.]+(?:\.[^@\s,;<>.]+)+$)");
    // People write "name [at] example.org" on purpose.
    static const QRegularExpression disguised(R"(\S\s*[\[({]at[\])}]\s*\S)",
                                              QRegularExpression::CaseInsensitiveOption);
    QStringList faults;
    for (const Contact &contact : contacts) {
        const QString text = contact.value.trimmed();
        if (contact.type == Contact::Type::Email && !text.isEmpty() && !text.contains(email)
            && !text.contains(disguised))
            faults.append(Tr::tr("“%1” does not look like an e-mail address.").arg(text));
    }
    return faults;
}

QStringList faultsInLinks(const Links &links)
{
    QStringList faults;
    for (const Link &link : links) {
        if (!isOrcidLink(link))
            continue;
        for (const QString &text : {link.handle, link.url}) {
            if (isBlank(text) || !findOrcidId(text).isEmpty())
                continue;
            faults.append(
                Tr::tr("“%1” is no valid ORCID iD: a digit is missing or wrong.").arg(text));
            break;
        }
    }
    return faults;
}

QStringList faultsInFormulas(const LongText &text)
{
    QStringList unknown;
    for (const Block &block : text) {
        for (const Span &span : block.text.spans())
            unknown += span.formula.unknownCommands();
    }
    unknown.removeDuplicates();
    if (unknown.isEmpty())
        return {};
    return {Tr::tr("Cursus does not know %1, and prints it as typed.").arg(unknown.join(", "))};
}

} // namespace

QStringList faultsOf(const Field &field, const Value &value, const QString &language)
{
    static const QRegularExpression doi(R"(^\s*(?:(?:https?://)?(?:dx\.|www\.)?doi\.org/|doi:\s*)?)"
                                        R"(10\.\d{4,9}(?:\.\d+)*(?:/|%2F)\S+\s*$)",
                                        QRegularExpression::CaseInsensitiveOption);
    if (field.key == key::doi && !isEmpty(value) && !toPlainText(value).contains(doi))
        return {
            Tr::tr("“%1” is no DOI, which looks like 10.5555/12345678.").arg(toPlainText(value))};
    if (const auto *dates = std::get_if<Dates>(&value))
        return faultsInDates(*dates, language);
    if (const auto *contacts = std::get_if<Contacts>(&value))
        return faultsInContacts(*contacts);
    if (const auto *links = std::get_if<Links>(&value))
        return faultsInLinks(*links);
    if (const auto *title = std::get_if<RichText>(&value))
        return faultsInFormulas({{*title}});
    if (const auto *text = std::get_if<LongText>(&value))
        return faultsInFormulas(*text);
    return {};
}

} // namespace cursus

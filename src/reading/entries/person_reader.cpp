#include "reading/entries/person_reader.h"

#include "base/plain_text.h"
#include "formats/building/found_dates.h"
#include "reading/entries/owner_name.h"
#include "reading/text/lexicon.h"
#include "reading/text/line_shapes.h"
#include "reading/text/remainder.h"
#include "record/values/orcid_id.h"

namespace cursus::reading {

namespace {

constexpr qsizetype longestFact = 300;

void takePhoneNumbers(EntryBuilder &person, Remainder &line)
{
    static const QRegularExpression phone = anyCase(
        // Any label, of which the first group keeps those that tell numbers apart,
        R"((?:\b(?:(fax|mobile?|cell|office)|tel(?:e(?:fon|phone))?|phone)\.?:?\s*)?)"
        // and the number.
        R"((?<![\w/-])((?:\(\+|\+?\(?)\d[\d ()./-]{7,}\d)(?![\w/-]))");
    static const QRegularExpression zipCode = exactCase(R"(^\d{5}-\d{4}$)");
    QRegularExpressionMatch match = phone.match(line.plain());
    while (match.hasMatch()) {
        const QString number = match.captured(2);
        const bool hasLabel = match.capturedStart(2) > match.capturedStart();
        const bool isLong = std::ranges::count_if(number, [](QChar c) { return c.isDigit(); }) > 8
                            && !number.contains(zipCode);
        if (hasLabel || isLong || number.startsWith(u'+')) {
            person.addContact({Contact::Type::Phone, number, match.captured(1)});
            line.take(match.capturedStart(), match.capturedEnd());
            match = phone.match(line.plain());
        } else {
            match = phone.match(line.plain(), match.capturedEnd());
        }
    }
}

/// Takes the e-mail addresses, phone numbers and links out of a line.
void takeContacts(EntryBuilder &person, Remainder &line)
{
    static const QRegularExpression email =
        anyCase(R"((?:\be-?mail:?\s*)?<?([\w.+-]+@[\w.-]+\w)>?)");
    static const QRegularExpression orcid =
        anyCase(R"((?:orcid(?: id)?:?\s*(?:https?://orcid\.org/)?|(?<![\w/-])(?=000)))"
                R"(((?:\d{4}-){3}\d{3}[\dX]))");
    static const QRegularExpression site = anyCase(
        // Any label,
        R"((?:\b(?:web(?:site)?|homepage|url):\s*)?)"
        // and an address without its scheme.
        R"((?<![\w@./])((?:[a-z\d-]+\.)+(?:com|org|net|edu|io|dev|de|uk))"
        R"((?:\.[a-z]{2}\b)?(?:/[^\s,;|]*)?)(?![\w@]))");
    for (QString address = line.take(email); !address.isEmpty(); address = line.take(email))
        person.addContact({Contact::Type::Email, address});
    if (const QString id = line.take(orcid); !id.isEmpty())
        person.addLink({"ORCID", "https://orcid.org/" + id, id});
    for (const Link &link : line.takeLinks())
        person.addLink(link);
    for (QString url = line.take(site); !url.isEmpty(); url = line.take(site))
        person.addLink({.url = url});
    takePhoneNumbers(person, line);
}

bool isAddress(const QString &text)
{
    static const QRegularExpression street =
        anyCase(R"(\b\d{4,5}\b|^\d+\w? \p{L}|\p{L} \d+\w?(?:,|$)|\b[A-Z]{1,2}\d\w? \d[A-Z]{2}\b)");
    return (text.contains(street) || isRegion(text.section(u',', -1).trimmed())) && !isRole(text)
           && !isSchool(text);
}

/// "June 2025". A date with its day may be the owner's birthday.
bool isDateOfWriting(const QString &text)
{
    static const QRegularExpression month = exactCase(R"(^\p{L}+\.?,? 20\d\d$)");
    return text.contains(month) && findDates(text).value(0, {.start = -1}).start == 0;
}

void readFact(EntryBuilder &person, const RichText &text, QStringList &leftOut)
{
    static const QRegularExpression labelled = exactCase(R"(^([\p{L} /.-]{2,30})(?::\s*|\t)(.*)$)");
    static const QRegularExpression personal = anyCase(
        R"(birth|\bborn\b|gebo?u?r|nationalit|citizen|staatsang|marital|familien|kinder|pronouns)");
    static const QRegularExpression available =
        anyCase(R"(^(?:open to|looking for|seeking|available)\b)");
    const QString plain = text.toString();
    // What is left of icons and links when a page is copied as text.
    const bool isButton = plain.toUcs4().size() == 1 || isLinkLabel(plain);
    const QRegularExpressionMatch match = labelled.match(plain);
    const QString label = match.captured(1).toLower();
    const QString value = match.hasMatch() ? match.captured(2) : plain;
    if (const QString link = text.spans().value(0).link;
        text.spans().size() == 1 && !liveTarget(link).isEmpty())
        person.addLink({plain, link});
    else if (isButton || isDocumentTitle(plain) || isDateOfWriting(plain)
             || plain == person.fields().text(key::name))
        leftOut.append(plain);
    else if (label == "name" && person.isFree(key::name))
        person.setName(match.captured(2));
    else if (plain.contains(available) && person.isFree(key::availability))
        person.add(key::availability, text);
    else if (label.contains("dress") || label == "anschrift"
             || (!match.hasMatch() && isAddress(plain) && !plain.contains(personal)))
        person.addContact({Contact::Type::Address, value});
    else if (match.hasMatch() || plain.contains(personal))
        person.addOwn(match.captured(1), value,
                      plain.contains(personal) ? key::details : key::ownFields);
    else if (person.isFree(key::headline) && isRole(plain.section(u',', 0, 0)))
        person.add(key::headline, unstyled(text));
    // A page may repeat the headline's first words above the name.
    else if (!person.fields().text(key::headline).startsWith(plain + u',', Qt::CaseInsensitive))
        person.addText({{unstyled(text)}}, key::affiliations);
}

/// "ila [at] example [dot] org", which a web page has against spam.
RichText withAddressesPlain(const RichText &text)
{
    static const QRegularExpression at = anyCase(R"((?<=\w) ?[[({]at[\])}] ?(?=\w))");
    static const QRegularExpression dot = anyCase(R"((?<=\w) ?[[({]dot[\])}] ?(?=\w))");
    return text.restyled([](Span &span) { span.text.replace(at, "@").replace(dot, "."); });
}

void readLine(EntryBuilder &person, const Line &line, QStringList &leftOut)
{
    static const QRegularExpression between = exactCase(R"((?<!:)\t|(?:^| )[|·•◆](?: |$))");
    static const QRegularExpression onlyLabel = anyCase(
        R"(^(?:(?:university |personal |lab |work )?(?:e-?mail|tel\w*|phone|web\w*|homepage))?$)");
    if (isProse(line.plain()) || line.plain().size() > longestFact)
        return person.addText(longTextOf({line}), key::summary);
    if (const Links links = linksAlone(line.text); links.size() > 1) {
        for (const Link &link : links) {
            if (link.url.startsWith("mailto:"))
                person.addContact(
                    {Contact::Type::Email, link.url.section(u':', 1).section(u'?', 0, 0)});
            else
                person.addLink(link);
        }
        return;
    }
    Remainder rest(withAddressesPlain(line.text));
    takeContacts(person, rest);
    // A table of personal details has a label and a value in each row.
    const QString label = rest.plain().section(u'\t', 0, 0);
    if (rest.plain().count(u'\t') == 1 && rest.plain() == line.plain() && label.count(u' ') < 2
        && !isDocumentTitle(label) && !isDateOfWriting(label))
        return readFact(person, rest.text(), leftOut);
    qsizetype from = 0;
    for (const QRegularExpressionMatch &match : between.globalMatch(rest.plain() + u'\t')) {
        if (const RichText fact = bare(sliced(rest.text(), from, match.capturedStart()));
            !fact.toString().contains(onlyLabel))
            readFact(person, fact, leftOut);
        from = match.capturedEnd();
    }
}

} // namespace

QStringList readHeader(EntryBuilder &person, Lines lines)
{
    std::optional<TitledName> found;
    if (person.isFree(key::name))
        found = takeOwnerName(lines);
    if (found) {
        person.set(key::prefix, found->prefix);
        person.set(key::name, found->name);
        person.set(key::postNominals, found->postNominals);
    }
    QStringList leftOut;
    for (const Line &line : unwrapped(lines))
        readLine(person, line, leftOut);
    return leftOut;
}

} // namespace cursus::reading

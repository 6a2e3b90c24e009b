#include "formats/bibliography/medline_reader.h"

#include "base/limits.h"
#include "base/plain_text.h"
#include "base/tr.h"
#include "formats/bibliography/inline_html.h"
#include "formats/bibliography/record.h"
#include "formats/bibliography/source_dates.h"
#include "formats/bibliography/tagged_record.h"
#include "record/publication/csl_item.h"
#include "record/publication/standing.h"

#include <QRegularExpression>

#include <algorithm>

namespace cursus::medline {

namespace {

using namespace bibliography;

/// "Voss, Ila K Jr" in full, or "Voss IK Jr" with initials.
PersonName nameFrom(QString text, bool isFull)
{
    static const QRegularExpression suffixAtEnd(R"( (Jr|Sr|\d(?:st|nd|rd|th)|II|III|IV)$)");
    QString suffix;
    if (const auto match = suffixAtEnd.match(text); match.hasMatch() && text.count(u' ') > 1) {
        suffix = match.captured(1);
        text.chop(match.capturedLength());
    }
    if (const qsizetype gap = text.lastIndexOf(u' '); !isFull && gap > 0)
        text.insert(gap, u',');
    PersonName name = nameFromText(text);
    name.suffix = suffix;
    return name;
}

/// Each person stands twice, in full and then with initials, except in old records.
Names namesIn(TaggedRecord &record, const QString &fullTag, const QString &shortTag,
              const QString &groupTag)
{
    Names names;
    bool followsFull = false;
    for (const auto &[tag, value] : record.takeLines({fullTag, shortTag, groupTag})) {
        if (tag == groupTag)
            names.append({.literal = value});
        else if (tag == fullTag || !followsFull)
            names.append(nameFrom(value, tag == fullTag));
        followsFull = tag == fullTag;
    }
    return names;
}

/// PubMed ends every title with a full stop, and puts one that it has translated in brackets.
RichText titleFrom(QString text)
{
    static const QRegularExpression abbreviation(
        R"((?:\.\.|\b\p{Lu}\.\p{Lu}|\bet al|\bspp?|\bnov|\betc)\.$)");
    if (text.endsWith(u'.') && !text.right(8).contains(abbreviation))
        text.chop(1);
    // "[18F]FDG and [11C]" is in no brackets.
    static const QRegularExpression bracketed(R"(^\[((?:[^\[\]]++|\[[^\[\]]*+\])*+)\]$)");
    if (const auto match = bracketed.match(text); match.hasMatch())
        text = match.captured(1);
    return readInlineHtml(text);
}

/// "283-98" is 283 to 298.
QString pagesFrom(const QString &text)
{
    static const QRegularExpression range(R"(^([A-Za-z]?\d+)-(\d+)([,;].*)?$)");
    const QRegularExpressionMatch match = range.match(text);
    const QString first = match.captured(1);
    const QString last = match.captured(2);
    return match.hasMatch() && last.size() < first.size()
               ? first + u'–' + first.chopped(last.size()) + last + match.captured(3)
               : text;
}

void readIdentifiers(TaggedRecord &record, Fields &fields)
{
    for (const auto &[tag, value] : record.takeLines({"LID", "AID"})) {
        if (value.endsWith("[doi]"))
            offer(fields, key::doi, value.section(u' ', 0, 0));
        else if (tag == "LID" && value.endsWith("[pii]") && fields.contains(key::volume))
            offer(fields, key::pages, value.section(u' ', 0, 0));
        else
            record.add(tag, value);
    }
    offer(fields, key::pmid, record.take({"PMID"}));
    offer(fields, key::isbn, record.take({"ISBN"}));
    addCslVariable(fields, "PMCID", record.take({"PMC"}));
    addCslVariable(fields, "ISSN", record.take({"IS"}).section(u' ', 0, 0));
}

EntryPtr entryFrom(TaggedRecord record)
{
    Fields fields;
    const QString book = record.take({"BTI"});
    const QString title = record.take({"TI"});
    const QStringList types = record.takeAll({"PT"});
    if (types.contains("Preprint"))
        offer(fields, key::type, QString("preprint"));
    if (!book.isEmpty())
        offer(fields, key::type, title.isEmpty() ? QString("book") : QString("chapter"));
    offer(fields, key::type, QString("article"));
    if (types.contains("Retracted Publication"))
        addCslVariable(fields, "status", retractedStatus);
    for (const QString &type : types)
        record.add("PT", type);

    offer(fields, key::title, titleFrom(title.isEmpty() ? book : title));
    offer(fields, key::venue, title.isEmpty() ? QString() : book);
    const QString abbreviation = record.take({"TA"});
    // The catalogue tells journals apart by a subtitle or a place, which no reference has.
    static const QRegularExpression qualifier(R"( : [^()]*$| \([^()]*[:,][^()]*\)$)");
    offer(fields, key::venue, record.take({"JT"}).left(500).remove(qualifier));
    if (fields.contains(key::venue))
        addCslVariable(fields, "container-title-short", abbreviation);
    offer(fields, key::venue, abbreviation);
    fields.set(key::authors, namesIn(record, "FAU", "AU", "CN"));
    fields.set(key::editors, namesIn(record, "FED", "ED", {}));
    const QString date = record.take({"DP"});
    fields.set(key::dates, datesFromParts(date.section(u' ', 0, 0), date.section(u' ', 1)));
    offer(fields, key::volume, record.take({"VI"}));
    offer(fields, key::issue, record.take({"IP"}));
    offer(fields, key::pages, pagesFrom(record.take({"PG"})));
    if (!book.isEmpty()) {
        offer(fields, key::publisher, record.take({"PB"}));
        offer(fields, key::place, record.take({"PL"}));
    }
    addCslVariable(fields, "language", record.take({"LA"}));
    readIdentifiers(record, fields);
    tidy(fields);
    return makeEntry(fields, "medline", fields.text(key::pmid), record.rest());
}

} // namespace

bool recognises(const QString &text)
{
    static const QRegularExpression start(R"(^(?:PMID[-–—]\W*\d|PMC\W{2,4}PMC\d))",
                                          QRegularExpression::MultilineOption);
    return text.contains(start);
}

Result<Warned<Profile>> read(const QString &text)
{
    static const QRegularExpression tagged(
        R"(^\x{feff}?(?=.{4}[-–—])([A-Z][A-Z0-9]{1,3}) *[-–—](?:\s|$))");
    QList<EntryPtr> entries;
    Warnings warnings;
    TaggedRecord record;
    qsizetype line = 0;
    qsizetype firstLine = 0;
    const auto close = [&]() -> Result<> {
        if (!record.has("PMID") && !record.has("TI") && !record.has("BTI")) {
            if (!record.isEmpty())
                warnings.append(
                    {Tr::tr("the record has neither a title nor a PMID, and is left out"),
                     QString::number(firstLine)});
            record = {};
            return {};
        }
        return record.checkLimits(firstLine).and_then([&] {
            entries.append(entryFrom(std::exchange(record, {})));
            return limits::checkEntryCount(entries.size());
        });
    };

    // Blank lines part the records, but an editor or an e-mail may have added or removed some.
    bool followsBlank = false;
    for (const QStringView view : QStringView(text).tokenize(u'\n')) {
        ++line;
        const QString content = view.toString().replace(QChar::Nbsp, u' ');
        const QRegularExpressionMatch match = tagged.match(content);
        const QString tag = match.captured(1);
        const bool mayStartRecord =
            tag == "PMID" || (followsBlank && (tag == "PMC" || tag == "TI"));
        if (mayStartRecord && record.has(tag)) {
            if (const auto closed = close(); !closed)
                return std::unexpected(closed.error());
        }
        if (record.isEmpty())
            firstLine = line;
        followsBlank = isBlank(content);
        if (!tag.isEmpty())
            record.add(tag, content.sliced(match.capturedEnd()));
        else if (!followsBlank)
            record.extend(content, u' ');
    }
    return close().and_then([&] { return makeProfile(entries, warnings); });
}

} // namespace cursus::medline

#include "formats/bibliography/ris_reader.h"

#include "base/limits.h"
#include "base/plain_text.h"
#include "base/tr.h"
#include "formats/bibliography/inline_html.h"
#include "formats/bibliography/record.h"
#include "formats/bibliography/source_dates.h"
#include "formats/bibliography/status_words.h"
#include "formats/bibliography/tagged_record.h"
#include "record/identifier.h"
#include "record/publication/csl_item.h"
#include "record/publication/standing.h"
#include "record/values/typed_names.h"

#include <QRegularExpression>

namespace cursus::ris {

namespace {

using namespace bibliography;

QString cslTypeFor(const QString &type)
{
    static const QHash<QString, QString> types{{"JOUR", "article-journal"},
                                               {"JFULL", "article-journal"},
                                               {"EJOUR", "article-journal"},
                                               {"INPR", "article-journal"},
                                               {"ABST", "article-journal"},
                                               {"MGZN", "article-magazine"},
                                               {"NEWS", "article-newspaper"},
                                               {"CONF", "paper-conference"},
                                               {"CPAPER", "paper-conference"},
                                               {"BOOK", "book"},
                                               {"EBOOK", "book"},
                                               {"EDBOOK", "book"},
                                               {"CHAP", "chapter"},
                                               {"ECHAP", "chapter"},
                                               {"ENCYC", "entry-encyclopedia"},
                                               {"DICT", "entry-dictionary"},
                                               {"THES", "thesis"},
                                               {"RPRT", "report"},
                                               {"DATA", "dataset"},
                                               {"COMP", "software"},
                                               {"UNPB", "manuscript"},
                                               {"MANSCPT", "manuscript"},
                                               {"ELEC", "webpage"},
                                               {"WEB", "webpage"},
                                               {"BLOG", "post-weblog"},
                                               {"PAT", "patent"},
                                               {"SLIDE", "speech"},
                                               {"STAND", "standard"}};
    return types.value(type.toUpper());
}

Names namesIn(const QStringList &lines)
{
    Names names;
    for (const QString &line : lines) {
        for (const QString &name : line.split(u'\n'))
            names.append(nameFromText(name));
    }
    return names;
}

/// "2016/12/03/", or a year in one tag and "SEP 22" in another.
Dates datesIn(TaggedRecord &record)
{
    static const QRegularExpression yearAndRest(R"(^(.*?)(?<!\d)(\d{4})(?!\d)(.*)$)");
    const QString published = record.take({"PY", "Y1"});
    const QString day = record.take({"DA"});
    const QRegularExpressionMatch first = yearAndRest.match(published);
    const QRegularExpressionMatch second = yearAndRest.match(day);
    if (!first.hasMatch() && !second.hasMatch())
        return datesFromParts(QString(published).remove(u'/'), {});

    const QString year = (first.hasMatch() ? first : second).captured(2);
    const QString rest = first.captured(1) + first.captured(3);
    if (!matchForm(rest).isEmpty() || (second.hasMatch() && second.captured(2) != year))
        return datesFromParts(year, rest);
    if (!second.hasMatch())
        return datesFromParts(year, day);
    // Of "03/04/2021" only the year is sure.
    const bool hasLetters = day.toLower() != day.toUpper();
    if (second.capturedLength(1) > 0 && !hasLetters)
        return datesFromParts(year, {});
    return datesFromParts(year, second.captured(1) + second.captured(3));
}

void readNumbers(TaggedRecord &record, Fields &fields)
{
    static const QRegularExpression issn(R"((?<![\d-])(\d{4})-?(\d{3}[\dX])(?![\d-]))");
    offer(fields, key::volume, record.take({"VL"}));
    if (cslVariableOf(fields, "type") == "patent")
        addCslVariable(fields, "number", record.take({"IS"}));
    offer(fields, key::issue, record.take({"IS"}));
    // EndNote has an article's date of electronic publication under ET.
    if (fields.text(key::type) != "article")
        offer(fields, key::edition, record.take({"ET"}));
    const QString start = record.take({"SP"});
    const QString end = record.take({"EP"});
    if (fields.text(key::type) == "book" && end.isEmpty())
        addCslVariable(fields, "number-of-pages", start);
    else
        offer(fields, key::pages, start == end ? start : joinFilled({start, end}, "–"));
    if (!fields.contains(key::pages))
        offer(fields, key::pages, record.take({"C7"}));

    for (const QString &number : record.takeAll({"SN"})) {
        if (const auto match = issn.match(number); match.hasMatch())
            addCslVariable(fields, "ISSN", match.captured(1) + u'-' + match.captured(2));
        else if (fields.text(key::type) == "report")
            addCslVariable(fields, "number", number);
        else
            offer(fields, key::isbn, number.section(u'\n', 0, 0).remove("(ISBN)"));
    }
}

void readIdentifiers(TaggedRecord &record, Fields &fields, const QString &database)
{
    offer(fields, key::doi, record.take({"DO"}));
    if (database == "Scopus")
        offer(fields, key::pmid, record.take({"C2"}));
    else if (database == "PubMed")
        offer(fields, key::pmid, record.take({"AN"}));
    for (const QString &line : record.takeAll({"UR"})) {
        const QString url = line.section(u'\n', 0, 0);
        if (const auto doi = doiInAddress(url))
            offer(fields, key::doi, *doi);
        else
            addCslVariable(fields, "URL", url.startsWith("//") ? "https:" + url : url);
    }
}

/// What the second to the fourth author tags mean depends on the type: the A4 of a conference paper
/// is a sponsor, and that of a report a department. Names that no reference prints are only kept.
void readPeople(TaggedRecord &record, Fields &fields, const QString &type)
{
    static const QStringList translated{"JOUR",  "EJOUR", "JFULL",  "MGZN", "INPR",
                                        "BOOK",  "EBOOK", "EDBOOK", "CHAP", "ECHAP",
                                        "ENCYC", "DICT",  "CLSWK"};
    const bool isBook = fields.text(key::type) == "book";
    fields.set(type == "EDBOOK" ? key::editors : key::authors,
               namesIn(record.takeAll({"AU", "A1"})));
    if (type == "RPRT" || (isBook && record.has("A3")))
        addCslVariable(fields, "collection-editor", toTypedText(namesIn(record.takeAll({"A2"}))));
    if (!fields.contains(key::editors) && type != "PAT" && type != "THES")
        fields.set(key::editors, namesIn(record.takeAll(isBook ? QStringList{"A2", "A3", "ED"}
                                                               : QStringList{"A2", "ED"})));
    if (translated.contains(type))
        fields.set(key::translators, namesIn(record.takeAll({"A4"})));
}

/// Exporters put a DOI, and people a status, into tags that are for anything.
void readSpareTags(TaggedRecord &record, Fields &fields)
{
    for (const auto &[tag, value] : record.takeLines({"M3", "M1", "L3", "N1", "KW"})) {
        const auto doi = Identifier::find(Identifier::Scheme::Doi, value);
        if (doi && tag != "KW" && !value.section(doi->value, 0, 0).trimmed().contains(u' '))
            offer(fields, key::doi, doi->value);
        offerStatusIn(fields, value);
        record.add(tag, value);
    }
}

EntryPtr entryFrom(TaggedRecord record)
{
    const auto text = [&](const QStringList &tags) { return readInlineHtml(record.take(tags)); };
    const QString type = record.take({"TY"}).toUpper();
    Fields fields = fromCslItem({cslTypeFor(type)});
    const bool isBook = fields.text(key::type) == "book";

    offer(fields, key::title,
          readTitle(record.take({"TI", "T1", isBook ? QString("BT") : QString("CT")})));
    if (isBook)
        offer(fields, key::series, text({"T2"}));
    offer(fields, key::venue, text({"JF", "T2", "JO", "BT"}));
    if (fields.text(key::type) == "conference" && !fields.contains(key::venue))
        offer(fields, key::venue, text({"C3"}));
    const RichText abbreviation = text({"J2", "JA", "JI", "J1"});
    if (fields.contains(key::venue))
        addCslVariable(fields, "container-title-short", abbreviation.toString());
    offer(fields, key::venue, abbreviation);
    offer(fields, key::series, text({"T3"}));
    offer(fields, key::publisher, text({"PB", "PU"}));
    offer(fields, key::place, text({"CY", "PP", "PI"}));
    readPeople(record, fields, type);
    fields.set(key::dates, datesIn(record));

    const QString database = record.take({"DB"});
    readNumbers(record, fields);
    readIdentifiers(record, fields, database);
    const QString workType = record.take({"M3"});
    offer(fields, key::status, type == "INPR" ? QString("in-press") : splitStatus(workType).first);
    if (fields.text(key::type) == "thesis" || fields.text(key::type) == "report")
        addCslVariable(fields, "genre", workType);
    else
        record.add("M3", workType);
    readSpareTags(record, fields);
    addCslVariable(fields, "language", record.take({"LA"}));
    record.add("DB", database);
    tidy(fields);
    return makeEntry(fields, "ris", database, record.rest());
}

} // namespace

bool recognises(const QString &text)
{
    static const QRegularExpression start(R"(^[ \t]*TY[ \x{a0}]{1,2}[-–—][ \x{a0}]*[A-Za-z])",
                                          QRegularExpression::MultilineOption);
    return text.contains(start);
}

Result<Warned<Profile>> read(const QString &text)
{
    static const QRegularExpression tagged(R"(^\x{feff}?\s*([A-Z][A-Z0-9]) {1,2}[-–—](?:\s|$))");
    QList<EntryPtr> entries;
    Warnings warnings;
    TaggedRecord record;
    qsizetype line = 0;
    qsizetype firstLine = 0;
    const auto close = [&]() -> Result<> {
        if (record.isEmpty())
            return {};
        return record.checkLimits(firstLine).and_then([&] {
            const EntryPtr entry = entryFrom(std::exchange(record, {}));
            if (entry->caption().isEmpty() && !entry->fields.contains(key::authors))
                warnings.append(
                    {Tr::tr("the record has neither a title nor an author, and is left out"),
                     QString::number(firstLine)});
            else
                entries.append(entry);
            return limits::checkEntryCount(entries.size());
        });
    };

    for (const QStringView view : QStringView(text).tokenize(u'\n')) {
        ++line;
        const QString content = view.toString().replace(QChar::Nbsp, u' ');
        const QRegularExpressionMatch match = tagged.match(content);
        const QString tag = match.captured(1);
        if (tag == "ER" || (tag == "TY" && record.has("TY"))) {
            if (const auto closed = close(); !closed)
                return std::unexpected(closed.error());
        }
        if (record.isEmpty())
            firstLine = line;
        if (tag.isEmpty() && !isBlank(content))
            record.extend(content, u'\n');
        else if (!tag.isEmpty() && tag != "ER")
            record.add(tag, content.sliced(match.capturedEnd()));
    }
    if (!record.isEmpty())
        warnings.append({Tr::tr("the last record has no end marker, so the file may be incomplete"),
                         QString::number(firstLine)});
    return close().and_then([&] { return makeProfile(entries, warnings); });
}

} // namespace cursus::ris

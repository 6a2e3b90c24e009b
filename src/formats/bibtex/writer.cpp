#include "formats/bibtex/writer.h"

#include "base/plain_text.h"
#include "formats/bibliography/citation_keys.h"
#include "formats/bibliography/source_dates.h"
#include "formats/bibtex/braces.h"
#include "formats/bibtex/latex_fallbacks.h"
#include "formats/bibtex/latex_reader.h"
#include "formats/bibtex/latex_writer.h"
#include "formats/bibtex/mapping.h"
#include "formats/bibtex/name_annotations.h"
#include "record/identifier.h"
#include "record/publication/csl_item.h"
#include "record/publication/standing.h"

#include <QRegularExpression>

#include <algorithm>

namespace cursus::bibtex {

namespace {

bool hasBalancedBraces(const QString &latex)
{
    qsizetype depth = 0;
    for (const QChar character : latex) {
        depth += depthChangeOf(character);
        if (depth < 0)
            return false;
    }
    return depth == 0;
}

QString verbatim(QString text)
{
    return text.replace(u'{', "%7B").replace(u'}', "%7D").replace(u'\\', "%5C").simplified();
}

QString edtfOf(const CslDate::Parts &parts)
{
    using bibliography::edtfSpring;
    const auto [year, month, day] = parts;
    QString text = year == 0 ? QString() : QString::asprintf(year < 0 ? "%05d" : "%04d", year);
    if (month > 0)
        text += QString::asprintf(
            "-%02d", month >= CslDate::spring ? month - CslDate::spring + edtfSpring : month);
    return day > 0 ? text + QString::asprintf("-%02d", day) : text;
}

QString venueFieldFor(const QString &entryType)
{
    if (entryType == "article" || entryType == "book")
        return "journal";
    if (entryType.startsWith("in"))
        return "booktitle";
    return "howpublished";
}

QString publisherFieldFor(const QString &entryType)
{
    if (entryType.endsWith("thesis"))
        return "school";
    if (entryType == "techreport")
        return "institution";
    return "publisher";
}

/// What stands between a status and its venue, as in "Submitted to Nature".
QString prepositionAfter(const QString &status)
{
    if (status == "Submitted")
        return " to ";
    if (status == "Under review")
        return " at ";
    return " for ";
}

class EntryWriter
{
public:
    explicit EntryWriter(const Entry &entry)
        : m_entry(entry)
        , m_fields(entry.fields)
        , m_item(toCslItem(entry.fields))
        , m_isUnaccepted(m_item.type == "manuscript"
                         && standingOf(m_fields) == Standing::Unaccepted)
    {
    }

    QString write(const QString &key);

private:
    /// Does nothing for an empty value, or a field that is there.
    void add(const QString &name, const QString &latex, bool isBare = false);
    QString entryType() const;
    void addContainer(const QString &type);
    void addDate();
    void addNote();
    void addIdentifiers();
    void addSubtype();
    void addKept();

    const Entry &m_entry;
    const Fields &m_fields;
    CslItem m_item;
    bool m_isUnaccepted;
    QStringList m_names;
    QString m_lines;
};

void EntryWriter::add(const QString &name, const QString &latex, bool isBare)
{
    if (isBlank(latex) || m_names.contains(name))
        return;
    m_names.append(name);
    m_lines += "  " + name + " = " + (isBare ? latex : u'{' + latex + u'}') + ",\n";
}

QString EntryWriter::entryType() const
{
    const QString genre = m_item.text("genre");
    if (m_item.type == "thesis"
        && (genre.contains("master", Qt::CaseInsensitive) || genre.contains("MSc")))
        return "mastersthesis";
    // A reader would call it an "Unpublished manuscript", which its owner does not.
    if (m_item.type == "manuscript" && genre.isEmpty() && !m_fields.contains(key::status))
        return "misc";
    const auto known = std::ranges::find(entryTypes(), m_item.type, &NamePairs::value_type::second);
    if (known != entryTypes().end())
        return known->first;
    return m_item.type.startsWith("article-") ? QString("article") : QString("misc");
}

void EntryWriter::addContainer(const QString &type)
{
    const QString venue = venueFieldFor(type);
    add(venue, toLatex(m_item.texts.value("container-title")));
    if (const QString event = toLatex(m_item.texts.value("event-title")); !event.isEmpty())
        add(venue, m_fields.contains(key::venue) ? event : event + repeatedEventMark);
    add(publisherFieldFor(type), toLatex(m_item.texts.value("publisher")));
    for (const QString &variable : QStringList{"issue", "collection-number", "number"}) {
        if (!m_item.text(variable).startsWith("arXiv:"))
            add("number", toLatex(m_item.texts.value(variable)));
    }
    add("pages", toLatex(m_item.texts.value("page")).replace(u'–', "--"));
    add("type", toLatex(cslVariableOf(m_fields, "genre")));
}

void EntryWriter::addDate()
{
    const CslDate date = m_item.dates.value("issued");
    const auto [year, month, day] = date.from;
    // The style alpha would cut a character in two for its label.
    const bool isAscii = date.literal.toUtf8().size() == date.literal.size();
    add(isAscii ? QString("year") : QString("date"),
        year == 0 ? toLatex(date.literal) : QString::number(year));
    add("month", monthNames().value(month - 1), true);
    if (const DateRange range = m_fields[key::dates].value(0); range.end && !range.start)
        add("date", u'/' + edtfOf(date.from));
    if (day > 0 || month >= CslDate::spring || date.to || date.circa || year < 0)
        add("date", edtfOf(date.from) + (date.circa ? QString("~") : QString())
                        + (date.to ? u'/' + edtfOf(*date.to) : QString()));
}

/// Classic styles know no `pubstate`, so the status leads the note.
void EntryWriter::addNote()
{
    const QString note = toLatex(m_fields.richText(key::note));
    if (!m_item.texts.contains("status") || !m_fields.contains(key::status))
        return add("note", note);
    const QString words = m_item.text("status");
    const QString status = words.first(1).toUpper() + words.sliced(1);
    const QString venue = m_isUnaccepted ? m_fields.text(key::venue) : QString();
    add("note", toLatex(joinFilled({status, venue}, prepositionAfter(status))));
    add("addendum", note);
}

void EntryWriter::addIdentifiers()
{
    add("doi", verbatim(m_item.text("DOI")));
    if (const auto arxiv = Identifier::find(Identifier::Scheme::Arxiv, m_fields.text(key::arxiv))) {
        add("eprint", arxiv->value);
        add("archiveprefix", "arXiv");
    }
    add("url", verbatim(m_item.text("URL")));
    for (const Link &link : m_fields[key::links]) {
        const QString name = link.label.toLower();
        add(std::ranges::contains(linkFields(), name, &NamePairs::value_type::first)
                ? name
                : QString("url"),
            verbatim(link.url));
    }
    if (m_item.dates.contains("accessed"))
        add("urldate", edtfOf(m_item.dates.value("accessed").from));
}

/// For a type that the entry's type and fields do not tell.
void EntryWriter::addSubtype()
{
    static const QStringList finerTypes{"workshop", "poster", "review", "translation"};
    const QString ownType = m_fields.text(key::type);
    if (m_item.type == "article-newspaper" || m_item.type == "article-magazine")
        add("entrysubtype", m_item.type.section(u'-', 1));
    else if (finerTypes.contains(ownType) || (ownType == "preprint" && !m_names.contains("eprint")))
        add("entrysubtype", ownType);
    else if (cslSubtypes().contains(m_item.type))
        add("entrysubtype", m_item.type);
}

void EntryWriter::addKept()
{
    static const QRegularExpression fit(R"(^[a-z][\w+:-]*$)");
    static const QStringList printed =
        QString("address booktitle chapter edition howpublished institution journal key month note "
                "number organization pages publisher school series title type volume year")
            .split(u' ');
    const QJsonObject kept =
        m_entry.origin.source == formatName ? m_entry.origin.kept : QJsonObject();
    for (const QString &name : kept.keys()) {
        const QString latex = kept.value(name).toString().simplified();
        // The file that these came from may have had commands of its own, or never been compiled.
        if (printed.contains(name))
            add(name, toLatex(LatexReader().read(latex)));
        else if (name.contains(fit))
            add(name, hasBalancedBraces(latex) ? latex : toLatex(latex));
    }
}

QString EntryWriter::write(const QString &key)
{
    const QString type = entryType();
    for (const auto &[variable, names] : m_item.names.asKeyValueRange()) {
        if (variable == "author" || variable == "editor" || variable == "translator") {
            add(variable, namesToLatex(names));
            add(variable + "+an", annotationsOf(names));
        }
    }
    add("title", titleToLatex(m_fields.richText(key::title)));
    addContainer(type);
    addDate();
    QStringList written{"pages"};
    for (const auto &[name, field] : textFields()) {
        if (!written.contains(field) && !(m_isUnaccepted && field == "volume"))
            add(name, toLatex(m_fields.richText(field)));
        written.append(field);
    }
    for (const auto &[name, variable] : variableFields()) {
        if (!written.contains(variable))
            add(name, toLatex(cslVariableOf(m_fields, variable)));
        written.append(variable);
    }
    addIdentifiers();
    addNote();
    addSubtype();
    addKept();
    return u'@' + type + u'{' + key + ",\n" + m_lines + "}\n";
}

} // namespace

QByteArray write(const QList<EntryPtr> &publications)
{
    const QStringList keys = bibliography::citationKeysFor(publications);
    QStringList entries;
    for (qsizetype i = 0; i < publications.size(); ++i)
        entries.append(EntryWriter(*publications[i]).write(keys[i]));
    const QString text = entries.join(u'\n');
    return QString(preambleFor(text) + text).toUtf8();
}

} // namespace cursus::bibtex

#include "formats/bibtex/reader.h"

#include "base/all_cores.h"
#include "base/limits.h"
#include "base/plain_text.h"
#include "base/tr.h"
#include "formats/bibliography/record.h"
#include "formats/bibliography/source_dates.h"
#include "formats/bibliography/status_words.h"
#include "formats/bibtex/cross_references.h"
#include "formats/bibtex/mapping.h"
#include "formats/bibtex/name_annotations.h"
#include "formats/bibtex/name_parser.h"
#include "record/identifier.h"
#include "record/publication/csl_item.h"
#include "record/publication/standing.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cursus::bibtex {

namespace {

using namespace bibliography;

/// Takes from a raw entry the fields that it understands, and keeps the rest.
class EntryReader
{
public:
    EntryReader(const RawEntry &entry, LatexReader &latex)
        : m_entry(entry)
        , m_latex(latex)
    {
    }

    EntryPtr read();

private:
    QString takeRaw(const QString &name) { return m_entry.fields.take(name); }
    /// The first of these fields that is filled.
    RichText take(const QStringList &names);
    QString takePlain(const QStringList &names) { return take(names).toString(); }
    /// "Title: Subtitle", of the fields that begin with `prefix`.
    RichText takeTitle(const QString &prefix);
    bool isOfType(const QStringList &types) const
    {
        return types.contains(m_fields.text(key::type));
    }

    Names takeNames(const QString &name);
    Links takeLinksInNote();

    void readType();
    void readNames();
    /// The title, and the journal or the book that the work is in.
    void readTitles();
    void readHowPublished();
    void readPublisher();
    void readNumber();
    void readDates();
    void readIdentifiers();
    void readNote();
    void readStatus();

    RawEntry m_entry;
    LatexReader &m_latex;
    Fields m_fields;
};

RichText EntryReader::take(const QStringList &names)
{
    for (const QString &name : names) {
        const QString raw = takeRaw(name);
        if (const RichText text = raw.isEmpty() ? RichText() : m_latex.read(raw); !text.isBlank())
            return text;
    }
    return {};
}

RichText EntryReader::takeTitle(const QString &prefix)
{
    const RichText title = take({prefix + "title"});
    const bool endsInSign =
        !title.isBlank() && QStringView(u":?!.").contains(title.toString().back());
    return RichText::join(
        {RichText::join({title, take({prefix + "subtitle"})}, endsInSign ? u" "_s : u": "_s),
         take({prefix + "titleaddon"})},
        ". ");
}

Names EntryReader::takeNames(const QString &name)
{
    const QString field = takeRaw(name);
    return field.isEmpty() ? Names()
                           : withAnnotationsRead(bibtex::readNames(field, m_latex),
                                                 m_entry.fields.value(name + "+an"));
}

void EntryReader::readType()
{
    static const QHash<QString, QString> genres{{"phdthesis", "PhD thesis"},
                                                {"mastersthesis", "Master’s thesis"},
                                                {"masterthesis", "Master’s thesis"},
                                                {"bachelorsthesis", "Bachelor’s thesis"},
                                                {"bachelorthesis", "Bachelor’s thesis"},
                                                {"bathesis", "Bachelor’s thesis"},
                                                {"candthesis", "Candidate’s thesis"},
                                                {"mathesis", "Master’s thesis"},
                                                {"techreport", "Technical report"},
                                                {"manual", "Manual"},
                                                {"resreport", "Research report"},
                                                {"patent", "Patent"},
                                                {"patentde", "German patent"},
                                                {"patenteu", "European patent"},
                                                {"patentfr", "French patent"},
                                                {"patentuk", "British patent"},
                                                {"patentus", "US patent"},
                                                {"patreq", "Patent application"},
                                                {"patreqde", "German patent application"},
                                                {"patreqeu", "European patent application"},
                                                {"patreqfr", "French patent application"},
                                                {"patrequk", "British patent application"},
                                                {"patrequs", "US patent application"}};
    const auto known = std::ranges::find(entryTypes(), m_entry.type, &NamePairs::value_type::first);
    const QString subtype = m_entry.fields.value(u"entrysubtype"_s).toLower();
    const bool isPress =
        m_entry.type == u"article" && (subtype == u"newspaper" || subtype == u"magazine");
    QString cslType;
    if (isPress)
        cslType = "article-" + subtype;
    else if (known != entryTypes().end())
        cslType = known->second;
    m_fields = fromCslItem({cslType});
    const bool isOwnType =
        std::ranges::contains(publicationKind().field(key::type)->choices, subtype, &Choice::key);
    if (isOwnType) {
        m_fields = {};
        m_fields.set(key::type, subtype);
    }
    if (cslSubtypes().contains(subtype))
        m_fields = fromCslItem({subtype});
    if (isOwnType || isPress || cslSubtypes().contains(subtype))
        takeRaw("entrysubtype");

    // Web of Science puts its own classes there, and BibTeX a chapter's word.
    if (!isOfType({"article", "conference", "chapter", "book"})) {
        const QString genre = takePlain({"type"});
        addCslVariable(m_fields, "genre",
                       genre.isEmpty() && m_entry.type != u"techreport" && m_entry.type != u"patent"
                           ? genres.value(m_entry.type)
                           : genres.value(genre, genre));
    }
}

void EntryReader::readNames()
{
    Names authors = takeNames(u"author"_s);
    if (QString group = takePlain({"collaboration"}); !group.isEmpty()) {
        const auto namesGroup = [&](const PersonName &name) {
            return name.toString().contains(group, Qt::CaseInsensitive);
        };
        if (!group.contains(u"Collaboration"_s, Qt::CaseInsensitive))
            group += " Collaboration";
        if (authors.isEmpty())
            authors.append({.literal = group});
        else if (std::ranges::none_of(authors, namesGroup))
            offer(m_fields, key::note, group);
    }
    m_fields.set(key::authors, authors);
    m_fields.set(key::editors, takeNames(u"editor"_s));
    m_fields.set(key::translators, takeNames(u"translator"_s));
}

void EntryReader::readTitles()
{
    for (const QString &name : QStringList{"howpublished", "booktitle", "journal"}) {
        if (m_entry.fields.value(name) == m_entry.fields.value(u"eventtitle"_s) + repeatedEventMark)
            takeRaw(name);
    }
    RichText title = takeTitle({});
    const RichText whole = takeTitle(u"main"_s);
    if (isOfType({"book"}))
        title = RichText::join({whole, title.isBlank() ? takeTitle(u"book"_s) : title}, ": ");
    // In classic BibTeX, the title of an @inbook is the book's.
    static const QRegularExpression chapterTitle(R"(\p{L}{2}.* \p{L}{2}|^\p{Lu}\p{Ll}{6})");
    if (m_entry.type == u"inbook" && !m_entry.fields.contains(u"booktitle"_s)
        && m_entry.fields.value(u"chapter"_s).left(200).contains(chapterTitle)) {
        offer(m_fields, key::venue, title);
        title = take({"chapter"});
    }
    offer(m_fields, key::title, title);
    offer(m_fields, key::venue, RichText::join({take({"journal"}), takeTitle(u"journal"_s)}, ": "));
    if (!isOfType({"book"})) {
        const RichText book = m_fields.contains(key::venue) ? RichText() : takeTitle(u"book"_s);
        offer(m_fields, key::venue, RichText::join({whole, book}, ": "));
    }
}

/// People put an address, a venue or a publisher there.
void EntryReader::readHowPublished()
{
    if (isOfType({"book"}))
        return;
    const QString manner = m_entry.fields.value(u"howpublished"_s);
    if (manner.contains(u"\\url"_s) || manner.startsWith(u"http"_s)) {
        addCslVariable(m_fields, "URL", readVerbatim(takeRaw("howpublished")));
    } else if (!m_fields.contains(key::venue)) {
        const bool hasPublisher = m_entry.fields.contains(u"publisher"_s)
                                  || m_entry.fields.contains(u"institution"_s)
                                  || m_entry.fields.contains(u"school"_s);
        offer(m_fields, isOfType({"", "poster"}) || hasPublisher ? key::venue : key::publisher,
              take({"howpublished"}));
    }
}

void EntryReader::readPublisher()
{
    // ACM's location is the conference's, and its address the publisher's.
    if (m_entry.fields.contains(u"address"_s) && isOfType({"conference", "workshop"}))
        addCslVariable(m_fields, "event-place", takePlain({"location"}));
    offer(m_fields, key::publisher, take({"school", "institution"}));
    if (!m_fields.contains(key::publisher))
        offer(m_fields, key::publisher, take({"publisher", "organization"}));
}

void EntryReader::readNumber()
{
    if (isOfType({"article", "review", "conference", "workshop", "translation"}))
        offer(m_fields, key::issue, take({"number", "issue"}));
    else
        addCslVariable(m_fields,
                       isOfType({"book", "chapter"}) ? u"collection-number"_s : u"number"_s,
                       takePlain({"number"}));
}

void EntryReader::readDates()
{
    const QString date = takeRaw("date").remove(u'{').remove(u'}').trimmed();
    const QString year = takePlain({"year"});
    const QString month = takePlain({"month"});
    m_fields.set(key::dates, date.isEmpty()
                                 ? datesFromParts(year, month + u' ' + takePlain({"day"}))
                                 : datesFromEdtf(date));
    offerStatusIn(m_fields, month);
    if (const QString seen = readVerbatim(takeRaw("urldate")); !seen.isEmpty())
        addCslVariable(m_fields, "accessed", seen.left(10));
}

void EntryReader::readStatus()
{
    // A pending patent is no manuscript under review.
    if (m_entry.type == u"patent")
        return offer(m_fields, key::note, take({"pubstate"}));
    for (const QString &name : QStringList{"pubstate", "status", "state", "publicationstatus"}) {
        if (m_entry.fields.contains(name)
            && offerDeclaredStatus(m_fields, LatexReader().plain(m_entry.fields.value(name))))
            takeRaw(name);
    }
    for (const QString &name :
         QStringList{"keywords", "keyword", "type", "entrysubtype", "howpublished", "annote",
                     "annotation", "comment", "groups", "tags"})
        offerStatusIn(m_fields, m_entry.fields.value(name));
}

void EntryReader::readIdentifiers()
{
    offer(m_fields, key::doi, readVerbatim(takeRaw("doi")));
    addCslVariable(m_fields, "URL", readVerbatim(takeRaw("url").trimmed().section(" http", 0, 0)));

    const QString archive =
        (m_entry.fields.value(u"eprinttype"_s) + m_entry.fields.value(u"archiveprefix"_s))
            .toLower();
    for (const QString &name : QStringList{"eprint", "arxiv", "arxivid"}) {
        const QString id = readVerbatim(m_entry.fields.value(name));
        const bool isPubmed = name == u"eprint" && archive.contains(u"pubmed"_s);
        if (const auto found = Identifier::find(
                isPubmed ? Identifier::Scheme::Pmid : Identifier::Scheme::Arxiv, id)) {
            offer(m_fields, found->fieldKey(), found->value);
            for (const QString &used : QStringList{name, "eprinttype", "archiveprefix"})
                takeRaw(used);
        }
    }

    Links links;
    for (const auto &[name, label] : linkFields()) {
        if (m_entry.fields.value(name).startsWith(u"http"_s))
            links.append({label, readVerbatim(takeRaw(name))});
    }
    m_fields.set(key::links, links + takeLinksInNote());
}

/// A note of nothing but links is used up. Any other still prints with the links' words.
Links EntryReader::takeLinksInNote()
{
    static const QRegularExpression href(
        R"(\\href\s*\{(https?:[^{}]+)\}\s*\{((?:[^{}]++|\{[^{}]*+\})*+)\})");
    static const QRegularExpression word(R"(\w)");
    const QString note = m_entry.fields.value(u"note"_s);
    Links links;
    for (const QRegularExpressionMatch &match : href.globalMatch(note))
        links.append({m_latex.plain(match.captured(2)), readVerbatim(match.captured(1))});
    if (!links.isEmpty() && !QString(note).remove(href).contains(word))
        takeRaw(u"note"_s);
    return links;
}

void EntryReader::readNote()
{
    // These are an exporter's remarks, not the author's, and stay unprinted.
    static const QRegularExpression bookkeeping(
        R"(^(?:cited by|export date|publisher:|place:|number:|issn:|isbn:|pmid:|pmcid:|arxiv:)"
        R"(|\\?_eprint:|event-place:|conference name:|type:|version number:|\d+$)"
        // PubMed's language or type of publication, on a line of its own.
        R"(|[\s\S]*\n\s*(?:eng|Journal Article)\s*\n))",
        QRegularExpression::CaseInsensitiveOption);
    const QString note = m_entry.fields.value(u"note"_s).trimmed();
    if (note.startsWith(u"arxiv"_s, Qt::CaseInsensitive)) {
        if (const auto arxiv = Identifier::find(Identifier::Scheme::Arxiv, note))
            offer(m_fields, key::arxiv, arxiv->value);
    }
    const RichText printed = note.contains(bookkeeping) ? RichText() : take({"note"});
    m_fields.set(key::note, RichText::join({printed, m_fields[key::note]}, ". "));
}

EntryPtr EntryReader::read()
{
    readType();
    readNames();
    readTitles();
    readHowPublished();
    readPublisher();
    readNumber();
    readDates();
    readIdentifiers();
    for (const auto &[name, key] : textFields()) {
        if (!m_fields.contains(key))
            offer(m_fields, key, take({name}));
    }
    for (const auto &[name, variable] : variableFields()) {
        if (m_entry.fields.contains(name) && cslVariableOf(m_fields, variable).isEmpty())
            addCslVariable(m_fields, variable, takePlain({name}));
    }
    readNote();
    readStatus();
    // A note may be a status with its venue, which an addendum must not become part of.
    const RichText addendum = take({"addendum"});
    const bool hasNote = m_fields.contains(key::note);
    offer(m_fields, key::note, addendum);
    tidy(m_fields);
    if (hasNote) {
        offerStatusIn(m_fields, addendum.toString());
        m_fields.set(key::note, RichText::join({m_fields[key::note], addendum}, ". "));
    }

    // An entry that names no work is known by its note or its key.
    if (Entry{.kind = &publicationKind(), .fields = m_fields}.caption().isEmpty()
        && !m_fields.contains(key::authors)) {
        offer(m_fields, key::title, m_fields[key::note]);
        offer(m_fields, key::title, m_entry.key);
        m_fields.remove(key::note);
        m_fields.set(key::needsReview, true);
    }

    QJsonObject kept;
    for (const auto &[name, raw] : m_entry.fields.asKeyValueRange()) {
        if (!isBlank(raw))
            kept.insert(name, raw.simplified());
    }
    return makeEntry(m_fields, formatName, m_entry.key, kept);
}

/// BibLaTeX prints a set as its members, one after the other.
void titleSets(QList<RawEntry> &entries)
{
    constexpr qsizetype longestTitle = 1000;
    QHash<QString, QString> titles;
    for (const RawEntry &entry : std::as_const(entries))
        titles.insert(entry.key, entry.fields.value(u"title"_s));
    for (RawEntry &entry : entries) {
        if (entry.type != u"set" || entry.fields.contains(u"title"_s))
            continue;
        QStringList members;
        for (const QString &key :
             entry.fields.value(u"entryset"_s).left(longestTitle).split(u',')) {
            if (const QString title = titles.value(key.trimmed()); title.size() <= longestTitle)
                members.append(title);
        }
        entry.fields.insert(u"title"_s, joinFilled(members, "; "));
    }
}

using ReadEntry = Result<Warned<EntryPtr>>;

ReadEntry readEntry(const RawEntry &raw, LatexReader &latex)
{
    Warned<EntryPtr> entry{EntryReader(raw, latex).read()};
    if (const auto problem = latex.failure())
        return failure(problem->cause, QString::number(raw.line));
    if (const QStringList unknown = latex.takeUnknownCommands(); !unknown.isEmpty())
        entry.warnings.append({unknownCommandsWarning(unknown), QString::number(raw.line)});
    return entry;
}

QList<ReadEntry> readEntries(const QList<RawEntry> &raws, const QString &preamble)
{
    LatexReader latex(preamble);
    if (latex.macros().isEmpty()) {
        return mappedOnAllCores(raws, [](const RawEntry &raw) {
            LatexReader own;
            return readEntry(raw, own);
        });
    }
    // A preamble's commands expand against one limit for the whole file, so they are read in turn.
    QList<ReadEntry> entries;
    for (const RawEntry &raw : raws)
        entries.append(readEntry(raw, latex));
    return entries;
}

} // namespace

bool recognises(const QString &text)
{
    static const QRegularExpression entry(
        R"((?<!\w)@[ \t]*+[A-Za-z]++\s*+(?:\{[^{}()@]{0,300}?[,=]|\([^{}()@]{0,300}?=))");
    return text.contains(entry);
}

Result<Warned<Profile>> read(const QString &text)
{
    auto file = parse(text);
    if (const auto resolved = file.and_then(resolveCrossReferences); !resolved)
        return std::unexpected(resolved.error());
    titleSets(file->entries);

    QList<EntryPtr> entries;
    for (const ReadEntry &entry : readEntries(file->entries, file->preamble)) {
        if (!entry)
            return std::unexpected(entry.error());
        entries.append(entry->value);
        file->warnings += entry->warnings;
    }
    return makeProfile(entries, file->warnings);
}

} // namespace cursus::bibtex

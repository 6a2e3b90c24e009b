#include "formats/orcid/works.h"

#include "base/plain_text.h"
#include "formats/bibliography/inline_html.h"
#include "formats/bibliography/record.h"
#include "formats/bibtex/reader.h"
#include "record/identifier.h"

namespace cursus::orcid {

namespace {

using Scheme = Identifier::Scheme;

/// The kind and the type for one of ORCID's types of work.
std::pair<KindId, QString> classOf(const QString &type)
{
    static const QStringList talks{"lecture-speech", "conference-presentation", "public-speech"};
    static const QHash<QString, QString> types{{"journal-article", "article"},
                                               {"magazine-article", "article"},
                                               {"newspaper-article", "article"},
                                               {"newsletter-article", "article"},
                                               {"conference-paper", "conference"},
                                               {"conference-abstract", "conference"},
                                               {"conference-output", "conference"},
                                               {"conference-poster", "poster"},
                                               {"conference-proceedings", "edited-volume"},
                                               {"book", "book"},
                                               {"edited-book", "edited-volume"},
                                               {"journal-issue", "edited-volume"},
                                               {"book-chapter", "chapter"},
                                               {"encyclopedia-entry", "chapter"},
                                               {"dictionary-entry", "chapter"},
                                               {"book-review", "review"},
                                               {"review", "review"},
                                               {"translation", "translation"},
                                               {"preprint", "preprint"},
                                               {"working-paper", "preprint"},
                                               {"dissertation", "thesis"},
                                               {"dissertation-thesis", "thesis"},
                                               {"report", "report"},
                                               {"manual", "report"},
                                               {"data-set", "dataset"},
                                               {"software", "software"}};
    if (talks.contains(type))
        return {KindId::Talk, {}};
    if (type == "supervised-student-publication")
        return {KindId::Advising, {}};
    return {type == "patent" ? KindId::Patent : KindId::Publication, types.value(type)};
}

RichText titleOf(const Tree &work)
{
    const RichText title = bibliography::readTitle(work["title"]["title"].value());
    const RichText subtitle = bibliography::readTitle(work["title"]["subtitle"].value());
    // Some sources give the journal as the subtitle, or repeat the end of the title.
    const QString form = matchForm(subtitle.toString());
    const bool isNew = form != matchForm(work["journal-title"].value())
                       && !matchForm(title.toString()).contains(form);
    static const QStringList standAlone{"book",   "edited-volume", "thesis",
                                        "report", "dataset",       "software"};
    const auto [kind, type] = classOf(keywordOf(work["type"]));
    const bool lacksJournal =
        !work.has("journal-title") && kind == KindId::Publication && !standAlone.contains(type);
    return isNew && !lacksJournal ? RichText::join({title, subtitle}, ": ") : title;
}

Fields embeddedBibtex(const Tree &work)
{
    const QString text = work["citation"]["citation-value"].value();
    const auto read = bibtex::recognises(text) ? bibtex::read(text) : failure({});
    return read ? read->value.entries.first()->fields : Fields();
}

/// A name that stands twice may be two people, or one source's slip.
qsizetype countDistinct(const Names &names)
{
    QStringList written;
    for (const PersonName &name : names)
        written.append(name.toString());
    return names.size() - written.removeDuplicates();
}

Fields publicationFrom(const Tree &work)
{
    // ORCID's names for these are also the keys of their fields.
    static const QHash<QString, Scheme> schemes{
        {"doi", Scheme::Doi}, {"arxiv", Scheme::Arxiv}, {"pmid", Scheme::Pmid}};
    EntryBuilder entry(publicationKind());
    entry.set(key::type, classOf(keywordOf(work["type"])).second);
    entry.add(key::title, titleOf(work));
    entry.add(key::venue, bibliography::readInlineHtml(work["journal-title"].value()).toString());
    entry.add(key::dates, isoDateOf(work["publication-date"]));
    entry.set(key::authors, contributorsOf(work));
    entry.set(key::editors, contributorsOf(work, "editor"));
    entry.set(key::translators, contributorsOf(work, "chair-or-translator"));
    for (const auto &[type, value] : ownIdsOf(work)) {
        if (schemes.contains(type) && entry.isFree(type)) {
            if (const auto id = Identifier::find(schemes.value(type), value))
                entry.add(type, id->value);
        } else if (type == "isbn" && entry.isFree(key::isbn)) {
            entry.add(key::isbn, value);
        }
    }

    // The citation has parts that ORCID has no field for, and often more of the authors.
    Fields fields = entry.fields();
    const Fields cited = embeddedBibtex(work);
    for (const auto &[key, value] : cited.items()) {
        if (!fields.contains(key)
            || cited.get<Names>(key).size() > countDistinct(fields.get<Names>(key)))
            fields.set(key, value);
    }
    return fields;
}

/// ORCID does not say which of the contributors is the student.
EntryBuilder adviseeFrom(const Tree &work)
{
    EntryBuilder entry(kindOf(KindId::Advising));
    entry.add(key::topic, titleOf(work));
    entry.add(key::dates, isoDateOf(work["publication-date"]));
    entry.keep("contributors", toPlainText(contributorsOf(work)));
    entry.set(key::needsReview, true);
    return entry;
}

EntryBuilder otherWorkFrom(const Kind &kind, const Tree &work)
{
    if (kind.id == KindId::Advising)
        return adviseeFrom(work);
    const bool isTalk = kind.id == KindId::Talk;
    EntryBuilder entry(kind);
    entry.add(key::title, titleOf(work));
    entry.add(isTalk ? key::event : key::office, work["journal-title"].value());
    entry.add(isTalk ? key::dates : key::granted, isoDateOf(work["publication-date"]));
    entry.set(isTalk ? key::speakers : key::inventors, contributorsOf(work));
    for (const auto &[type, value] : ownIdsOf(work)) {
        if (type == "pat" && entry.isFree(key::number))
            entry.add(key::number, value);
        else if (const auto doi = Identifier::find(Scheme::Doi, value); doi && type == "doi")
            entry.addLink({.url = doi->url()});
    }
    return entry;
}

} // namespace

Names contributorsOf(const Tree &item, const QString &role)
{
    static const QStringList apart{"editor", "chair-or-translator"};
    Names names;
    // A person stands once for each role, but two people of one name can have the same role.
    QHash<std::pair<QString, QString>, int> inRole;
    QHash<QString, int> taken;
    for (const Tree &contributor : item["contributors"].all("contributor")) {
        const QString own = keywordOf(contributor["contributor-attributes"]["contributor-role"]);
        const QString name = contributor["credit-name"].value();
        const QString id = contributor["contributor-orcid"]["path"].value();
        if (name.isEmpty() || (role.isEmpty() ? apart.contains(own) : own != role))
            continue;
        const int namesakes = id.isEmpty() ? ++inRole[{name, own}] : 1;
        if (namesakes > taken.value(name + id)) {
            taken.insert(name + id, namesakes);
            names.append(bibliography::nameFromText(name));
        }
    }
    return names;
}

EntryBuilder readWork(const QList<Tree> &versions)
{
    const Tree &first = versions.first();
    const KindId kind = classOf(keywordOf(first["type"])).first;
    Fields fields;
    for (const Tree &version : versions) {
        const Fields more = publicationFrom(version);
        for (const auto &[key, value] : more.items()) {
            if (!fields.contains(key))
                fields.set(key, value);
        }
    }

    EntryBuilder entry = kind == KindId::Publication ? EntryBuilder(publicationKind(), fields)
                                                     : otherWorkFrom(kindOf(kind), first);
    const QString url = first["url"].value();
    if (identifiersOf(entry.fields()).isEmpty())
        entry.add(key::links, url);
    else
        entry.keep("url", url);
    entry.keep("subtitle", first["title"]["subtitle"].value());
    entry.keep("translated-title", first["title"]["translated-title"].value());
    keepRest(entry, first, {"title", "journal-title", "publication-date", "contributors", "url"});
    return entry;
}

} // namespace cursus::orcid

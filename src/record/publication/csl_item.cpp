#include "record/publication/csl_item.h"

#include "base/plain_text.h"
#include "base/word_tables.h"
#include "record/identifier.h"
#include "record/publication/standing.h"
#include "record/values/typed_dates.h"
#include "record/values/typed_names.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cursus {

namespace {

using Pairs = QList<std::pair<QString, QString>>;

/// The field, and the variable that it is.
const Pairs &textFields()
{
    static const Pairs pairs{{key::title, "title"},
                             {key::original, "reviewed-title"},
                             {key::venue, "container-title"},
                             {key::volume, "volume"},
                             {key::issue, "issue"},
                             {key::pages, "page"},
                             {key::publisher, "publisher"},
                             {key::place, "publisher-place"},
                             {key::series, "collection-title"},
                             {key::edition, "edition"},
                             {key::isbn, "ISBN"},
                             {key::doi, "DOI"},
                             {key::pmid, "PMID"}};
    return pairs;
}

const Pairs &nameFields()
{
    static const Pairs pairs{
        {key::authors, "author"}, {key::editors, "editor"}, {key::translators, "translator"}};
    return pairs;
}

/// Our type and CSL's. In either direction the first pair that fits counts.
const Pairs &types()
{
    static const Pairs pairs{{"article", "article-journal"},
                             {"conference", "paper-conference"},
                             {"workshop", "paper-conference"},
                             {"book", "book"},
                             {"edited-volume", "book"},
                             {"chapter", "chapter"},
                             {"review", "review"},
                             {"translation", "book"},
                             {"preprint", "article"},
                             {"thesis", "thesis"},
                             {"report", "report"},
                             {"dataset", "dataset"},
                             {"software", "software"},
                             {"", "speech"},
                             {"poster", "speech"},
                             {"article", "article-magazine"},
                             {"article", "article-newspaper"},
                             {"chapter", "entry-encyclopedia"},
                             {"chapter", "entry-dictionary"},
                             {"review", "review-book"}};
    return pairs;
}

QString ownTypeFor(const QString &cslType)
{
    const auto found = std::ranges::find(types(), cslType, &Pairs::value_type::second);
    return found == types().end() ? QString() : found->first;
}

QString cslTypeOf(const Fields &publication)
{
    const QString own = publication.text(key::type);
    // A source's finer type holds until the user chooses another of ours.
    if (const QString finer = cslVariableOf(publication, "type");
        !finer.isEmpty() && ownTypeFor(finer) == own)
        return finer;
    const bool hasVenue = publication.contains(key::venue) || publication.contains(key::venueShort);
    if (own == u"review" || (own == u"translation" && hasVenue))
        return "article-journal";
    const auto found = std::ranges::find(types(), own, &Pairs::value_type::first);
    if (found != types().end() && !own.isEmpty())
        return found->second;
    return hasVenue ? u"article-journal"_s : u"document"_s;
}

void addVariables(CslItem &item, const Details &variables)
{
    for (const auto &[name, value] : variables) {
        const CslVariable kind = cslVariableNamed(name);
        if (kind == CslVariable::Text && !isBlank(value) && !item.texts.contains(name))
            item.texts.insert(name, value);
        else if (kind == CslVariable::Names && !isBlank(value) && !item.names.contains(name))
            item.names.insert(name, parseNames(value));
        else if (kind == CslVariable::Date && !item.dates.contains(name)) {
            if (const auto date = CslDate::fromDates(parseDates(value)))
                item.dates.insert(name, *date);
        }
    }
}

/// Moves what our fields hold to where styles look for it, for this type of work.
void arrangeForType(CslItem &item, const Fields &publication)
{
    const auto supply = [&](const QString &variable, const RichText &text) {
        if (!text.isBlank() && !item.texts.contains(variable))
            item.texts.insert(variable, text);
    };
    const QString type = publication.text(key::type);
    if (item.texts.contains(u"container-title"_s) && item.type == u"article-journal")
        supply("container-title-short", publication.text(key::venueShort));
    supply("container-title", publication.text(key::venueShort));

    if (type == u"poster") {
        supply("genre", u"Poster"_s);
        if (!item.texts.contains(u"event-title"_s) && item.texts.contains(u"container-title"_s))
            item.texts.insert(u"event-title"_s, item.texts.take(u"container-title"_s));
    } else if (type == u"translation" && item.texts.contains(u"reviewed-title"_s)) {
        item.texts.insert(u"original-title"_s, item.texts.take(u"reviewed-title"_s));
    } else if (type == u"edited-volume" && !item.names.contains(u"editor"_s)
               && item.names.contains(u"author"_s)) {
        item.names.insert(u"editor"_s, item.names.take(u"author"_s));
    } else if ((type == u"thesis" || type == u"report" || type == u"preprint")
               && !item.texts.contains(u"publisher"_s) && item.texts.contains(u"container-title"_s)
               && !publication.contains(key::volume)) {
        item.texts.insert(u"publisher"_s, item.texts.take(u"container-title"_s));
    }
    if (const auto arxiv =
            Identifier::find(Identifier::Scheme::Arxiv, publication.text(key::arxiv));
        arxiv && item.type == u"article") {
        supply("publisher", u"arXiv"_s);
        supply("number", arxiv->toString());
    }
}

} // namespace

CslVariable cslVariableNamed(const QString &name)
{
    static const auto kinds = tableOfGroups<CslVariable>(
        {{"abstract annote archive archive_collection archive_location archive-place authority "
          "call-number chapter-number citation-key citation-label collection-number "
          "collection-title container-title container-title-short dimensions division DOI "
          "edition event event-place event-title genre ISBN ISSN issue jurisdiction keyword "
          "language license medium note number number-of-pages number-of-volumes "
          "original-publisher original-publisher-place original-title page page-first part "
          "part-number part-title PMCID PMID printing printing-number publisher publisher-place "
          "references reviewed-genre reviewed-title scale section source status supplement "
          "supplement-number title title-short URL version volume volume-title "
          "volume-title-short",
          CslVariable::Text},
         {"author chair collection-editor compiler composer container-author contributor "
          "curator director editor editorial-director executive-producer guest host "
          "illustrator interviewer narrator organizer original-author performer producer "
          "recipient reviewed-author script-writer series-creator translator",
          CslVariable::Names},
         {"accessed available-date event-date issued original-date submitted", CslVariable::Date}});
    return kinds.value(name, CslVariable::Unknown);
}

CslItem toCslItem(const Fields &publication)
{
    CslItem item{cslTypeOf(publication)};
    for (const auto &[key, variable] : textFields()) {
        if (const RichText text = publication.richText(key); !text.isBlank())
            item.texts.insert(variable, text.trimmed());
    }
    if (const auto doi = Identifier::find(Identifier::Scheme::Doi, item.text(u"DOI"_s)))
        item.texts.insert(u"DOI"_s, doi->value);
    for (const auto &[key, variable] : nameFields()) {
        Names names = publication.get<Names>(key);
        names.removeIf([](const PersonName &name) {
            return isBlank(name.literal + name.family + name.given);
        });
        if (!names.isEmpty())
            item.names.insert(variable, names);
    }
    if (const auto issued = CslDate::fromDates(publication[key::dates]))
        item.dates.insert(u"issued"_s, *issued);
    addVariables(item, publication[key::variables]);
    arrangeForType(item, publication);

    const Standing standing = standingOf(publication);
    if (standing == Standing::Unaccepted || standing == Standing::Forthcoming)
        item.texts.insert(u"status"_s, publication.text(key::status).replace(u'-', u' '));
    if (standing == Standing::Unaccepted && item.type != u"article") {
        item.type = "manuscript";
        for (const QString &variable :
             QStringList{"container-title", "container-title-short", "collection-title",
                         "event-title", "publisher", "publisher-place", "volume", "issue", "page"})
            item.texts.remove(variable);
    }
    return item;
}

Fields fromCslItem(CslItem item)
{
    Fields fields;
    const QString own = ownTypeFor(item.type);
    const bool isPoster =
        item.type == u"speech" && item.text(u"genre"_s).contains(u"poster"_s, Qt::CaseInsensitive);
    const bool isEdited =
        own == u"book" && !item.names.contains(u"author"_s) && item.names.contains(u"editor"_s);
    if (isPoster)
        fields.set(key::type, u"poster"_s);
    else
        fields.set(key::type, isEdited ? u"edited-volume"_s : own);
    if (isPoster && !item.texts.contains(u"container-title"_s))
        fields.set(key::venue, item.texts.take(u"event-title"_s).toString());

    for (const auto &[key, variable] : textFields()) {
        if (const RichText text = item.texts.take(variable); !text.isBlank())
            fields.set(key, publicationKind().field(key)->type == ValueType::Title
                                ? Value(text)
                                : Value(text.toString()));
    }
    for (const auto &[key, variable] : nameFields())
        fields.set(key, item.names.take(variable));
    fields.set(key::dates, item.dates.take(u"issued"_s).toDates());
    if (const auto [status, rest] = splitStatus(item.text(u"status"_s));
        !status.isEmpty() && rest.isEmpty()) {
        fields.set(key::status, status);
        item.texts.remove(u"status"_s);
    }

    Details variables;
    if (cslTypeOf(fields) != item.type && !item.type.isEmpty())
        variables.append({"type", item.type});
    for (const auto &[name, text] : item.texts.asKeyValueRange())
        variables.append({name, text.toString()});
    for (const auto &[name, names] : item.names.asKeyValueRange())
        variables.append({name, toTypedText(names)});
    for (const auto &[name, date] : item.dates.asKeyValueRange())
        variables.append({name, toTypedText(date.toDates())});
    variables.removeIf([](const Detail &variable) { return isBlank(variable.value); });
    fields.set(key::variables, variables);
    return fields;
}

QString cslVariableFor(const QString &fieldKey)
{
    static const Pairs pairs = textFields() + nameFields() + Pairs{{key::dates, "issued"}};
    const auto found = std::ranges::find(pairs, fieldKey, &Pairs::value_type::first);
    return found == pairs.end() ? fieldKey : found->second;
}

QString cslVariableOf(const Fields &publication, const QString &name)
{
    const auto &variables = publication[key::variables];
    const auto found = std::ranges::find(variables, name, &Detail::label);
    return found == variables.end() ? QString() : found->value.trimmed();
}

void addCslVariable(Fields &publication, const QString &name, const QString &value)
{
    if (!isBlank(value) && cslVariableOf(publication, name).isEmpty())
        publication.set(key::variables,
                        publication[key::variables] + Details{{name, value.trimmed()}});
}

void removeCslVariable(Fields &publication, const QString &name)
{
    Details variables = publication[key::variables];
    variables.removeIf([&](const Detail &variable) { return variable.label == name; });
    publication.set(key::variables, variables);
}

void correctField(Entry &entry, const QString &key, const Value &value)
{
    entry.fields.set(key, value);
    if (key != key::type || entry.kind != &publicationKind())
        return;
    for (const QString &name : {u"type"_s, u"genre"_s}) {
        if (cslVariableOf(entry.fields, name) == cslVariableOf(entry.origin.imported, name))
            removeCslVariable(entry.fields, name);
    }
}

} // namespace cursus

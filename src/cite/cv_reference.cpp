#include "cite/cv_reference.h"

#include "cite/csl/finishing.h"
#include "cite/csl/renderer.h"
#include "record/identifier.h"
#include "record/publication/standing.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cursus {

namespace {

/// Title case is for English, and few records name their language.
RichText protectedIfForeign(const RichText &title)
{
    static const QString german = "[Dd](?:er|ie|as)|und|für|im|zur|zum";
    static const QString french = "des|du|les?|la|et|dans";
    static const QString spanishAndItalian = "el|los|las|del|y|di|della";
    static const QRegularExpression foreign(
        "(?:^| )(?:" + QStringList{german, french, spanishAndItalian}.join(u'|') + ") ");
    static const QRegularExpression english(R"((?:^| )(?:the|of|and|for|with|on|to|from) )",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString text = title.toString();
    if (!text.contains(foreign) || text.contains(english))
        return title;
    RichText kept;
    for (Span span : title.spans()) {
        span.keepCase = true;
        kept += span;
    }
    return kept;
}

/// A CV is no list of sources: nobody "accessed" its papers, and a DOI is address enough.
CslItem forCv(const Fields &publication)
{
    CslItem item = toCslItem(publication);
    item.dates.remove(u"accessed"_s);
    for (const QString &name : QStringList{"title", "container-title"}) {
        if (const auto text = item.texts.find(name); text != item.texts.end())
            *text = protectedIfForeign(*text);
    }
    // Older styles know a poster's venue by this name.
    if (item.type == u"speech" && item.texts.contains(u"event-title"_s))
        item.texts.insert(u"event"_s, item.texts.value(u"event-title"_s));
    const auto arxiv = Identifier::find(Identifier::Scheme::Arxiv, publication.text(key::arxiv));
    if (item.texts.contains(u"DOI"_s) || arxiv)
        item.texts.remove(u"URL"_s);
    if (arxiv && item.type == u"article") {
        item.texts.remove(u"number"_s);
        if (!item.texts.contains(u"DOI"_s))
            item.texts.insert(u"URL"_s, arxiv->url());
    }
    if (standingOf(publication) != Standing::Published)
        item.texts.remove(u"status"_s);
    return item;
}

/// A work that no venue has taken gets its status after the reference instead.
std::optional<QString> noDateTermFor(const Fields &publication, const Vocabulary &vocabulary)
{
    const Standing standing = standingOf(publication);
    if (standing == Standing::Unaccepted)
        return QString();
    if (standing != Standing::Forthcoming)
        return std::nullopt;
    const QString status = vocabulary.word(publication.text(key::status));
    return status.first(1).toLower() + status.sliced(1);
}

bool leavesOutEditingOwner(const Reference &reference, const CslItem &item)
{
    const auto isOwner = [](const PersonName &name) { return name.owner == true; };
    return !item.names.contains(u"author"_s)
           && std::ranges::any_of(item.names.value(u"editor"_s), isOwner)
           && std::ranges::none_of(reference, [&](const ReferencePart &part) {
                  return part.name && isOwner(*part.name);
              });
}

/// A CV in the humanities leaves its owner's name out. No style provides for that: it would put the
/// title or the editors in its place. So the reference gets this name, which is then cut off.
PersonName standIn()
{
    return {.literal = "Author"};
}

/// Empty if the style does not begin with the author.
Reference withoutStandIn(Reference reference)
{
    if (reference.isEmpty() || reference.takeFirst().name != standIn())
        return {};
    while (!reference.isEmpty() && reference.first().variable.isEmpty()) {
        RichText rest;
        for (Span span : reference.first().text.spans()) {
            static const QRegularExpression gap(R"(^[\s.,:;]+)");
            if (rest.isBlank())
                span.text.remove(gap);
            rest += span;
        }
        reference.first().text = rest;
        if (!rest.isBlank())
            break;
        reference.removeFirst();
    }
    return reference;
}

bool omitsAuthors(const Fields &publication)
{
    // Only a chapter's editors are not the people whose work it is.
    return !publication.contains(key::authors) && !publication.contains(key::translators)
           && (!publication.contains(key::editors) || publication.text(key::type) == u"chapter");
}

/// A style would fill the gaps of such an entry with "Anonymous" and "n.d.".
bool isSparse(const Fields &publication)
{
    if (!publication.contains(key::title))
        return true;
    if (!omitsAuthors(publication))
        return !publication.contains(key::authors) && !publication.contains(key::editors);
    const bool hasSource = publication.contains(key::venue) || publication.contains(key::publisher);
    const bool hasTime = publication.contains(key::dates) || publication.contains(key::status);
    return !hasSource || !hasTime;
}

} // namespace

Reference formatForCv(const Fields &publication, const csl::Style &style, const csl::Locale &locale,
                      const Vocabulary &vocabulary, std::optional<int> maxAuthors)
{
    if (isSparse(publication))
        return {};

    CslItem item = forCv(publication);
    if (omitsAuthors(publication))
        item.names.insert(u"author"_s, {standIn()});
    const csl::Circumstances circumstances{.isForCv = true,
                                           .maxAuthors = maxAuthors,
                                           .noDateTerm = noDateTermFor(publication, vocabulary)};
    Reference reference = csl::toReference(
        csl::Renderer(style, style.bibliography, locale, item, circumstances).renderLayout(),
        locale);
    if (omitsAuthors(publication))
        reference = withoutStandIn(reference);
    // A style may leave the sign that a missing volume or page would have followed.
    if (!reference.isEmpty() && reference.last().variable.isEmpty()) {
        const QString ending = reference.last().text.toString().trimmed();
        if (!ending.isEmpty() && QStringView(u",;:").contains(ending.back()))
            reference.last().text = ending.chopped(1) + u'.';
    }
    return leavesOutEditingOwner(reference, item) ? Reference() : reference;
}

} // namespace cursus

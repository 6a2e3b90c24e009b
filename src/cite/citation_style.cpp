#include "cite/citation_style.h"

#include "cite/csl/bibliography.h"
#include "cite/csl/finishing.h"
#include "cite/csl/renderer.h"
#include "cite/plain_style.h"
#include "core/publication/identifier.h"
#include "core/publication/standing.h"
#include "core/text_decoding.h"
#include "core/tr.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace cursus {

namespace {

struct BuiltIn
{
    QString name;
    QString label;
    /// In the CSL project's collection; resources/CMakeLists.txt embeds these.
    QString file;
};

const QList<BuiltIn> &builtInStyles()
{
    static const QList<BuiltIn> styles{
        {"plain", Tr::tr("Plain"), {}},
        {"acm", "ACM", "association-for-computing-machinery"},
        {"acs", "ACS", "american-chemical-society"},
        {"apa", "APA", "apa"},
        {"chicago", "Chicago", "chicago-author-date"},
        {"chicago-notes", Tr::tr("Chicago (notes and bibliography)"), "chicago-note-bibliography"},
        {"harvard", "Harvard", "harvard-cite-them-right"},
        {"ieee", "IEEE", "ieee"},
        {"mla", "MLA", "modern-language-association"},
        {"nature", "Nature", "nature"},
        {"vancouver", "Vancouver", "vancouver"},
    };
    return styles;
}

const BuiltIn *findBuiltIn(const QString &name)
{
    const auto found =
        std::ranges::find_if(builtInStyles(), [lower = name.toLower()](const BuiltIn &style) {
            return style.name == lower || (style.file == lower && !lower.isEmpty());
        });
    return found == builtInStyles().end() ? nullptr : &*found;
}

QByteArray contentOf(const BuiltIn &style)
{
    QFile file(":/csl/styles/" + style.file + ".csl");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Title case is for English, and few records name their language.
RichText protectedIfForeign(const RichText &title)
{
    static const QRegularExpression foreign(
        R"((?:^| )(?:[Dd](?:er|ie|as)|und|für|im|zur|zum|des|du|les?|la|et|dans|el|los|las|del|y|di|della) )");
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
    item.dates.remove("accessed");
    for (const QString &name : QStringList{"title", "container-title"}) {
        if (const auto text = item.texts.find(name); text != item.texts.end())
            *text = protectedIfForeign(*text);
    }
    // Older styles know a poster's venue by this name.
    if (item.type == "speech" && item.texts.contains("event-title"))
        item.texts.insert("event", item.texts.value("event-title"));
    const auto arxiv = Identifier::find(Identifier::Scheme::Arxiv, publication.text("arxiv"));
    if (item.texts.contains("DOI") || arxiv)
        item.texts.remove("URL");
    if (arxiv && item.type == "article") {
        item.texts.remove("number");
        if (!item.texts.contains("DOI"))
            item.texts.insert("URL", arxiv->url());
    }
    if (standingOf(publication) != Standing::Published)
        item.texts.remove("status");
    return item;
}

/// A work that no venue has taken gets its status after the reference instead.
std::optional<QString> noDateTermFor(const Fields &publication, const Vocabulary &vocabulary)
{
    const Standing standing = standingOf(publication);
    if (standing != Standing::Forthcoming)
        return standing == Standing::Unaccepted ? std::optional(QString()) : std::nullopt;
    const QString status = vocabulary.word(publication.text("status"));
    return status.first(1).toLower() + status.sliced(1);
}

bool leavesOutEditingOwner(const Reference &reference, const CslItem &item)
{
    const auto isOwner = [](const PersonName &name) { return name.owner == true; };
    return !item.names.contains("author")
           && std::ranges::any_of(item.names.value("editor"), isOwner)
           && std::ranges::none_of(reference, [&](const ReferencePart &part) {
                  return part.name && isOwner(*part.name);
              });
}

/// A CV in the humanities leaves its owner's name out. No style provides for that: it would put the
/// title or the editors in its place. So the reference is set with this name, which is then cut
/// off.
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
    return !publication.contains("authors") && !publication.contains("translators")
           && (!publication.contains("editors") || publication.text("type") == "chapter");
}

/// A style would fill the gaps of such an entry with "Anonymous" and "n.d.".
bool isSparse(const Fields &publication)
{
    const bool isPlaced = (publication.contains("venue") || publication.contains("publisher"))
                          && (publication.contains("dates") || publication.contains("status"));
    const bool hasPeople = publication.contains("authors") || publication.contains("editors");
    return !publication.contains("title") || !(omitsAuthors(publication) ? isPlaced : hasPeople);
}

RichText textOf(const Reference &reference)
{
    RichText text;
    for (const ReferencePart &part : reference)
        text += part.text;
    return text.simplified();
}

} // namespace

QStringList CitationStyle::names()
{
    QStringList names;
    for (const BuiltIn &style : builtInStyles())
        names.append(style.name);
    return names;
}

QString CitationStyle::labelOf(const QString &name)
{
    const BuiltIn *style = findBuiltIn(name);
    return style ? style->label : name;
}

Result<CitationStyle> CitationStyle::named(const QString &name, const QString &language)
{
    const BuiltIn *style = findBuiltIn(name);
    if (!style)
        return failure(Tr::tr("there is no citation style “%1”; the styles are: %2")
                           .arg(name, names().join(", ")));
    return style->file.isEmpty() ? CitationStyle() : fromCsl(contentOf(*style), language);
}

Result<CitationStyle> CitationStyle::fromCsl(const QByteArray &bytes, const QString &language)
{
    const auto own = decodeToUtf8(bytes).and_then(csl::Style::parse);
    if (!own)
        return std::unexpected(own.error());
    auto parsed = own;
    if (const QString &parentName = (*own)->parent; !parentName.isEmpty()) {
        const BuiltIn *parent = findBuiltIn(parentName);
        if (!parent || parent->file != parentName)
            return failure(
                Tr::tr("this style only points to another; use the file “%1.csl” instead")
                    .arg(parentName));
        parsed = csl::Style::parse(contentOf(*parent));
    }
    return parsed.transform([&](const std::shared_ptr<const csl::Style> &style) {
        const QString usual =
            (*own)->defaultLocale.isEmpty() ? style->defaultLocale : (*own)->defaultLocale;
        CitationStyle result;
        result.m_style = style;
        result.m_locale =
            std::make_shared<csl::Locale>(*style, usual.startsWith(language) ? usual : language);
        result.m_title = (*own)->title;
        return result;
    });
}

Reference CitationStyle::format(const Fields &publication, const Vocabulary &vocabulary,
                                std::optional<int> maxAuthors) const
{
    if (!m_style || isSparse(publication))
        return formatPlainReference(publication, vocabulary, Shortening().forCv(maxAuthors));

    CslItem item = forCv(publication);
    if (omitsAuthors(publication))
        item.names.insert("author", {standIn()});
    const csl::Circumstances circumstances{.isForCv = true,
                                           .maxAuthors = maxAuthors,
                                           .noDateTerm = noDateTermFor(publication, vocabulary)};
    Reference reference =
        csl::finished(csl::Renderer(*m_style, m_style->bibliography, *m_locale, item, circumstances)
                          .renderLayout(),
                      *m_locale);
    if (omitsAuthors(publication))
        reference = withoutStandIn(reference);
    // A style may leave the sign that a missing volume or page would have followed.
    if (!reference.isEmpty() && reference.last().variable.isEmpty()) {
        const QString ending = reference.last().text.toString().trimmed();
        if (!ending.isEmpty() && QStringView(u",;:").contains(ending.back()))
            reference.last().text = ending.chopped(1) + u'.';
    }
    // Some styles have nothing to say on a type of work, or name no editors.
    return reference.isEmpty() || leavesOutEditingOwner(reference, item)
               ? CitationStyle().format(publication, vocabulary, maxAuthors)
               : reference;
}

QList<RichText> CitationStyle::bibliography(const QList<Fields> &publications) const
{
    QList<RichText> lines;
    if (!m_style) {
        const Vocabulary english;
        for (const Fields &publication : publications)
            lines.append(textOf(formatPlainReference(publication, english, {})));
        return lines;
    }
    QList<CslItem> items;
    for (const Fields &publication : publications)
        items.append(toCslItem(publication));
    for (const Reference &reference : csl::bibliographyOf(items, *m_style, *m_locale))
        lines.append(textOf(reference));
    return lines;
}

} // namespace cursus

#include "cite/citation_style.h"

#include "base/text_decoding.h"
#include "base/tr.h"
#include "cite/csl/bibliography.h"
#include "cite/cv_reference.h"
#include "cite/plain_style.h"
#include "record/publication/csl_item.h"

#include <QFile>

#include <algorithm>
#include <mutex>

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
    if (style->file.isEmpty())
        return CitationStyle();
    static std::mutex mutex;
    static std::map<std::pair<QString, QString>, Result<CitationStyle>> parsed;
    const std::scoped_lock lock(mutex);
    const std::pair key(style->file, language);
    if (!parsed.contains(key))
        parsed.emplace(key, fromCsl(contentOf(*style), language));
    return parsed.at(key);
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
    const Reference styled =
        m_style ? formatForCv(publication, *m_style, *m_locale, vocabulary, maxAuthors)
                : Reference();
    return styled.isEmpty()
               ? formatPlainReference(publication, vocabulary, Shortening().forCv(maxAuthors))
               : styled;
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

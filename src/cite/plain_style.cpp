#include "cite/plain_style.h"

#include <QRegularExpression>
#include <QUrl>

namespace cursus {
namespace {

Reference literal(const QString &text)
{
    return {{text}};
}

bool endsSentence(const Reference &reference)
{
    return QStringView(u".?!。").contains(reference.last().text.toString().back());
}

/// Leaves out empty parts, and a full stop after text that ends in one.
Reference joined(const QList<Reference> &parts, const QString &separator)
{
    Reference result;
    for (const Reference &part : parts) {
        if (part.isEmpty())
            continue;
        if (!result.isEmpty()) {
            const bool hasStop = separator.startsWith(u'.') && endsSentence(result);
            if (const QString between = separator.mid(hasStop ? 1 : 0); !between.isEmpty())
                result += literal(between);
        }
        result += part;
    }
    return result;
}

class PlainStyle
{
public:
    PlainStyle(const Fields &fields, const Vocabulary &vocabulary)
        : m_fields(fields)
        , m_words(vocabulary)
    {
    }

    Reference format() const;

private:
    QString text(const QString &key) const { return m_fields.text(key).trimmed(); }
    static Reference part(const QString &key, const RichText &text);
    Reference field(const QString &key, const QString &pattern = "%1") const;
    Reference introduced(const QString &word, const Reference &rest) const;
    Reference names(const QString &key) const;
    Reference title() const;
    Reference container() const;
    Reference pages() const;
    Reference identifier(const QString &key, const QString &label, const QString &resolver) const;

    const Fields &m_fields;
    const Vocabulary &m_words;
};

Reference PlainStyle::part(const QString &key, const RichText &text)
{
    return text.isBlank() ? Reference() : Reference{{text.trimmed(), key}};
}

Reference PlainStyle::field(const QString &key, const QString &pattern) const
{
    return text(key).isEmpty() ? Reference() : part(key, pattern.arg(text(key)));
}

Reference PlainStyle::introduced(const QString &word, const Reference &rest) const
{
    return rest.isEmpty() ? rest : literal(m_words.word(word) + u' ') + rest;
}

Reference PlainStyle::names(const QString &key) const
{
    QList<Reference> each;
    for (const PersonName &name : m_fields.get<Names>(key)) {
        if (!name.toString().isEmpty())
            each.append({{name.toString(), key, name}});
    }
    if (each.size() < 2)
        return each.value(0);
    const Reference last = each.takeLast();
    return joined({joined(each, ", "), last}, m_words.lastSeparator(last.first().text.toString()));
}

Reference PlainStyle::title() const
{
    static const QStringList standAlone{"book", "edited-volume", "thesis", "report"};
    const auto &title = m_fields.get<RichText>("title");
    return part("title", standAlone.contains(text("type")) ? title.emphasised() : title);
}

Reference PlainStyle::pages() const
{
    static const QRegularExpression dash(R"((?<=\d)\s*(?:--?|–)\s*(?=\w))");
    const QString range = text("pages").replace(dash, "–");
    if (range.isEmpty())
        return {};
    return part("pages",
                m_words.word(range.contains(u'–') ? QString("pages") : QString("page")).arg(range));
}

Reference PlainStyle::container() const
{
    static const QStringList inside{"conference", "workshop", "chapter"};
    const bool hasVenue = !text("venue").isEmpty();
    const Reference venue =
        joined({part("venue", RichText(text("venue")).emphasised()),
                field("venueShort", hasVenue ? QString("(%1)") : QString("%1"))},
               " ");
    const Reference number = joined({field("volume"), field("issue", "(%1)")}, {});
    const QString date = m_words.format(m_fields.get<Dates>("dates"));
    const bool isDatedByVenue = text("venue").endsWith(u' ' + date);
    const bool isOrdinal = !text("edition").contains(u' ');
    return joined(
        {joined({inside.contains(text("type")) ? introduced("in", venue) : venue, number}, " "),
         introduced("editedBy", names("editors")), introduced("translatedBy", names("translators")),
         field("series"), field("edition", isOrdinal ? m_words.word("edition") : QString("%1")),
         pages(), field("publisher"), field("place"),
         part("dates", isDatedByVenue ? QString() : date)},
        ", ");
}

Reference PlainStyle::identifier(const QString &key, const QString &label,
                                 const QString &resolver) const
{
    static const QRegularExpression prefix(
        R"(^(?:https?://[^/]+/(?:abs/)?|(?:doi|arxiv|pmid):\s*))",
        QRegularExpression::CaseInsensitiveOption);
    const QString id = text(key).remove(prefix);
    if (id.isEmpty())
        return {};
    const QString target = resolver + QString::fromLatin1(QUrl::toPercentEncoding(id, "/():;"));
    return part(key, RichText(label + id).linked(target));
}

Reference PlainStyle::format() const
{
    static const QStringList named{"poster", "preprint", "thesis", "report", "dataset", "software"};
    const QString type = text("type");
    const Reference original = part("original", m_fields.get<RichText>("original").emphasised());
    const Reference sentences =
        joined({names("authors"), title(),
                introduced(type == "translation" ? QString("translationOf") : QString("reviewOf"),
                           original),
                named.contains(type) ? part("type", m_words.word(type)) : Reference(), container(),
                field("isbn", "ISBN %1")},
               ". ");
    const bool isTitleAlone = sentences.size() <= 1;
    const Reference identifiers =
        joined({identifier("doi", "doi:", "https://doi.org/"),
                identifier("arxiv", "arXiv:", "https://arxiv.org/abs/"),
                identifier("pmid", "PMID:", "https://pubmed.ncbi.nlm.nih.gov/")},
               ", ");
    if (!identifiers.isEmpty() || isTitleAlone)
        return joined({sentences, identifiers}, ". ");
    return endsSentence(sentences) ? sentences : sentences + literal(".");
}

} // namespace

Reference formatPlainReference(const Fields &publication, const Vocabulary &vocabulary)
{
    return PlainStyle(publication, vocabulary).format();
}

} // namespace cursus

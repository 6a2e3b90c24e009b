#include "cite/plain_style.h"

#include "base/plain_text.h"
#include "base/writing.h"
#include "cite/manuscript.h"
#include "record/identifier.h"
#include "record/publication/csl_item.h"

#include <QRegularExpression>

namespace cursus {
namespace {

Reference literal(const QString &text)
{
    return {{text}};
}

bool endsSentence(const Reference &reference)
{
    return cursus::endsSentence(reference.last().text.toString());
}

/// Whether the reference already ends in the full stop or the comma that the separator begins with.
bool endsInSignOf(const Reference &reference, const QString &separator)
{
    if (separator.startsWith(u'.'))
        return endsSentence(reference);
    return separator.startsWith(u',') && reference.last().text.toString().endsWith(u',');
}

/// Leaves out empty parts, and does not double a full stop or a comma.
Reference joined(const QList<Reference> &parts, const QString &separator)
{
    Reference result;
    for (const Reference &part : parts) {
        if (part.isEmpty())
            continue;
        if (!result.isEmpty()) {
            const QString between = separator.mid(endsInSignOf(result, separator) ? 1 : 0);
            if (!between.isEmpty())
                result += literal(between);
        }
        result += part;
    }
    return result;
}

/// Capitalises only a word of the style's own, such as "edited by", and never a field.
Reference capitalised(Reference reference)
{
    if (!reference.isEmpty() && reference.first().variable.isEmpty()) {
        const QString words = reference.first().text.toString();
        reference.first().text = words.first(1).toUpper() + words.sliced(1);
    }
    return reference;
}

class PlainStyle
{
public:
    PlainStyle(const Fields &fields, const Vocabulary &vocabulary, const Shortening &shortening)
        : m_fields(fields)
        , m_words(vocabulary)
        , m_shortening(shortening)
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
    Reference genre() const;
    QString editionPattern() const;
    Reference venueNames() const;
    Reference dateUnlessInVenue() const;
    Reference container() const;
    Reference pages() const;
    Reference identifier(Identifier::Scheme scheme) const;

    const Fields &m_fields;
    const Vocabulary &m_words;
    Shortening m_shortening;
};

Reference PlainStyle::part(const QString &key, const RichText &text)
{
    return text.isBlank() ? Reference()
                          : Reference{{text.trimmed().unprotected(), cslVariableFor(key)}};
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
    Names names = m_fields.get<Names>(key);
    names.removeIf([](const PersonName &name) { return name.toString().isEmpty(); });
    const ShownNames shown(names, m_shortening);
    Reference list;
    qsizetype previous = -1;
    for (const qsizetype index : shown.indexes) {
        const bool isLast = index == shown.indexes.last() && !shown.hasMore;
        if (index > previous + 1)
            list += literal(", … ");
        else if (index > 0)
            list += literal(isLast ? m_words.lastSeparator({}) : QString(", "));
        list.append({names[index].toString(), cslVariableFor(key), names[index]});
        previous = index;
    }
    return shown.hasMore ? list + literal(u' ' + PersonName::others().literal) : list;
}

Reference PlainStyle::title() const
{
    static const QStringList standAlone{"book", "edited-volume", "thesis", "report"};
    const auto &title = m_fields[key::title];
    return part(key::title, standAlone.contains(text(key::type)) ? title.emphasised() : title);
}

Reference PlainStyle::pages() const
{
    static const QRegularExpression dash(R"((?<=\d)\s*(?:--?|–)\s*(?=\w))");
    const QString range = text(key::pages).replace(dash, "–");
    if (range.isEmpty())
        return {};
    return part(key::pages,
                m_words.word(range.contains(u'–') ? QString("pages") : QString("page")).arg(range));
}

QString PlainStyle::editionPattern() const
{
    const QString edition = text(key::edition);
    if (edition.toInt() > 0)
        return m_words.word("editionNumber");
    return edition.contains(u' ') ? QString("%1") : m_words.word("edition");
}

/// "*Long Name* (Short)"
Reference PlainStyle::venueNames() const
{
    const QString full = text(key::venue);
    const Reference name = part(key::venue, RichText(full).emphasised());
    if (text(key::venueShort) == full)
        return name;
    const QString pattern = full.isEmpty() ? QString("%1") : QString("(%1)");
    return joined({name, field(key::venueShort, pattern)}, " ");
}

Reference PlainStyle::dateUnlessInVenue() const
{
    const QString date = m_words.format(m_fields[key::dates]);
    const QString ending = u' ' + date;
    const QString venue = text(key::venue);
    if (venue.endsWith(ending) || venue.endsWith(ending + u')')
        || text(key::venueShort).endsWith(ending))
        return {};
    return part(key::dates, date);
}

/// Where and when the work appeared.
Reference PlainStyle::container() const
{
    static const QStringList inside{"conference", "workshop", "chapter"};
    const bool hasVenue = !text(key::venue).isEmpty();
    // A talk has its meeting instead.
    const auto event = [&](const QString &name) {
        return hasVenue ? Reference() : part(name, cslVariableOf(m_fields, name));
    };
    const Reference venue = venueNames();
    // The volume of a book in a series is the series'.
    const bool isInSeries =
        !text(key::series).isEmpty() && text(key::issue).isEmpty() && text(key::type) != "article";
    const Reference volume =
        field(key::volume, venue.isEmpty() && !isInSeries ? m_words.word("volume") : QString("%1"));
    const Reference number =
        isInSeries ? Reference() : joined({volume, field(key::issue, "(%1)")}, {});
    // The id after the reference says so already.
    const bool isOnlyOnArxiv = text(key::publisher) == "arXiv" && m_fields.contains(key::arxiv);
    const Reference publisher = isOnlyOnArxiv ? Reference() : field(key::publisher);
    const Reference source =
        joined({inside.contains(text(key::type)) ? introduced("in", venue) : venue, number}, " ");
    const Reference series = joined({field(key::series), isInSeries ? volume : Reference()}, " ");
    return joined({source, event("event-title"), event("event-place"),
                   introduced("editedBy", names(key::editors)),
                   introduced("translatedBy", names(key::translators)), series,
                   field(key::edition, editionPattern()), pages(), publisher, field(key::place),
                   dateUnlessInVenue()},
                  ", ");
}

Reference PlainStyle::identifier(Identifier::Scheme scheme) const
{
    const QString key = Identifier{scheme}.fieldKey();
    if (text(key).isEmpty())
        return {};
    // What is no identifier prints as it was typed.
    const Identifier id =
        Identifier::find(scheme, text(key)).value_or(Identifier{scheme, text(key)});
    return part(key, RichText(id.toString()).linked(id.url()));
}

/// "Technical report TR-17", for the works whose venue does not say what they are.
Reference PlainStyle::genre() const
{
    static const QStringList named{"poster",  "preprint", "thesis", "report",
                                   "dataset", "software", "patent"};
    const auto variable = [this](const QString &name) { return cslVariableOf(m_fields, name); };
    const QString type = text(key::type).isEmpty() ? variable("type") : text(key::type);
    const bool isNamed =
        named.contains(type) && !text(key::venue).contains(m_words.word(type), Qt::CaseInsensitive);
    const QString word =
        variable("genre").isEmpty() && isNamed ? m_words.word(type) : variable("genre");
    const bool isArxivId =
        m_fields.contains(key::arxiv) && variable("number").contains(text(key::arxiv));
    const QString number = isArxivId ? QString() : variable("number");
    QString version = isArxivId ? QString() : variable("version");
    if (!version.isEmpty())
        version = m_words.word("version").arg(version);
    return part("genre", joinFilled({joinFilled({word, number}, " "), version}, ", "));
}

Reference PlainStyle::format() const
{
    const QString type = text(key::type);
    const Reference original = part(key::original, m_fields[key::original].emphasised());
    const Reference sentences =
        joined({names(key::authors), title(),
                introduced(type == "translation" ? QString("translationOf") : QString("reviewOf"),
                           original),
                genre(), capitalised(container()), field(key::isbn, "ISBN %1")},
               ". ");
    const bool isTitleAlone = sentences.size() <= 1;
    using enum Identifier::Scheme;
    Reference identifiers = joined({identifier(Doi), identifier(Arxiv), identifier(Pmid)}, ", ");
    if (const QString url = cslVariableOf(m_fields, "URL"); identifiers.isEmpty())
        identifiers = part("URL", RichText(shortUrl(url)).linked(url));
    if (!identifiers.isEmpty() || isTitleAlone)
        return joined({sentences, identifiers}, ". ");
    return endsSentence(sentences) ? sentences : sentences + literal(".");
}

} // namespace

Reference formatPlainReference(Fields publication, const Vocabulary &vocabulary,
                               const Shortening &shortening)
{
    if (isManuscript(publication)) {
        publication.remove(key::venue);
        publication.remove(key::venueShort);
    }
    return PlainStyle(publication, vocabulary, shortening).format();
}

} // namespace cursus

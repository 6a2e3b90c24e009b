#include "record/identifier.h"

#include "base/plain_text.h"

#include <QRegularExpression>
#include <QSet>
#include <QUrl>

namespace cursus {

namespace {

using Scheme = Identifier::Scheme;

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// A DOI may end in a bracket of its own, but not in the sentence's.
QString withoutTrailingPunctuation(QString doi)
{
    const auto unopened = [&](QChar open, QChar close) {
        return doi.count(close) - doi.count(open);
    };
    qsizetype round = unopened(u'(', u')');
    qsizetype square = unopened(u'[', u']');
    qsizetype angle = unopened(u'<', u'>');
    while (true) {
        const QChar last = doi.back();
        if (last == u')' && round > 0)
            --round;
        else if (last == u']' && square > 0)
            --square;
        else if (last == u'>' && angle > 0)
            --angle;
        else if (!QStringView(u".,;:'”’").contains(last))
            return doi;
        doi.chop(1);
    }
}

QString findDoi(const QString &text)
{
    static const QRegularExpression doi(R"((?<![\d.])10\.\d{4,9}(?:\.\d+){0,4}/[^\s"{}]+)");
    if (!text.contains(u"10"))
        return {};
    const bool isAddress = text.contains(u"doi.org/", Qt::CaseInsensitive);
    const QString found =
        doi.match(isAddress ? QUrl::fromPercentEncoding(text.toUtf8()) : text).captured();
    const QString trimmed = found.isEmpty() ? found : withoutTrailingPunctuation(found);
    return trimmed.endsWith(u'/') ? QString() : trimmed;
}

QString findArxivId(const QString &text)
{
    static const QRegularExpression id(
        R"((?:^|arxiv(?:\.org/(?:abs|pdf)/|[:. ]\s?)|^abs/))"
        R"((\d\d(?:0[1-9]|1[0-2])\.\d{4,5}|[a-z-]{2,16}(?:\.[a-z]{2})?/\d{7})(?!\d))",
        anyCase);
    return id.match(text.trimmed()).captured(1);
}

QString findPmid(const QString &text)
{
    static const QRegularExpression id(
        R"((?:^(?=\d+$)|pmid:?\s?|pubmed(?:\.ncbi\.nlm\.nih\.gov)?/)([1-9]\d{0,8})(?!\d))",
        anyCase);
    return id.match(text.trimmed()).captured(1);
}

std::optional<Identifier> findAny(const QString &word)
{
    return Identifier::find(Scheme::Arxiv, word)
        .or_else([&] { return Identifier::find(Scheme::Doi, word); })
        .or_else([&] { return Identifier::find(Scheme::Pmid, word); });
}

QList<Identifier> identifiersIn(QString line)
{
    static const QRegularExpression label(R"(\b(doi|arxiv|pmid)(?::\s?|\s)(?=[\da-z]))", anyCase);
    static const QRegularExpression listNumber(R"(^(?:\[\d+\]|\d+[.)]|[-*•])\s)");
    static const QRegularExpression gap(R"([,;]?\s|,|;(?=10\.\d{4,9}/|\d{4}\.\d|\d{5,}(?:;|$)|$))");
    static const QRegularExpression number(R"(^\d+$)");
    const QStringList words =
        line.remove(listNumber).replace(label, R"(\1:)").split(gap, Qt::SkipEmptyParts);

    QList<Identifier> all;
    QList<Identifier> evident;
    for (const QString &word : words) {
        if (const auto identifier = findAny(word)) {
            all.append(*identifier);
            if (!word.contains(number))
                evident.append(*identifier);
        }
    }
    return all.size() == words.size() ? all : evident;
}

} // namespace

std::optional<Identifier> Identifier::find(Scheme scheme, const QString &text)
{
    if (text.isEmpty())
        return std::nullopt;
    QString value;
    if (scheme == Scheme::Doi)
        value = findDoi(text);
    else if (scheme == Scheme::Arxiv)
        value = findArxivId(text);
    else
        value = findPmid(text);
    return value.isEmpty() ? std::nullopt : std::optional(Identifier{scheme, value});
}

QString Identifier::fieldKey() const
{
    static const QStringList keys{key::doi, key::arxiv, key::pmid};
    return keys.at(int(scheme));
}

QString Identifier::toString() const
{
    static const QStringList labels{"doi:", "arXiv:", "PMID:"};
    return labels.at(int(scheme)) + value;
}

QString Identifier::url() const
{
    static const QStringList resolvers{"https://doi.org/", "https://arxiv.org/abs/",
                                       "https://pubmed.ncbi.nlm.nih.gov/"};
    return resolvers.at(int(scheme)) + QString::fromLatin1(QUrl::toPercentEncoding(value, "/():;"));
}

QList<Identifier> identifiersOf(const Fields &publication)
{
    const QString doi = publication.text(key::doi);
    const bool isArxivDoi = findDoi(doi).startsWith("10.48550/arxiv.", Qt::CaseInsensitive);
    QList<Identifier> found;
    const auto add = [&](Scheme scheme, const QString &text) {
        if (const auto identifier = Identifier::find(scheme, text))
            found.append(*identifier);
    };
    if (!isArxivDoi)
        add(Scheme::Doi, doi);
    add(Scheme::Arxiv, isArxivDoi ? doi : publication.text(key::arxiv));
    add(Scheme::Pmid, publication.text(key::pmid));
    return found;
}

IdentifierList parseIdentifiers(const QString &text)
{
    IdentifierList list;
    QSet<QString> seen;
    for (const QString &line : text.split(u'\n')) {
        const QList<Identifier> found = identifiersIn(line.simplified());
        if (found.isEmpty() && !isBlank(line))
            list.otherLines.append(line.trimmed());
        for (const Identifier &identifier : found) {
            const QString key = identifier.toString().toLower();
            if (!seen.contains(key))
                list.identifiers.append(identifier);
            seen.insert(key);
        }
    }
    return list;
}

} // namespace cursus

#include "select/shareable.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace cursus {
namespace {

QSet<QString> setOf(const QString &words)
{
    const QStringList list = words.split(u' ');
    return {list.begin(), list.end()};
}

const QSet<QString> &bibliographicKeys()
{
    // Of BibTeX and BibLaTeX, and of the exporters of publishers and indexes.
    static const QSet<QString> keys = setOf(
        "abstract issn eissn isbn coden lccn articleno art_number article-number eid numpages "
        "issue_date issuetitle issuesubtitle shorttitle shortjournal shortauthor shorteditor "
        "shortseries fjournal journal-iso subtitle booktitle booksubtitle bookauthor "
        "bookpagination pagination origlanguage origtitle origlocation eventdate part holder "
        "editortype editora editorb afterword foreword introduction annotator commentator "
        "organization institution publisher school location address type howpublished day eprint "
        "eprinttype eprintclass archiveprefix primaryclass reportnumber collaboration mrnumber "
        "mrclass zbl adsurl biburl bibsource copyright license rights abbr sortname sorttitle "
        "sortyear sortkey indextitle indexsorttitle langidopts hyphenation");
    return keys;
}

const QSet<QString> &resumeKeys()
{
    // Of JSON Resume's themes.
    static const QSet<QString> keys =
        setOf("$schema basics meta canonical version lastmodified theme icon logo image picture "
              "thumbnail color layout order");
    return keys;
}

bool isLocalAddress(const QString &address)
{
    static const QRegularExpression local(
        // The schemes of files and of reference managers.
        R"(^\s*(?:\\url\{)?(?:(?:file|zotero|x-bdsk|internal-pdf|smb):)"
        // A path of Unix, a drive of Windows, or a network share.
        R"(|~?/[^/\s]+/|[a-z]:[\\/]|\\\\))",
        QRegularExpression::CaseInsensitiveOption);
    return (address.contains(u'/') || address.contains(u'\\')) && address.contains(local);
}

/// Stricter than for an address, because a title may begin with "/r/science/" or "File: ".
bool isPath(const QString &text)
{
    static const QRegularExpression path(R"(^\s*(?:file:/|/(?:home|Users)/|~/|[A-Za-z]:\\))");
    return isLocalAddress(text) && text.contains(path);
}

template <class Held>
Held withoutPaths(Held held)
{
    return held;
}

QString withoutPaths(const QString &text)
{
    return isPath(text) ? QString() : text;
}

RichText withoutPaths(const RichText &text)
{
    const auto isLocal = [](const Span &span) {
        return isPath(span.text) || isLocalAddress(span.link);
    };
    if (std::ranges::none_of(text.spans(), isLocal))
        return text;
    RichText shareable;
    for (Span span : text.spans()) {
        span.text = withoutPaths(span.text);
        if (isLocalAddress(span.link))
            span.link.clear();
        shareable += span;
    }
    return shareable.trimmed();
}

LongText withoutPaths(const LongText &text)
{
    LongText shareable;
    for (Block block : text) {
        block.text = withoutPaths(block.text);
        if (!block.text.isBlank())
            shareable.append(block);
    }
    return shareable;
}

Links withoutPaths(Links links)
{
    links.removeIf([](const Link &link) { return isLocalAddress(link.url); });
    return links;
}

Details withoutPaths(Details details)
{
    details.removeIf([](const Detail &detail) { return isLocalAddress(detail.value); });
    return details;
}

bool isShareableText(const QString &key, const QString &text)
{
    // A picture's name without a folder is a path too, and its data may hold a place.
    static const QStringList pictures{"logo", "image", "picture", "thumbnail"};
    return pictures.contains(key, Qt::CaseInsensitive) ? text.startsWith("http")
                                                       : !isLocalAddress(text);
}

QJsonObject filtered(const QJsonObject &kept, const QSet<QString> &allowed)
{
    QJsonObject shareable;
    for (auto item = kept.begin(); item != kept.end(); ++item) {
        const QString key = item.key();
        const QJsonValue value = item.value();
        const bool isAllowed = allowed.contains(key.toLower());
        QJsonObject inner;
        if (key == "profiles") {
            // By the name of each network.
            for (const QString &network : value.toObject().keys())
                inner.insert(network, filtered(value[network].toObject(), allowed));
        } else if (key == "location" && value.isObject()) {
            // It is written only in place of an address that the CV shows, and that says the same.
            inner = value.toObject();
        } else if (isAllowed && value.isObject()) {
            inner = filtered(value.toObject(), allowed);
        } else if (isAllowed && !value.isArray() && isShareableText(key, value.toString())) {
            shareable.insert(key, value);
        }
        if (!inner.isEmpty())
            shareable.insert(key, inner);
    }
    return shareable;
}

} // namespace

Value withoutLocalFiles(const Value &value)
{
    return std::visit([](const auto &held) -> Value { return withoutPaths(held); }, value);
}

Details shareableVariables(Details variables)
{
    static const QStringList personal{"note", "annote", "keyword"};
    variables.removeIf([](const Detail &variable) { return personal.contains(variable.label); });
    return variables;
}

QJsonObject shareableKeys(const Origin &origin)
{
    return filtered(origin.kept,
                    origin.source == "jsonresume" ? resumeKeys() : bibliographicKeys());
}

} // namespace cursus

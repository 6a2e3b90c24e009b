#include "formats/csljson/crossref.h"

#include "base/plain_text.h"
#include "record/publication/standing.h"

#include <QJsonArray>

#include <algorithm>

namespace cursus::csljson {

namespace {

const QHash<QString, QString> &types()
{
    static const QHash<QString, QString> all{{"journal-article", "article-journal"},
                                             {"proceedings-article", "paper-conference"},
                                             {"book-chapter", "chapter"},
                                             {"book-section", "chapter"},
                                             {"book-part", "chapter"},
                                             {"reference-entry", "entry-encyclopedia"},
                                             {"monograph", "book"},
                                             {"edited-book", "book"},
                                             {"reference-book", "book"},
                                             {"proceedings", "book"},
                                             {"dissertation", "thesis"},
                                             {"posted-content", "article"},
                                             {"peer-review", "review"},
                                             {"journal-issue", "periodical"},
                                             {"database", "dataset"},
                                             {"component", "document"},
                                             {"other", "document"}};
    return all;
}

/// Most of Crossref's texts are lists, of which a second member is a translation or a series.
QString crossrefText(const QJsonValue &value)
{
    const QJsonValue one = value.isArray() ? value.toArray().at(0) : value;
    return one.isObject() ? one["name"].toString() : one.toString();
}

} // namespace

bool isCrossrefRecord(const QJsonObject &record)
{
    return types().contains(record["type"].toString())
           || (record["source"] == "Crossref" && record.contains("deposited"));
}

QJsonObject itemFromCrossref(const QJsonObject &record)
{
    const auto text = [&](const QString &key) { return crossrefText(record[key]); };
    const QString type = record["type"].toString();
    const bool isPost = type == "posted-content" && record["subtype"] == "other";
    QJsonObject item{{"type", isPost ? QString("post-weblog") : types().value(type, type)}};
    for (const QString &key :
         QStringList{"DOI", "ISBN", "ISSN", "volume", "issue", "page", "publisher", "language",
                     "container-title", "container-title-short"})
        item.insert(key, text(key));
    for (const QString &key : QStringList{"author", "editor", "translator"})
        item.insert(key, record[key]);
    // An article's editor is the one who handled it for the journal.
    if ((type == "journal-article" || type == "posted-content") && record.contains("author"))
        item.remove("editor");
    const auto isRetraction = [](const QJsonValue &update) {
        return update["type"] == "retraction";
    };
    if (std::ranges::any_of(record["updated-by"].toArray(), isRetraction))
        item.insert("status", retractedStatus);

    const auto supply = [&](const QString &key, const QString &value) {
        if (item.value(key).toString().isEmpty())
            item.insert(key, value);
    };
    const QString title = text("title").trimmed();
    const bool endsInSign = !title.isEmpty() && QStringView(u":?!.").contains(title.back());
    supply("title",
           title.contains(text("subtitle"), Qt::CaseInsensitive)
               ? title
               : joinFilled({title, text("subtitle")}, endsInSign ? QString(" ") : QString(": ")));
    supply("page", text("article-number"));
    supply("publisher-place", text("publisher-location"));
    supply("container-title-short", text("short-container-title"));
    // A chapter's containers are its series, then its book.
    if (const QJsonArray containers = record["container-title"].toArray();
        containers.size() > 1 && type.startsWith("book-")) {
        item.insert("collection-title", containers.first());
        item.insert("container-title", containers.last());
    }
    if (const QString institution = text("institution");
        !institution.isEmpty() && (type == "posted-content" || type == "dissertation"))
        item.insert(isPost ? QString("container-title") : QString("publisher"), institution);
    supply("container-title", type == "proceedings-article" ? text("event") : QString());

    // The day of the deposit is no date of publication, so a record may stay undated.
    for (const QString &key : QStringList{"issued", "published", "published-print",
                                          "published-online", "posted", "approved"}) {
        if (!item.contains("issued") && record[key]["date-parts"][0][0].toInt() != 0)
            item.insert("issued", record[key]);
    }
    return item;
}

} // namespace cursus::csljson

#include "formats/bibliography/status_words.h"

#include "base/plain_text.h"
#include "formats/bibliography/record.h"
#include "record/publication/csl_item.h"
#include "record/publication/standing.h"

#include <QRegularExpression>

namespace cursus::bibliography {

namespace {

constexpr qsizetype longestRemark = 1000;

bool hasVolumeOrPages(const Fields &fields)
{
    return fields.contains(key::volume) || fields.contains(key::pages);
}

QStringList clausesOf(const QString &remarks)
{
    static const QRegularExpression gap(R"(\s*(?:[,;(){}\[\]\n]|\. | [-–—]+ )\s*)");
    return remarks.left(longestRemark).split(gap, Qt::SkipEmptyParts);
}

/// "Accepted 3 May 2020" tells a published work's history, and "accepted norms" is a keyword.
QString statusOfClause(const QString &clause)
{
    static const QRegularExpression venue(R"( (?:to|at|in|by|for|bei|à|a|en) \p{Lu})");
    const auto [status, rest] = splitStatus(clause.trimmed());
    return rest.isEmpty() || clause.contains(venue) ? status : QString();
}

/// "Nature (in press)" and "Ice Letters, submitted".
void takeStatusAfterVenue(Fields &fields)
{
    static const QRegularExpression remark(
        R"(^(.+?)(?:[,;.] | [-–—]+ | [(\[])([^,()\[\]]{3,40})[)\]]?$)");
    const QRegularExpressionMatch match = remark.match(fields.text(key::venue).left(300));
    const auto [status, rest] = splitStatus(match.captured(2));
    if (!status.isEmpty() && rest.isEmpty()) {
        offer(fields, key::status, status);
        fields.set(key::venue, match.captured(1));
    }
}

void takeLeadingStatus(Fields &fields, const QString &key)
{
    const auto [status, rest] = splitStatus(fields.text(key));
    if (status.isEmpty())
        return;
    // "Submitted Papers of the Workshop" is a venue, and "Accepted 3 May 2020" a remark.
    const bool namesVenue = (key == key::venue || key == key::note || key == key::publisher)
                            && !hasVolumeOrPages(fields) && fields.text(key::type) != "thesis"
                            && !rest.isEmpty() && !rest.front().isDigit();
    if (!rest.isEmpty() && !namesVenue)
        return;
    offer(fields, key::status, status);
    if (rest.isEmpty() || key == key::venue || !fields.contains(key::venue)) {
        fields.remove(key);
        offer(fields, key::venue,
              rest.endsWith(u'.') && rest.count(u'.') == 1 ? rest.chopped(1) : rest);
    }
}

/// "Preprint, under review" leaves "Preprint".
void takeStatusInNote(Fields &fields)
{
    const RichText note = fields[key::note];
    if (fields.contains(key::status) || hasVolumeOrPages(fields)
        || fields.text(key::type) == "thesis")
        return;
    for (const QString &clause : clausesOf(note.toString()))
        offer(fields, key::status, statusOfClause(clause));
    const QString text = note.toString();
    const qsizetype comma = text.lastIndexOf(", ");
    const auto [status, rest] = splitStatus(text.mid(comma + 2));
    if (comma > 0 && note.isPlain() && !status.isEmpty() && rest.isEmpty())
        fields.set(key::note, RichText(text.first(comma)));
}

} // namespace

void tidyStatus(Fields &fields)
{
    static const QStringList keys{key::dates, key::volume, key::issue,     key::pages,  key::venue,
                                  key::note,  key::series, key::publisher, key::edition};
    if (fields.contains(key::venue))
        takeStatusAfterVenue(fields);
    for (const QString &key : keys) {
        if (fields.contains(key))
            takeLeadingStatus(fields, key);
    }
    if (fields.contains(key::note))
        takeStatusInNote(fields);
    offerDeclaredStatus(fields, cslVariableOf(fields, "status"));
    offerStatusIn(fields, cslVariableOf(fields, "genre"));
    offerStatusIn(fields, cslVariableOf(fields, "note"));
}

bool offerDeclaredStatus(Fields &fields, const QString &words)
{
    static const QRegularExpression unaccepted(
        R"(^(?:draft|unpublished|manuscript|(?:work )?in[ -]?progress|working[ -]?paper)"
        R"(|planned|rejected|withdrawn)\b)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression reviewed(
        R"(^(?:revis(?:ed|ion|ing)|(?:in )?review(?:ing)?|pending)\b)",
        QRegularExpression::CaseInsensitiveOption);
    auto [status, rest] = splitStatus(QString(words).replace(u'_', u' ').trimmed());
    if (!status.isEmpty() && !rest.isEmpty() && !rest.front().isDigit())
        offer(fields, key::venue, rest);
    if (words.contains(unaccepted))
        status = "in-preparation";
    else if (words.contains(reviewed))
        status = "under-review";
    offer(fields, key::status, status);
    return !status.isEmpty();
}

void offerStatusIn(Fields &fields, const QString &remarks)
{
    if (remarks.isEmpty() || hasVolumeOrPages(fields) || fields.text(key::type) == "thesis")
        return;
    const bool hasPublishersDoi = fields.contains(key::doi) && fields.contains(key::venue);
    for (const QString &clause : clausesOf(remarks)) {
        Fields said;
        said.set(key::status, statusOfClause(clause));
        if (!hasPublishersDoi || standingOf(said) == Standing::Forthcoming)
            offer(fields, key::status, said.text(key::status));
    }
}

} // namespace cursus::bibliography

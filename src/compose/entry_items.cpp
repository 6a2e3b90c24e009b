#include "compose/entry_items.h"

#include "compose/publication_item.h"
#include "core/record/status.h"
#include <QRegularExpression>

namespace cursus {
namespace {

using Item::Shape::Labelled, Item::Shape::RunIn, Item::Shape::Stacked;

// Each function words what is special to its kind. The date, the place, the text, the entry's own
// fields, the keywords and the links are added for all.

RichText commas(const QList<RichText> &parts)
{
    return RichText::join(parts, ", ");
}

RichText dots(const QList<RichText> &parts)
{
    return RichText::join(parts, " · ");
}

RichText bracketed(const RichText &main, const RichText &aside)
{
    if (main.isBlank() || aside.isBlank())
        return main + aside;
    return main + QString(" (") + aside + QString(")");
}

RichText advisors(const Phrases &entry)
{
    const bool isOne = entry.fields().get<Names>("advisors").size() == 1;
    return entry.labelled(isOne ? QString("advisor") : QString("advisors"), "advisors");
}

Item news(const Phrases &entry)
{
    const LongText text = entry.longText("text");
    const qsizetype lead = !text.isEmpty() && !text.first().isBullet() ? 1 : 0;
    return {.shape = RunIn,
            .subtitle = lead > 0 ? text.first().text : RichText(),
            .body = text.mid(lead)};
}

Item interest(const Phrases &entry)
{
    if (entry["keywords"].isBlank())
        return {.shape = RunIn, .subtitle = entry["name"]};
    return {.shape = Labelled, .title = entry["name"], .subtitle = entry["keywords"]};
}

Item education(const Phrases &entry)
{
    // Such grades as "GPA 3.9" and "cum laude" need no label.
    static const QRegularExpression plainGrade(R"(:|\bGPA\b|cum laude|\bhonou?rs\b)",
                                               QRegularExpression::CaseInsensitiveOption);
    const RichText grade = entry.plain("grade").contains(plainGrade)
                               ? entry["grade"]
                               : entry.labelled("grade", "grade");
    return {.title = entry.list({"degree", "field"}),
            .subtitle = entry.list({"institution", "unit"}),
            .body = asParagraphs({entry.labelled("thesisTitle", "thesis"),
                                  dots({advisors(entry), grade}),
                                  entry.labelled("courses", "courses")})};
}

Item position(const Phrases &entry)
{
    return {.title = entry["role"],
            .subtitle = bracketed(entry.list({"organization", "unit"}), entry["about"]),
            .body = asParagraphs({advisors(entry)})};
}

Item grant(const Phrases &entry)
{
    const bool showsStatus = !goesWithoutSaying(entry.fields().text("status"));
    Entry team{.kind = findKind("grant")};
    for (const QString &key : QStringList{"leaders", "investigators"}) {
        Names names = entry.fields().get<Names>(key);
        // The role says what the owner is, where there is one.
        if (key == "investigators" || entry.fields().contains("role"))
            names.removeIf(
                [&](const PersonName &name) { return entry.wording().owner.matches(name); });
        team.fields.set(key, names);
    }
    const Phrases others(team, entry.wording());
    return {.title = entry["title"],
            .subtitle = commas({entry["funder"], entry.worded("number", "number")}),
            .body = asParagraphs({dots(
                {entry["role"], bracketed(entry["amount"], entry.labelled("share", "share")),
                 others.labelled("leaders", "leaders"), others.labelled("with", "investigators"),
                 showsStatus ? entry["status"].emphasised() : RichText()})})};
}

Item award(const Phrases &entry)
{
    return {.shape = RunIn,
            .title = entry["title"],
            .subtitle = bracketed(entry["awarder"], entry["amount"])};
}

Item talk(const Phrases &entry)
{
    return {.title = entry["title"],
            .subtitle = entry.list({"type", "event"}),
            .body = asParagraphs({entry["speakers"]})};
}

Item teaching(const Phrases &entry)
{
    return {.title = RichText::join({entry["code"], entry["title"]}, " "),
            .subtitle = entry.list({"role", "institution"}),
            .body = asParagraphs({dots({entry["level"], entry.labelled("enrolment", "enrolment"),
                                        entry.labelled("evaluation", "evaluation")})})};
}

Item advising(const Phrases &entry)
{
    return {.shape = RunIn,
            .title = entry["person"],
            .subtitle = bracketed(entry["level"], entry["role"]),
            .body = asParagraphs({dots({entry["topic"].emphasised(), entry["outcome"]})})};
}

Item project(const Phrases &entry)
{
    return {.title = entry["name"],
            .subtitle = entry.list({"role", "context", "number", "distinction"})};
}

Item patent(const Phrases &entry)
{
    const bool isDated =
        entry.fields().contains("granted") && entry.fields().text("status") == "granted";
    return {.title = entry["title"],
            .subtitle = commas({entry["office"], entry.worded("number", "number")}),
            .body = asParagraphs({dots({entry["inventors"], entry.worded("filed", "filed"),
                                        entry.worded("grantedOn", "granted"),
                                        isDated ? RichText() : entry["status"].emphasised()})})};
}

Item service(const Phrases &entry)
{
    return {.shape = RunIn, .title = entry["role"], .subtitle = entry["body"]};
}

Item membership(const Phrases &entry)
{
    return {.shape = RunIn, .title = entry["body"], .subtitle = entry["role"]};
}

Item certificate(const Phrases &entry)
{
    return {.shape = RunIn,
            .title = entry["title"],
            .subtitle =
                commas({entry.list({"issuer", "jurisdiction"}), entry.worded("number", "number")})};
}

Item skill(const Phrases &entry)
{
    if (entry["keywords"].isBlank() && entry["level"].isBlank())
        return {.shape = RunIn, .subtitle = entry["group"]};
    return {.shape = Labelled,
            .title = entry["group"],
            .subtitle = bracketed(entry["keywords"], entry["level"])};
}

Item language(const Phrases &entry)
{
    return {.shape = Labelled, .title = entry["language"], .subtitle = entry["level"]};
}

Item reference(const Phrases &entry)
{
    return {.title = entry["person"],
            .subtitle = entry.list({"role", "organization"}),
            .body = asParagraphs({dots(entry.contacts())})};
}

Item custom(const Phrases &entry)
{
    return {.title = entry["title"], .subtitle = entry["subtitle"]};
}

} // namespace

Item composeItem(const Entry &entry, const Wording &wording)
{
    static const QHash<QString, Item (*)(const Phrases &)> byKind{
        {"news", news},
        {"interest", interest},
        {"education", education},
        {"position", position},
        {"publication", publicationItem},
        {"grant", grant},
        {"award", award},
        {"talk", talk},
        {"teaching", teaching},
        {"advising", advising},
        {"project", project},
        {"patent", patent},
        {"service", service},
        {"membership", membership},
        {"certificate", certificate},
        {"skill", skill},
        {"language", language},
        {"reference", reference},
    };
    const Phrases phrases(entry, wording);
    Item item = byKind.value(entry.kind->key, custom)(phrases);
    item.entry = entry.id;
    if (item.shape != Item::Shape::Reference) {
        item.date = phrases.plain("dates");
        item.place = phrases.plain("place");
        for (const Field &field : entry.kind->fields) {
            for (const PersonName &name : entry.fields.get<Names>(field.key))
                item.marks += name.markSigns();
        }
    }
    if (item.shape != Labelled)
        item.keywords = entry.fields.get<QStringList>("keywords");
    // A news item is its text, which its function has placed.
    if (!entry.kind->identity.contains("text"))
        item.body += phrases.longText("text");
    item.body += asParagraphs(phrases.details("fields"));
    item.links = phrases.links();

    // An employer's address alone is not worth a line.
    constexpr qsizetype longestInlineLink = 32;
    if (item.shape == Stacked && !item.subtitle.isBlank() && item.keywords.isEmpty()
        && item.links.size() == 1 && item.links.first().toString().size() <= longestInlineLink
        && !item.title.isBlank()) {
        item.subtitle = dots({item.subtitle, item.links.takeFirst()});
    }

    // An entry with an organization and no role is headed by the organization.
    if (item.shape == Stacked && item.title.isBlank())
        std::swap(item.title, item.subtitle);
    return item;
}

} // namespace cursus

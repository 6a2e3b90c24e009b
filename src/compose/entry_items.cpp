#include "compose/entry_items.h"

#include "compose/publication_item.h"
#include "record/status.h"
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
    const bool isOne = entry.fields()[key::advisors].size() == 1;
    return entry.labelled(isOne ? QString("advisor") : QString("advisors"), key::advisors);
}

Item news(const Phrases &entry)
{
    const LongText text = entry.longText(key::text);
    const qsizetype lead = !text.isEmpty() && !text.first().isBullet() ? 1 : 0;
    return {.shape = RunIn,
            .subtitle = lead > 0 ? text.first().text : RichText(),
            .body = text.mid(lead)};
}

Item interest(const Phrases &entry)
{
    if (entry[key::keywords].isBlank())
        return {.shape = RunIn, .subtitle = entry[key::name]};
    return {.shape = Labelled, .title = entry[key::name], .subtitle = entry[key::keywords]};
}

Item education(const Phrases &entry)
{
    // Such grades as "GPA 3.9" and "cum laude" need no label.
    static const QRegularExpression plainGrade(R"(:|\bGPA\b|cum laude|\bhonou?rs\b)",
                                               QRegularExpression::CaseInsensitiveOption);
    const RichText grade = entry.plain(key::grade).contains(plainGrade)
                               ? entry[key::grade]
                               : entry.labelled("grade", key::grade);
    return {.title = entry.list({key::degree, key::field}),
            .subtitle = entry.list({key::institution, key::unit}),
            .body = asParagraphs({entry.labelled("thesisTitle", key::thesis),
                                  dots({advisors(entry), grade}),
                                  entry.labelled("courses", key::courses)})};
}

Item position(const Phrases &entry)
{
    return {.title = entry[key::role],
            .subtitle = bracketed(entry.list({key::organization, key::unit}), entry[key::about]),
            .body = asParagraphs({advisors(entry)})};
}

Item grant(const Phrases &entry)
{
    const bool showsStatus = !goesWithoutSaying(entry.fields().text(key::status));
    Entry team{.kind = &kindOf(KindId::Grant)};
    for (const QString &key : QStringList{key::leaders, key::investigators}) {
        Names names = entry.fields().get<Names>(key);
        // The role says what the owner is, where there is one.
        if (key == key::investigators || entry.fields().contains(key::role))
            names.removeIf(
                [&](const PersonName &name) { return entry.wording().owner.matches(name); });
        team.fields.set(key, names);
    }
    const Phrases others(team, entry.wording());
    return {
        .title = entry[key::title],
        .subtitle = commas({entry[key::funder], entry.worded("number", key::number)}),
        .body = asParagraphs({dots(
            {entry[key::role], bracketed(entry[key::amount], entry.labelled("share", key::share)),
             others.labelled("leaders", key::leaders), others.labelled("with", key::investigators),
             showsStatus ? entry[key::status].emphasised() : RichText()})})};
}

Item award(const Phrases &entry)
{
    return {.shape = RunIn,
            .title = entry[key::title],
            .subtitle = bracketed(entry[key::awarder], entry[key::amount])};
}

Item talk(const Phrases &entry)
{
    return {.title = entry[key::title],
            .subtitle = entry.list({key::type, key::event, key::distinction}),
            .body = asParagraphs({entry[key::speakers]})};
}

Item teaching(const Phrases &entry)
{
    return {.title = RichText::join({entry[key::code], entry[key::title]}, " "),
            .subtitle = entry.list({key::role, key::institution}),
            .body =
                asParagraphs({dots({entry[key::level], entry.labelled("enrolment", key::enrolment),
                                    entry.labelled("evaluation", key::evaluation)})})};
}

Item advising(const Phrases &entry)
{
    return {.shape = RunIn,
            .title = entry[key::person],
            .subtitle = bracketed(entry[key::level], entry[key::role]),
            .body = asParagraphs({dots({entry[key::topic].emphasised(), entry[key::outcome]})})};
}

Item project(const Phrases &entry)
{
    return {.title = entry[key::name],
            .subtitle = entry.list({key::role, key::context, key::number, key::distinction})};
}

Item patent(const Phrases &entry)
{
    const bool isDated =
        entry.fields().contains(key::granted) && entry.fields().text(key::status) == "granted";
    return {.title = entry[key::title],
            .subtitle = commas({entry[key::office], entry.worded("number", key::number)}),
            .body = asParagraphs({dots({entry[key::inventors], entry.worded("filed", key::filed),
                                        entry.worded("grantedOn", key::granted),
                                        isDated ? RichText() : entry[key::status].emphasised()})})};
}

Item service(const Phrases &entry)
{
    return {.shape = RunIn, .title = entry[key::role], .subtitle = entry[key::body]};
}

Item membership(const Phrases &entry)
{
    return {.shape = RunIn, .title = entry[key::body], .subtitle = entry[key::role]};
}

Item certificate(const Phrases &entry)
{
    return {.shape = RunIn,
            .title = entry[key::title],
            .subtitle = commas({entry.list({key::issuer, key::jurisdiction}),
                                entry.worded("number", key::number)})};
}

Item training(const Phrases &entry)
{
    return {.shape = RunIn, .title = entry[key::title], .subtitle = entry[key::provider]};
}

Item media(const Phrases &entry)
{
    return {.title = entry[key::title], .subtitle = entry[key::outlet]};
}

Item skill(const Phrases &entry)
{
    if (entry[key::keywords].isBlank() && entry[key::level].isBlank())
        return {.shape = RunIn, .subtitle = entry[key::group]};
    return {.shape = Labelled,
            .title = entry[key::group],
            .subtitle = bracketed(entry[key::keywords], entry[key::level])};
}

Item language(const Phrases &entry)
{
    return {.shape = Labelled, .title = entry[key::language], .subtitle = entry[key::level]};
}

Item reference(const Phrases &entry)
{
    return {.title = entry[key::person],
            .subtitle = entry.list({key::role, key::organization}),
            .body = asParagraphs({dots(entry.contacts())})};
}

Item custom(const Phrases &entry)
{
    return {.title = entry[key::title], .subtitle = entry[key::subtitle]};
}

} // namespace

Item composeItem(const Entry &entry, const Wording &wording)
{
    static const QHash<KindId, Item (*)(const Phrases &)> byKind{
        {KindId::News, news},
        {KindId::Interest, interest},
        {KindId::Education, education},
        {KindId::Position, position},
        {KindId::Publication, publicationItem},
        {KindId::Grant, grant},
        {KindId::Award, award},
        {KindId::Talk, talk},
        {KindId::Teaching, teaching},
        {KindId::Advising, advising},
        {KindId::Project, project},
        {KindId::Patent, patent},
        {KindId::Service, service},
        {KindId::Membership, membership},
        {KindId::Certificate, certificate},
        {KindId::Training, training},
        {KindId::Media, media},
        {KindId::Skill, skill},
        {KindId::Language, language},
        {KindId::Reference, reference},
    };
    const Phrases phrases(entry, wording);
    Item item = byKind.value(entry.kind->id, custom)(phrases);
    item.entry = entry.id;
    if (item.shape != Item::Shape::Reference) {
        item.date = phrases.plain(key::dates);
        item.place = phrases.plain(key::place);
        for (const Field &field : entry.kind->fields) {
            for (const PersonName &name : entry.fields.get<Names>(field.key))
                item.marks += name.markSigns();
        }
    }
    if (item.shape != Labelled)
        item.keywords = entry.fields[key::keywords];
    // A news item is its text, which its function has placed.
    if (!entry.kind->identity.contains(key::text))
        item.body += phrases.longText(key::text);
    item.body += asParagraphs(phrases.details(key::ownFields));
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

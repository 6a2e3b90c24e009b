#include "compose/home_entries.h"

#include "base/plain_text.h"
#include "cite/manuscript.h"
#include "compose/reference_text.h"
#include "record/identifier.h"

#include <QRegularExpression>
#include <QtConcurrentMap>

namespace cursus {
namespace {

/// A list that is cut short still has the owner.
RichText homeAuthorsOf(const Phrases &paper)
{
    const Wording &wording = paper.wording();
    const Fields marked = withNamesMarked(paper.fields(), wording);
    const bool isEdited = !marked.contains(key::authors);
    const Names names = isEdited ? marked[key::editors] : marked[key::authors];
    const qsizetype most = std::max(wording.maxAuthors.value_or(int(names.size())), 1);
    QList<RichText> shown;
    bool isCut = false;
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (i >= most && names[i].owner != true) {
            isCut = true;
            continue;
        }
        if (isCut)
            shown.append(QString("…"));
        isCut = false;
        shown.append(withMarks(names[i].toString(), names[i], wording));
    }
    const RichText list = wording.refined(isCut ? RichText::join(shown, ", ") + QString(" et al.")
                                                : paper.words().listed(shown));
    return isEdited && !list.isBlank() ? RichText(paper.words().word("editedBy") + u' ') + list
                                       : list;
}

QString buttonLabelOf(const Link &link)
{
    static const QRegularExpression code(
        R"(//(?:www\.)?(?:github\.com|gitlab\.com|codeberg\.org|bitbucket\.org)/)");
    static const QRegularExpression pdf(R"(\.pdf(?:$|[?#])|//arxiv\.org/pdf/)",
                                        QRegularExpression::CaseInsensitiveOption);
    if (!isBlank(link.label))
        return link.label.simplified();
    const QString target = liveTarget(link.url);
    if (target.contains(pdf))
        return "PDF";
    return target.contains(code) ? QString("Code") : shortUrl(link.url).section(u'/', 0, 0);
}

QList<RichText> buttonsOf(const Fields &paper)
{
    // In the order of Identifier::Scheme.
    const QStringList schemes{"DOI", "arXiv", "PubMed"};
    QList<RichText> buttons;
    for (const Identifier &identifier : identifiersOf(paper))
        buttons.append(
            RichText(schemes.at(int(identifier.scheme))).linked(liveTarget(identifier.url())));
    for (const Link &link : paper[key::links]) {
        const QString target = liveTarget(link.url);
        buttons.append(target.isEmpty() ? RichText(joinFilled({link.label, link.url}, ": "))
                                        : RichText(buttonLabelOf(link)).linked(target));
    }
    buttons.removeIf([](const RichText &button) { return button.isBlank(); });
    return buttons;
}

RichText homeSourceOf(const Phrases &paper, bool namesVenue)
{
    const QString issue = paper.plain(key::issue);
    const QString volume =
        paper.plain(key::volume) + (issue.isEmpty() ? QString() : QString(u'(' + issue + u')'));
    const bool isArticle = paper.fields().text(key::type) == "article";
    const RichText place = RichText::join(
        {RichText::join({namesVenue ? paper[key::venue].emphasised() : RichText(), volume}, " "),
         paper.plain(key::pages).replace(QRegularExpression("-+"), "–"),
         isArticle ? RichText() : paper[key::publisher],
         paper.wording().years.format(paper.fields()[key::dates])},
        ", ");
    return RichText::join(
        QList{place, publicationStatusOf(paper), paper[key::note]} + paper.metrics(), " · ");
}

HomePaper homePaperOf(const Phrases &paper)
{
    const Fields &fields = paper.fields();
    const bool hasVenue = !isManuscript(fields);
    const bool hasShortVenue = hasVenue && fields.contains(key::venueShort);
    HomePaper home{.title = paper[key::title],
                   .authors = homeAuthorsOf(paper),
                   .source = homeSourceOf(paper, hasShortVenue),
                   .award = paper[key::distinction],
                   .buttons = buttonsOf(fields)};
    if (hasVenue)
        home.badge = paper.plain(hasShortVenue ? key::venueShort : key::venue);
    if (hasVenue && home.badge.isEmpty())
        home.badge = paper.plain(key::type);
    if (!home.buttons.isEmpty())
        home.title = home.title.linked(home.buttons.first().spans().first().link);
    return home;
}

HomeEntry homeEntryOf(const EntryPtr &entry, const Wording &wording)
{
    const Phrases phrases(*entry, wording);
    HomeEntry home{.entry = entry, .altText = entry->fields.text(key::altText)};
    if (entry->kind->id == KindId::Publication)
        home.paper = homePaperOf(phrases);
    if (entry->kind->id == KindId::News)
        home.date = phrases.plain(key::dates);
    return home;
}

} // namespace

HomeEntries homeEntriesOf(const Selection &selection, const Wording &wording)
{
    HomeEntries all{.olderNews = wording.vocabulary.word("olderNews")};
    // An entry that two sections show keeps only the fields that both of them show.
    QHash<EntryId, EntryPtr> shown;
    forEachSection(selection.sections, [&](const FilledSection &filled) {
        for (const EntryPtr &entry : filled.entries) {
            Entry common = *entry;
            const EntryPtr other = shown.value(entry->id, entry);
            for (const QString &key : entry->fields.keys()) {
                if (!other->fields.contains(key))
                    common.fields.remove(key);
            }
            shown.insert(entry->id, share(common));
        }
    });
    const auto compose = [&](const EntryPtr &entry) { return homeEntryOf(entry, wording); };
    for (const HomeEntry &home : QtConcurrent::blockingMapped(shown.values(), compose))
        all.byId.insert(home.entry->id, home);
    return all;
}

} // namespace cursus

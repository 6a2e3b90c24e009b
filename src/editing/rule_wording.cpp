#include "editing/rule_wording.h"

#include "base/tr.h"
#include "editing/window_language.h"

namespace cursus {

namespace {

QString either(const QStringList &items)
{
    return items.size() < 2
               ? items.value(0)
               : Tr::tr("%1 or %2").arg(items.first(items.size() - 1).join(", "), items.last());
}

QString eitherQuoted(QStringList items)
{
    for (QString &item : items)
        item = item.isEmpty() ? Tr::tr("none") : Tr::tr("“%1”").arg(item);
    return either(items);
}

QString kindNameOf(const QString &kindKey)
{
    const Kind *kind = findKind(kindKey);
    if (!kind)
        return kindKey;
    if (kind == &customKind())
        return Tr::tr("custom entries");
    return midSentence(kind->pluralLabel.translated());
}

QString subjectOf(const Rule &rule, const Vocabulary &words)
{
    QList<RichText> names;
    for (const QString &type : rule.types)
        names.append(midSentence(words.groupTitle(type)));
    if (rule.types.isEmpty()) {
        for (const QString &kindKey : rule.kinds)
            names.append(kindNameOf(kindKey));
    }
    const QString subject = names.isEmpty() ? Tr::tr("entries") : words.listed(names).toString();
    return rule.peerReviewed ? Tr::tr("peer-reviewed %1").arg(subject) : subject;
}

QString withYears(const QString &text, const Rule &rule)
{
    if (rule.lastYears)
        return rule.lastYears == 1
                   ? Tr::tr("%1 of this year").arg(text)
                   : Tr::tr("%1 of the last %n years", nullptr, *rule.lastYears).arg(text);
    if (rule.from && rule.to)
        return Tr::tr("%1 from %2 to %3")
            .arg(text, QString::number(*rule.from), QString::number(*rule.to));
    if (rule.from)
        return Tr::tr("%1 since %2").arg(text, QString::number(*rule.from));
    return rule.to ? Tr::tr("%1 up to %2").arg(text, QString::number(*rule.to)) : text;
}

QString withAuthor(const QString &text, Rule::AuthorPosition position)
{
    // In the order of Rule::AuthorPosition.
    const QStringList patterns{
        "%1", Tr::tr("%1 where I am first author"), Tr::tr("%1 where I am last author"),
        Tr::tr("%1 where I am first or last author"), Tr::tr("%1 where I am the only author")};
    return patterns[int(position)].arg(text);
}

QString withLimit(const QString &text, const Section &section)
{
    if (!section.rule.first)
        return text;
    // In the order of Section::Order.
    const QStringList patterns{Tr::tr("%1: the newest %2"), Tr::tr("%1: the oldest %2"),
                               Tr::tr("%1: the first %2")};
    return patterns[int(section.order)].arg(text, QString::number(*section.rule.first));
}

QString missedStatusOf(const Entry &entry)
{
    // Without a status, it is the type that keeps a preprint out.
    const QString key =
        entry.fields.text(key::type) == "preprint" && !entry.fields.contains(key::status)
            ? key::type
            : key::status;
    const Field *field = entry.kind->field(key);
    if (!field || !entry.fields.contains(key))
        return Tr::tr("Status does not match");
    return Tr::tr("The section leaves out “%1”").arg(shownText(*field, entry.fields.text(key)));
}

} // namespace

QString describe(const Section &section)
{
    if (isHeading(section))
        return Tr::tr("A heading, with no entries of its own");
    const Vocabulary words = windowWords();
    const Rule &rule = section.rule;
    QString text;
    if (section.picked) {
        text = Tr::tr("%1 picked by hand").arg(subjectOf({.kinds = rule.kinds}, words));
    } else {
        text = withYears(subjectOf(rule, words), rule);
        QStringList statuses;
        for (const QString &status : rule.statuses)
            statuses.append(status.isEmpty() ? Tr::tr("without a status")
                                             : midSentence(words.word(status)));
        if (!statuses.isEmpty())
            text = Tr::tr("%1 that are %2").arg(text, either(statuses));
        text = withAuthor(text, rule.author);
        if (!rule.categories.isEmpty())
            text = Tr::tr("%1, in the category %2").arg(text, eitherQuoted(rule.categories));
        if (!rule.tags.isEmpty())
            text = Tr::tr("%1, tagged %2").arg(text, eitherQuoted(rule.tags));
        text = withLimit(text, section);
    }
    return text.first(1).toUpper() + text.sliced(1);
}

QString describe(const LeftOut &left)
{
    // In the order of Miss, and of LeftOut::Reason.
    const QStringList misses{{},
                             Tr::tr("Category does not match"),
                             Tr::tr("Type does not match"),
                             missedStatusOf(*left.entry),
                             Tr::tr("Tag does not match"),
                             Tr::tr("Not marked as peer reviewed"),
                             Tr::tr("Author position does not match"),
                             Tr::tr("Outside the section’s years")};
    const QStringList reasons{Tr::tr("Unticked"),
                              Tr::tr("Its section is hidden"),
                              Tr::tr("Written for another CV"),
                              Tr::tr("No section for it"),
                              Tr::tr("Not picked"),
                              misses[int(left.miss)],
                              Tr::tr("Over the section’s limit")};
    return reasons[int(left.reason)];
}

} // namespace cursus

#include "reading/structure/legends.h"

#include "reading/text/headings.h"
#include "reading/text/patterns.h"
#include "select/owner_names.h"

#include <QSet>

namespace cursus::reading {
namespace {

/// "* denotes equal contribution": a line of its own, the end of a heading, or the cell beside one.
const QRegularExpression &explanation()
{
    static const QRegularExpression pattern = anyCase(
        // The sign,
        R"((?:^\(?| \(|\t)[*∗†‡]:? ?=? ?(?:an? )?)"
        // and the first words of its meaning.
        R"((?:(?:denotes|indicates) \w*|authors? |contributed |equal|co-?first|)"
        R"(corresponding|(?:under)?graduate |student|trainee|mentee).{0,150}$)");
    return pattern;
}

/// With the first sign put back, if that was taken for a bullet. Empty unless it is a legend.
QString wholeLegendIn(const Line &line)
{
    QString text = line.plain();
    if (line.listDepth > 0 && text.contains(u'†'))
        text.prepend("* ");
    return text.indexOf(explanation()) == 0 ? text : QString();
}

/// How many rows there are of a table that gives a sign or a typeface, and whom it marks.
qsizetype legendRowsAt(const Lines &lines, qsizetype first)
{
    static const QRegularExpression row =
        anyCase(R"(^(?:([^\w\s]{1,2}|(?:bold|italic|underline)\w*(?: \w+)?)[:\s]\s*)?)"
                R"((?:[^\s\d]+ ){0,2}(?:students?|postdoc\w*|authors?|contributions?)\b\D{0,60}$)");
    constexpr qsizetype fewestSigns = 3;
    constexpr qsizetype mostRows = 12;
    QSet<QString> signs;
    qsizetype count = 0;
    for (const Line &line : lines.mid(first, mostRows)) {
        const QRegularExpressionMatch match = row.match(line.plain());
        // A plus or a star may have been taken for a bullet.
        const bool hasSign = match.hasCaptured(1) || (count > 0 && line.listDepth > 0);
        if (!match.hasMatch() || !hasSign)
            break;
        signs.insert(match.captured(1));
        ++count;
    }
    return signs.size() >= fewestSigns ? count : 0;
}

/// Null if the words say none of them.
Legend::Mark markNamedBy(const QString &words)
{
    static const QList<std::pair<QRegularExpression, Legend::Mark>> meanings{
        {anyCase(R"(equal|co-?first|(?:joint|shared) first)"), &PersonName::equalContribution},
        {anyCase("corresponding"), &PersonName::corresponding},
        {anyCase("present(?:er|ing)|speaker"), &PersonName::presenter},
        {anyCase("student|graduate|trainee|mentee|advisee"), &PersonName::student}};
    for (const auto &[pattern, mark] : meanings) {
        if (words.contains(pattern))
            return mark;
    }
    return nullptr;
}

} // namespace

void Legend::applyTo(Fields &fields) const
{
    if (*this == Legend())
        return;
    for (const QString &key : fields.keys()) {
        Names names = fields.get<Names>(key);
        for (PersonName &name : names) {
            const PersonName typed = name;
            name.equalContribution = false;
            name.corresponding = false;
            name.student = false;
            name.*star = name.*star || typed.equalContribution;
            name.*dagger = name.*dagger || typed.corresponding;
            name.*doubleDagger = name.*doubleDagger || typed.student;
        }
        if (!names.isEmpty())
            fields.set(key, names);
    }
}

Lines withoutLegends(const Lines &lines, QStringList &taken)
{
    Lines content;
    qsizetype endOfTable = 0;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        Line line = lines[i];
        const QString text = line.plain();
        if (i >= endOfTable)
            endOfTable = i + legendRowsAt(lines, i);
        if (const QString whole = i < endOfTable ? text : wholeLegendIn(line); !whole.isEmpty()) {
            taken.append(whole);
            continue;
        }
        if (const qsizetype at = text.indexOf(explanation());
            at > 0 && isUsualHeading(text.first(at))) {
            taken.append(text.sliced(at));
            line.text = sliced(line.text, 0, at);
        }
        content.append(line);
    }
    return content;
}

Legend legendOf(const QStringList &explanations)
{
    // One sign, and the words up to the next. Two stars are another sign than one.
    static const QRegularExpression part = exactCase(R"((?<![*∗†‡])([*∗†‡])([^*∗†‡#§¶^;\n]+))");
    Legend legend;
    const QString text = explanations.join(u'\n');
    for (const QRegularExpressionMatch &match : part.globalMatch(text)) {
        const Legend::Mark mark = markNamedBy(match.captured(2));
        if (!mark)
            continue;
        if (match.captured(1) == "†")
            legend.dagger = mark;
        else if (match.captured(1) == "‡")
            legend.doubleDagger = mark;
        else
            legend.star = mark;
    }
    return legend;
}

bool starsMarkCorrespondingAuthors(const Profile &profile)
{
    const OwnerNames owner(*profile.person);
    int withOneStar = 0;
    int withSeveral = 0;
    bool marksOwner = false;
    for (const EntryPtr &entry : profile.entries) {
        const Names &authors = entry->fields[key::authors];
        const auto stars = std::ranges::count_if(authors, &PersonName::equalContribution);
        if (stars == 1) {
            ++withOneStar;
            marksOwner = marksOwner || authors.value(owner.indexIn(authors)).equalContribution;
        } else if (stars > 1) {
            ++withSeveral;
        }
    }
    return marksOwner && withOneStar > 2 * (withSeveral + 1);
}

} // namespace cursus::reading

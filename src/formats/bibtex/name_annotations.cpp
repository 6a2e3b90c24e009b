#include "formats/bibtex/name_annotations.h"

#include <QRegularExpression>

namespace cursus::bibtex {

namespace {

struct NameMark
{
    bool PersonName::*member;
    /// The word that is written.
    QString word;
    QRegularExpression usualWords;
};

const QList<NameMark> &nameMarks()
{
    static const QList<NameMark> marks{
        {&PersonName::equalContribution, "equal",
         QRegularExpression(R"(\b(?:eq|equal\w*|joint\w*|co-?first\w*|shared\w*)\b)")},
        {&PersonName::corresponding, "corresponding",
         QRegularExpression(R"(\bcorr?(?:esp\w*)?\b)")},
        {&PersonName::student, "student",
         QRegularExpression(R"(student|\b(?:(?:under)?grad\w*|advisee|mentee|trainee)\b)")},
        {&PersonName::presenter, "presenter", QRegularExpression(R"(\b(?:present\w*|speaker)\b)")}};
    return marks;
}

} // namespace

Names withAnnotationsRead(Names names, const QString &annotations)
{
    static const QRegularExpression owner(R"(\b(?:owner|me|myself|self)\b)");
    for (const QString &item : annotations.toLower().split(u';', Qt::SkipEmptyParts)) {
        const int place = item.section(u'=', 0, 0).section(u':', 0, 0).toInt() - 1;
        const QString words = item.section(u'=', 1);
        if (place < 0 || place >= names.size())
            continue;
        for (const NameMark &mark : nameMarks())
            names[place].*mark.member |= words.contains(mark.usualWords);
        if (words.contains(owner))
            names[place].owner = true;
    }
    return names;
}

QString annotationsOf(const Names &names)
{
    QStringList items;
    for (qsizetype i = 0; i < names.size(); ++i) {
        QStringList words;
        for (const NameMark &mark : nameMarks()) {
            if (names[i].*mark.member)
                words.append(mark.word);
        }
        if (names[i].owner == true)
            words.append("owner");
        if (!words.isEmpty())
            items.append(QString::number(i + 1) + u'=' + words.join(", "));
    }
    return items.join("; ");
}

} // namespace cursus::bibtex

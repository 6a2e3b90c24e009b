#include "core/language/window_language.h"

#include "core/tr.h"
#include "core/values/plain_text.h"
#include "core/values/typed_dates.h"
#include <QDir>
#include <QTranslator>

namespace cursus {

namespace {

QString currentCode()
{
    return Tr::tr("en", "the code of the window’s language");
}

} // namespace

QStringList windowLanguages()
{
    return QDir(":/translations")
        .entryList({"cursus_*.qm"})
        .replaceInStrings("cursus_", QString())
        .replaceInStrings(".qm", QString());
}

QString bestWindowLanguage(const QStringList &wishes)
{
    const QStringList codes = windowLanguages();
    for (const QString &wish : wishes) {
        const QLocale wished(wish.isEmpty() ? QString("C") : wish);
        for (const QString &code : codes) {
            if (const QLocale offered(code);
                offered.language() == wished.language() && offered.script() == wished.script())
                return code;
        }
    }
    return "en";
}

void installLanguage(const QString &code)
{
    if (code == "en")
        return;
    for (const QString &owner : QStringList{"qtbase", "cursus"}) {
        auto *catalogue = new QTranslator(QCoreApplication::instance());
        if (catalogue->load(":/translations/" + owner + u'_' + code + ".qm"))
            QCoreApplication::installTranslator(catalogue);
    }
    if (QLocale().language() != QLocale(code).language())
        QLocale::setDefault(QLocale(code));
}

Vocabulary windowWords(DateFormat dateFormat)
{
    return Vocabulary(currentCode(), dateFormat);
}

QString shownDates(const Dates &dates)
{
    if (currentCode() == "en")
        return toTypedText(dates);
    static const Vocabulary words = windowWords(DateFormat::Day);
    QStringList ranges;
    for (const DateRange &range : dates)
        ranges.append(words.format(Dates{range}));
    // A CV prints some dates alike that differ, such as an expected start and an expected end.
    const QString text = ranges.join("; ");
    return parseDates(text) == dates ? text : toTypedText(dates);
}

QString midSentence(const QString &label)
{
    const bool capitalisesNouns = currentCode() == "de";
    return capitalisesNouns ? label : label.toLower();
}

bool isLabel(const QString &text, const QString &label)
{
    const QString english = text.trimmed().left(1).toUpper() + text.trimmed().mid(1).toLower();
    return matchForm(text) == matchForm(label) || Tr::tr(english.toUtf8().constData()) == label;
}

} // namespace cursus

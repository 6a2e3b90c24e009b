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
    const auto install = [](const QString &name) {
        auto *catalogue = new QTranslator(QCoreApplication::instance());
        if (catalogue->load(":/translations/" + name + ".qm"))
            QCoreApplication::installTranslator(catalogue);
    };
    // The English catalogue holds only the plurals, which source strings cannot.
    install("cursus_" + code);
    if (code == "en")
        return;
    install("qtbase_" + code);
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
    const Vocabulary words = windowWords(DateFormat::Day);
    QStringList ranges;
    for (const DateRange &range : dates)
        ranges.append(words.format(Dates{range}));
    // A CV prints some dates alike that differ, such as an expected start and an expected end.
    const QString text = ranges.join("; ");
    return parseDates(text) == dates ? text : toTypedText(dates);
}

Money typedMoney(const QString &text)
{
    const Money typed = parseMoney(text);
    const Money whole = parseMoney(text.trimmed() + ",0");
    if (typed.isNumber() || !whole.isNumber() || QLocale(currentCode()).decimalPoint() != ",")
        return typed;
    return {whole.value.chopped(2), whole.currency};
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

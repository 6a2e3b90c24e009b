#include "record/translation_age.h"

#include "base/plain_text.h"

namespace cursus {
namespace {

constexpr qsizetype digestLength = 8;

/// A change of case, spacing or punctuation asks for no new translation, but "4.5" is not "45".
QString digestOfOriginal(const Value &value)
{
    QStringList words;
    QString word;
    for (const QChar character : QString(toPlainText(value).toCaseFolded() + u' ')) {
        if (!character.isSpace() && !character.isPunct())
            word += character;
        else if (!word.isEmpty())
            words.append(std::exchange(word, {}));
    }
    return derivedIdText(words).first(digestLength);
}

QString digestOfTranslation(const Value &value)
{
    return derivedIdText({toPlainText(value)}).first(digestLength);
}

} // namespace

void dateTranslations(Entry &entry)
{
    decltype(entry.translatedFrom) dated;
    for (const auto &[language, fields] : std::as_const(entry.translations).asKeyValueRange()) {
        for (const auto &[key, value] : fields.items()) {
            const QString known = entry.translatedFrom.value(language).value(key);
            const QString translation = digestOfTranslation(value);
            dated[language].insert(key,
                                   known.startsWith(translation)
                                       ? known
                                       : translation + digestOfOriginal(entry.fields.value(key)));
        }
    }
    entry.translatedFrom = dated;
}

bool isStale(const Entry &entry, const QString &language, const QString &key)
{
    const QString used =
        entry.translations.contains(language) ? language : baseLanguageOf(language);
    const QString known = entry.translatedFrom.value(used).value(key);
    return !known.isEmpty() && !known.endsWith(digestOfOriginal(entry.fields.value(key)));
}

} // namespace cursus

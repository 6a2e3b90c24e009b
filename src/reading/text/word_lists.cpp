#include "reading/text/word_lists.h"

#include "base/plain_text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <span>

namespace cursus::reading {
namespace {

const QMap<QString, QJsonObject> &wordFiles()
{
    static const QMap<QString, QJsonObject> files = [] {
        QMap<QString, QJsonObject> all;
        for (const QFileInfo &found : QDir(":/reading").entryInfoList({"*.json"})) {
            QFile file(found.filePath());
            if (file.open(QIODevice::ReadOnly))
                all.insert(found.baseName(), QJsonDocument::fromJson(file.readAll()).object());
        }
        return all;
    }();
    return files;
}

bool fitsPattern(const QString &word, QStringView pattern)
{
    const bool isOpenBefore = pattern.startsWith(u'*');
    const bool isOpenAfter = pattern.endsWith(u'*');
    const QStringView core = pattern.sliced(isOpenBefore ? 1 : 0).chopped(isOpenAfter ? 1 : 0);
    if (isOpenBefore)
        return isOpenAfter ? word.contains(core) : word.endsWith(core);
    return isOpenAfter ? word.startsWith(core) : word == core;
}

QStringList patternsOf(const QString &phrase)
{
    if (phrase.front().script() != QChar::Script_Han)
        return folded(phrase).split(u' ');
    return phrase.split(QString(), Qt::SkipEmptyParts);
}

} // namespace

QList<PlainWord> plainWordsOf(const QString &text)
{
    QList<PlainWord> words;
    const auto isHan = [&](qsizetype i) { return text[i].script() == QChar::Script_Han; };
    for (qsizetype start = 0, end = 0; start < text.size(); start = std::max(end, start + 1)) {
        for (end = start; end < text.size() && text[end].isLetterOrNumber(); ++end) {
            if (end > start && (isHan(end) || isHan(end - 1)))
                break;
        }
        if (end > start)
            words.append({folded(text.sliced(start, end - start)), start, end});
    }
    return words;
}

WordList::WordList(const QString &group, const QString &name)
{
    for (const auto &[language, file] : wordFiles().asKeyValueRange()) {
        const QJsonObject lists = file[group].toObject();
        const QStringList meanings = name.isEmpty() ? lists.keys() : QStringList{name};
        for (const QString &meaning : meanings) {
            for (const auto &phrase : lists[meaning].toArray())
                add({patternsOf(phrase.toString()), meaning, language});
        }
    }
}

WordList WordList::ofGroup(const QString &group)
{
    return {group, {}};
}

WordList WordList::named(const QString &name)
{
    return {"lists", name};
}

void WordList::add(const Phrase &phrase)
{
    if (phrase.words.first().contains(u'*'))
        m_starred.append(phrase);
    else
        m_plain.insert(phrase.words.first(), phrase);
}

bool WordList::isAllOf(const QString &text) const
{
    constexpr qsizetype longestPhrase = 40;
    const QList<Match> matches = text.size() > longestPhrase ? QList<Match>() : findIn(text);
    return matches.size() == 1 && matches.first().start == 0
           && matches.first().end + 1 >= text.size();
}

QList<WordList::Match> WordList::findIn(const QString &text) const
{
    const QList<PlainWord> words = plainWordsOf(text);
    QList<Match> matches;
    for (qsizetype at = 0; at < words.size();) {
        const Phrase *best = nullptr;
        const auto consider = [&](const Phrase &phrase) {
            const qsizetype count = phrase.words.size();
            // Where two languages have one word, it counts as English.
            const bool isBetter = !best || count > best->words.size()
                                  || (count == best->words.size() && phrase.language == "en"
                                      && phrase.meaning == best->meaning);
            if (isBetter && at + count <= words.size()
                && std::ranges::equal(std::span(words).subspan(at, count), phrase.words,
                                      fitsPattern, &PlainWord::text))
                best = &phrase;
        };
        const auto [begin, end] = m_plain.equal_range(words[at].text);
        std::for_each(begin, end, consider);
        std::ranges::for_each(m_starred, consider);
        const qsizetype count = best ? best->words.size() : 1;
        if (best)
            matches.append(
                {words[at].start, words[at + count - 1].end, best->meaning, best->language});
        at += count;
    }
    return matches;
}

} // namespace cursus::reading

#pragma once

#include <QHash>
#include <QStringList>

namespace cursus::reading {

/// Phrases to look for in a text, whatever their case and accents, each with a meaning.
///
/// They come from resources/reading, which has a file for each language. A word there may begin or
/// end with "*", which stands for any letters.
class WordList
{
public:
    /// Where in the text a phrase stands.
    struct Match
    {
        qsizetype start = 0;
        qsizetype end = 0;
        QString meaning;
        QString language;
    };

    /// Every list of a group such as "topics", each of which means its own name.
    static WordList ofGroup(const QString &group);
    /// One of the group "lists".
    static WordList named(const QString &name);

    /// From left to right, the longest at each place.
    QList<Match> findIn(const QString &text) const;
    bool isIn(const QString &text) const { return !findIn(text).isEmpty(); }
    /// True if the text is one of the phrases and nothing else.
    bool isAllOf(const QString &text) const;

private:
    struct Phrase
    {
        QStringList words;
        QString meaning;
        QString language;
    };

    WordList(const QString &group, const QString &name);
    void add(const Phrase &phrase);

    /// By their first word. Those whose first word has a star are tried in turn.
    QMultiHash<QString, Phrase> m_plain;
    QList<Phrase> m_starred;
};

/// A run of letters and digits, or one Chinese character, in lower case without accents.
struct PlainWord
{
    QString text;
    qsizetype start = 0;
    qsizetype end = 0;
};

QList<PlainWord> plainWordsOf(const QString &text);

} // namespace cursus::reading

#pragma once

#include "base/id.h"
#include "maths/formula.h"

#include <QHash>
#include <QList>
#include <QString>

#include <map>

namespace cursus {

/// A stretch of literal text in one style. No character in it is ever markup.
struct Span
{
    QString text;
    bool bold = false;
    bool italic = false;
    bool code = false;
    bool superscript = false;
    bool subscript = false;
    QString link;
    /// No citation style changes the case of "in vitro" or "p53".
    bool keepCase = false;
    bool smallCaps = false;
    bool underline = false;
    /// If it is set, the text is its plain form. A span whose text is changed is no formula any
    /// more.
    Formula formula;

    bool isFormula() const { return !formula.isNull(); }
    /// For where nothing can stand high or low: "³" for a raised 3, which must not join the 10
    /// before it. Marks and the letters of "1st" are clear as they are.
    QString plainForm() const;
    /// For code that looks for words and punctuation: a formula is one word of its own length.
    QString maskedText() const { return isFormula() ? QString(text.size(), u'x') : text; }
    /// The formula in this span's style.
    Span showing(const Formula &shown) const;
    /// False if either is a formula, so that no formula is joined to its neighbour.
    bool hasSameStyle(const Span &other) const;
    bool operator==(const Span &) const = default;
};

/// One line or paragraph of spans. Neighbours differ in style and none is empty,
/// so text that looks equal compares equal.
class RichText
{
public:
    RichText() = default;
    RichText(const QString &plain);
    RichText(const Span &span);

    /// Joins the parts that are not blank.
    static RichText join(const QList<RichText> &parts, const QString &separator);

    const QList<Span> &spans() const { return m_spans; }
    QString toString() const;
    bool isBlank() const;
    bool isPlain() const;

    RichText &operator+=(const Span &span);
    RichText &operator+=(const RichText &other);
    friend RichText operator+(RichText left, const RichText &right) { return left += right; }

    RichText trimmed() const;
    /// Trimmed, and with each run of white space as one space.
    RichText simplified() const;
    /// Without the marks that protect case, which part spans that look alike.
    RichText unprotected() const;
    RichText bold() const;
    /// Flips italics, so that a species name stands out in an italic title too.
    RichText emphasised() const;
    /// Links the spans that have no link of their own.
    RichText linked(const QString &url) const;

    /// Puts a text in the place of each character whose position in toString() is a key.
    RichText withCharactersReplaced(const std::map<qsizetype, QString> &replacements) const;

    /// Passes each span in turn to `change`, which may alter its style and its text.
    template <class Change>
    RichText restyled(Change change) const
    {
        RichText result;
        for (Span span : m_spans) {
            change(span);
            result += span;
        }
        return result;
    }

    bool operator==(const RichText &) const = default;

private:
    QList<Span> m_spans;
};

/// A paragraph or a bullet of a long text.
struct Block
{
    enum class Level { Paragraph, Bullet, SubBullet };

    RichText text;
    Level level = Level::Paragraph;
    /// Null for a paragraph that every CV shows.
    BulletId id;
    /// The variants in which the block exists; empty for all.
    QList<VariantId> onlyIn;
    /// A bullet that counts: 1., 2., and a., b. one level down.
    bool isNumbered = false;

    bool isBullet() const { return level != Level::Paragraph; }
    bool operator==(const Block &) const = default;
};

using LongText = QList<Block>;

/// For each block its number, such as "2." or "b.", or else nothing.
QStringList numbersOf(const LongText &text);

/// One paragraph for each line that is not blank, and a bullet for each that starts like one.
LongText longTextFromLines(const QString &text);

} // namespace cursus

Q_DECLARE_TYPEINFO(cursus::Span, Q_RELOCATABLE_TYPE);
Q_DECLARE_TYPEINFO(cursus::RichText, Q_RELOCATABLE_TYPE);

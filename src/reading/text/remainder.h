#pragma once

#include "formats/building/found_dates.h"
#include "reading/text/line.h"
#include "reading/text/patterns.h"
#include "record/values/link.h"

namespace cursus::reading {

/// What is left of an entry's text while its parts are taken out of it. Each leaves a tab.
class Remainder
{
public:
    explicit Remainder(const RichText &text);

    const RichText &text() const { return m_text; }
    const QString &plain() const { return m_plain; }
    /// As plain(), with filler for what stands in quotation marks.
    QString outsideQuotes() const;

    void take(qsizetype from, qsizetype to);
    /// Takes the first match. Returns its first group, or all of it if the pattern has none.
    QString take(const QRegularExpression &pattern);

    /// The likeliest of its dates: those that stand alone, first, last or in brackets. A year
    /// inside a name counts if there is no other, and stays where it is.
    Dates takeDates();
    /// A year with the month or the term that stands apart from it, as in "2020 | Title, May 3".
    /// Other dates come back as they are.
    Dates takeMonthOf(const Dates &year);
    /// Web addresses, and words such as "[pdf]" that are only there to be links.
    Links takeLinks();
    /// Without the marks.
    RichText takeQuoted();

private:
    RichText m_text;
    QString m_plain;
};

/// Without the spaces and the punctuation at its ends. The stop of an abbreviation stays.
RichText bare(const RichText &text);

/// Bare, and without quotation marks around all of it.
RichText withoutQuotes(const RichText &text);

/// Without the bold and the italics that only set the whole text off.
RichText unstyled(const RichText &text);

} // namespace cursus::reading

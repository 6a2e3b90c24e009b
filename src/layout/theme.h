#pragma once

#include "base/problem.h"
#include "record/profile.h"

#include <QColor>

namespace cursus {

/// How pages look. A theme is a JSON file with these members as its keys.
/// Margins, rules and `size` are in points; other sizes and spacings are multiples of `size`.
struct Theme
{
    /// Split puts the name at the left and the contacts at the right.
    enum class Alignment { Left, Center, Split };
    /// The rule stands under the heading, after it, or before it in the column of the dates.
    enum class HeadingStyle { Underline, Trailing, Bar };
    /// Inline dates follow the title, so that a program reads one column only.
    enum class DatePlace { Right, Left, Inline };
    enum class EntryHead { Stacked, Inline };
    /// Where the name and the page number stand.
    enum class RunningLine { Footer, Header, None };

    QString font;
    QString headingFont;
    QString codeFont;
    double size = 0;
    double lineSpacing = 0;
    /// Justifies and hyphenates paragraphs and bullets.
    bool justify = false;
    double sideMargin = 0;
    double topMargin = 0;

    QColor textColor;
    QColor mutedColor;
    QColor accentColor;
    QColor linkColor;

    double nameSize = 0;
    bool nameBold = false;
    Alignment headerAlignment = Alignment::Left;
    bool contactIcons = false;
    bool photo = false;

    HeadingStyle headingStyle = HeadingStyle::Underline;
    bool headingBold = false;
    double headingSize = 0;
    bool headingSmallCaps = false;
    /// The thickness of a heading's rule; 0 for none.
    double headingRule = 0;

    DatePlace dates = DatePlace::Right;
    EntryHead entryHead = EntryHead::Stacked;
    bool subtitleItalic = false;

    RunningLine runningLine = RunningLine::Footer;
    /// Adds the date of this version to the running line.
    bool runningDate = false;

    double sectionSpacing = 0;
    double headingSpacing = 0;
    double entrySpacing = 0;
    /// Between entries of a line or two, such as awards.
    double lineEntrySpacing = 0;
    double paragraphSpacing = 0;

    /// The built-in themes.
    static QStringList names();

    /// A built-in theme with some of its keys overridden. A fault names its key.
    static Result<Theme> named(const QString &name, const QJsonObject &overrides = {});

    /// Tightens by `amount`, from 0 to 1: first the spacing, then the margins, then the size,
    /// which never goes below 9 points.
    Theme tightened(double amount) const;

    bool operator==(const Theme &) const = default;
};

} // namespace cursus

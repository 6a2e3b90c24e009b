#pragma once

#include "base/problem.h"
#include "compose/entry_design.h"
#include "record/profile.h"

#include <QColor>

namespace cursus {

/// How pages look. A theme is a JSON file with these members as its keys.
/// Margins, rules and `size` are in points; other sizes and spacings are multiples of `size`.
struct Theme : EntryDesign
{
    /// Split puts the name at the left and the contacts at the right.
    enum class Alignment { Left, Center, Split };
    /// The rule stands under the heading, after it, or before it in the column of the dates. A
    /// heading in the margin stands beside its section, and its rule above both.
    enum class HeadingStyle { Underline, Trailing, Bar, Margin };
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
    bool oldStyleFigures = false;
    double sideMargin = 0;
    double topMargin = 0;
    /// Of the column for dates at the left, or for headings in the margin.
    double marginWidth = 10.6;

    QColor textColor;
    QColor mutedColor;
    QColor accentColor;
    QColor linkColor;

    double nameSize = 0;
    bool nameBold = false;
    Alignment headerAlignment = Alignment::Left;
    /// Only the family name is bold, if `nameBold` is not set.
    bool familyNameBold = false;
    bool contactIcons = false;
    /// Beside the icon of a service, a link reads as the account's name.
    bool handles = false;
    bool photo = false;
    /// The thickness of a rule under the name and the contacts; 0 for none.
    double headerRule = 0;

    /// Of a tinted column on the first page, for the photo, the contacts and short lists; 0 for
    /// none.
    double sidebarWidth = 0;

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
    /// A page that begins inside a section, or under an employer, names it again.
    bool continuedLine = true;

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

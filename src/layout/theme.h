#pragma once

#include "core/problem.h"
#include "core/record/profile.h"

#include <QColor>

namespace cursus {

/// How pages look. A theme is a JSON file with these members as its keys.
/// Margins, rules and `size` are in points; other sizes and spacings are multiples of `size`.
struct Theme
{
    enum class Alignment { Left, Center };

    QString font;
    QString codeFont;
    double size = 0;
    double lineSpacing = 0;
    double sideMargin = 0;
    double topMargin = 0;

    QColor textColor;
    QColor mutedColor;
    QColor accentColor;
    QColor linkColor;

    double nameSize = 0;
    Alignment headerAlignment = Alignment::Left;
    double headingSize = 0;
    bool headingSmallCaps = false;
    /// The thickness of the line under a heading; 0 for none.
    double headingRule = 0;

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

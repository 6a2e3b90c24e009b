#pragma once

#include "record/values/link.h"
#include "record/values/rich_text.h"

#include <QRegularExpression>

namespace cursus::reading {

// What the shape of a line says of it.

/// How long the "12. ", "[J3] " or "(4) " is that numbers the line; 0 if nothing does.
qsizetype numberLength(const QString &line);

/// With a comma for each bar or dot that parts the items of a list.
QString withCommas(const QString &list);

/// "Oct 2018 –"
bool isOpenRange(const QString &text);
/// Whether the two are one range, which a narrow column has broken after its dash.
bool isBrokenRange(const QString &above, const QString &below);

/// "PythonRustFPGA", which is what copying makes of a row of tags on a web page.
bool isRowOfTags(const QString &text);
/// A label and a figure in two cells, such as "Journal articles" and "23".
bool isCountRow(const QString &text);

/// "$1.2M", "40.000 €"
const QRegularExpression &amountPattern();

/// What a link is usually called: "GitHub", "[slides]".
bool isLinkLabel(const QString &text);
/// True for a line that is surely nothing but such labels: "[paper] [code]", "Email / GitHub",
/// "PDF".
bool areLinkLabels(const QString &text);

/// The links of a line such as "PDF · Slides"; none if it has other words.
Links linksAlone(const RichText &line);

/// The field that a label such as "Thesis:" names, and how long the label is.
struct Label
{
    QString field;
    qsizetype length = 0;

    bool isEmpty() const { return length == 0; }
};

/// Only the labels that give details of an entry. "Committee:" is one, without a field.
Label labelOf(const QString &line);

} // namespace cursus::reading

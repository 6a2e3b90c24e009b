#pragma once

#include <QIcon>
#include <QPalette>

class QAbstractItemView;
class QLabel;
class QTreeView;

// What makes the windows look like one product: icons, type and colours.

namespace cursus {

/// One of resources/icons, drawn in a colour of the palette at any size.
QIcon icon(const QString &name, QPalette::ColorRole role = QPalette::WindowText);

/// Applies two properties that Designer forms set on the children of `root`:
/// `iconName`, and `look`, which is "title", "heading" or "muted".
void applyLook(QWidget *root);

/// Gives the forms inside `root` one column of labels.
void alignFormLabels(QWidget *root);

/// The user's text for a button or a menu, where "&" would mark a key.
QString literalLabel(QString text);
/// The user's text for a tool tip, which wraps it and takes nothing in it for markup.
QString literalToolTip(const QString &text);
/// Ends in an ellipsis if it has more characters than `longest`.
QString shortenedTo(const QString &text, qsizetype longest);

void makeDemiBold(QWidget *widget);
void makeMuted(QLabel *label);
/// For text that needs the user's attention, readable in light and dark.
void makeAlert(QLabel *label);

void makeRowsRoomy(QAbstractItemView *view);

/// Roomy rows, with a first column that takes the width that the second does not need.
void makeListOfTwoColumns(QTreeView *view);

/// A label that heads a group of fields.
QLabel *makeGroupHeading(const QString &text, QWidget *parent);

void installStyle();

enum class Appearance { System, Light, Dark };

void setAppearance(Appearance appearance);

} // namespace cursus

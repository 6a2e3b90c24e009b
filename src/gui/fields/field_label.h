#pragma once

class QLabel;
class QWidget;

namespace cursus {

struct Field;

// Labels for the forms that stand one above the other, and so must line up.

/// Gives the label the width that all of them have, and lets it wrap.
void makeFieldLabel(QLabel *label);
/// Such a label for the field's editor. That of a tick box is blank, because the box has its own.
QLabel *makeLabelFor(const Field &field, QWidget *editor, QWidget *parent);

/// A line of small, muted text.
QLabel *makeNote(QWidget *parent);
/// Muted text on as many lines as it needs.
QLabel *makeExplanation(QWidget *parent);

} // namespace cursus

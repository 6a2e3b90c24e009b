#pragma once

#include "editing/open_profile.h"
#include "gui/fields/field_editor.h"

class QLabel;

namespace cursus {

/// A field's translation, beneath the original in the entry's form.
class TranslationBox : public QWidget
{
    Q_OBJECT

public:
    TranslationBox(OpenProfile &open, const Field &field, const FieldContext &context,
                   QWidget *parent);

    /// Hides itself for an empty language, and for a field that is rarely translated unless
    /// `showsAll` is set.
    void showFor(const Entry &entry, const QString &language, bool showsAll);

private:
    void build();

    OpenProfile &m_open;
    const Field &m_field;
    FieldContext m_context;
    EntryId m_entry;
    QString m_language;
    /// What the editor holds, so that the user's own typing is not set again.
    Value m_shown;
    /// Null until a translation is first shown.
    FieldEditor *m_editor = nullptr;
    QLabel *m_tag = nullptr;
    QLabel *m_hint = nullptr;
};

} // namespace cursus

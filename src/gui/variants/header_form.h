#pragma once

#include "editing/open_profile.h"
#include "gui/fields/field_editor.h"

namespace cursus {

namespace Ui {
class HeaderForm;
}

/// What the present CV's header has of its own, and what it shows of the person's.
class HeaderForm : public QWidget
{
    Q_OBJECT

public:
    explicit HeaderForm(OpenProfile &open, QWidget *parent = nullptr);
    ~HeaderForm() override;

private:
    /// One of the person's fields, or one of their contacts or links.
    struct Part
    {
        /// A field's key, or the label of an own field or a detail.
        QString key;
        ContactId contact;

        bool isShownBy(const Variant &variant) const;
        void setShown(Variant &variant, bool isShown) const;
    };

    template <class T>
    void addEditor(const Field &field, T Variant::*member);
    void refresh();

    std::unique_ptr<Ui::HeaderForm> m_ui;
    OpenProfile &m_open;
    QList<Part> m_parts;
    /// Each puts the variant's value into one editor.
    QList<std::function<void()>> m_refreshers;
};

} // namespace cursus

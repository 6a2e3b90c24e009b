#pragma once

#include "record/profile.h"
#include "select/owner_names.h"

#include <QWidget>

#include <functional>

namespace cursus {

class LiveSpelling;

/// Edits one type of value. It reports every keystroke, and never refuses or rewrites what is
/// typed.
class FieldEditor : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Does not emit edited(). An empty field is `std::monostate`.
    virtual void setValue(const Value &value) = 0;

signals:
    void edited(const cursus::Value &value);

protected:
    template <class T>
    static T held(const Value &value)
    {
        return std::holds_alternative<T>(value) ? std::get<T>(value) : T{};
    }
};

using Completions = std::function<QStringList()>;

/// What editors need of the profile around their field.
struct FieldContext
{
    Completions completions;
    std::function<OwnerNames()> owner;
    std::function<Asset(const QString &name)> assetNamed;
    std::function<void(const std::optional<Asset> &)> setPicture;
    /// The variants to which a paragraph or a bullet that is typed now belongs; unset for all.
    std::function<QList<VariantId>()> home;
    /// The field is the person's, whose contacts and links have ids.
    bool isOfPerson = false;
    /// Null for no underlining of typing errors.
    LiveSpelling *spelling = nullptr;
};

/// The editor for the field's type, with the field's key as its object name.
FieldEditor *makeFieldEditor(const Field &field, const FieldContext &context, QWidget *parent);

} // namespace cursus

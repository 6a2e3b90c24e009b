#include "gui/variants/translation_box.h"

#include "editing/entry_edits.h"
#include "gui/fields/field_label.h"
#include "gui/shell/look.h"
#include "record/translation_age.h"
#include "select/redaction.h"
#include "select/vocabulary.h"

#include <QGridLayout>
#include <QLabel>

namespace cursus {

TranslationBox::TranslationBox(OpenProfile &open, const Field &field, const FieldContext &context,
                               QWidget *parent)
    : QWidget(parent)
    , m_open(open)
    , m_field(field)
    , m_context(context)
{
    m_context.completions = [] { return QStringList(); };
    m_context.home = {};
    m_context.isOfPerson = false;
    hide();
}

void TranslationBox::build()
{
    m_tag = new QLabel(this);
    m_tag->setContentsMargins(0, 4, 0, 0);
    m_tag->setForegroundRole(QPalette::Link);
    m_editor = makeFieldEditor(m_field, m_context, this);
    m_editor->setObjectName(m_field.key + "Translation");
    m_hint = makeNote(this);
    m_hint->setWordWrap(true);
    makeAlert(m_hint);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addWidget(m_tag, 0, 0, Qt::AlignTop);
    grid->addWidget(m_editor, 0, 1);
    grid->addWidget(m_hint, 1, 1);
    grid->setColumnStretch(1, 1);
    connect(m_editor, &FieldEditor::edited, this, [this](const Value &value) {
        m_shown = isEmpty(value) ? Value() : value;
        setTranslation(m_open, m_entry, m_language, m_field.key, value);
    });
}

void TranslationBox::showFor(const Entry &entry, const QString &language, bool showsAll)
{
    const Value &original = entry.fields.value(m_field.key);
    const Value translation = entry.translations.value(language).value(m_field.key);
    const bool isOther = entry.id != m_entry || language != m_language;
    const bool isPossible = !isEmpty(original) && m_field.group != Field::Group::Private
                            && m_field.type != ValueType::Flag
                            && m_field.type != ValueType::Picture;
    // A translation that the user empties does not vanish under their hands.
    const bool isShown = !language.isEmpty()
                         && (!isEmpty(translation) || (showsAll && isPossible)
                             || isOftenTranslated(m_field, original)
                             || (!isOther && m_editor && m_editor->hasFocus()));
    m_entry = entry.id;
    m_language = language;
    const bool isNew = isShown && !m_editor;
    if (isNew)
        build();
    if (m_editor && (isNew || isOther || translation != m_shown)) {
        m_shown = translation;
        m_editor->setValue(translation);
    }
    setVisible(isShown);
    if (!isShown)
        return;

    if (isOther || m_tag->text().isEmpty()) {
        const QString name =
            tr("%1 in %2").arg(m_field.label.translated(), Vocabulary(language).languageName());
        m_tag->setText(language.toUpper());
        m_tag->setToolTip(name);
        if (QWidget *box = m_editor->focusProxy(); box && m_field.type != ValueType::Money) {
            box->setAccessibleName(name);
            box->setProperty("placeholderText", tr("As the original"));
        }
    }
    const auto *text = std::get_if<LongText>(&original);
    const auto *translated = std::get_if<LongText>(&translation);
    const bool isOutOfStep = text && translated && translated->size() != text->size()
                             && redacted(*text, m_open.variant()).size() < text->size();
    const bool isOutdated =
        isStale(entry, language, m_field.key)
        && !m_open.profile().dismissedChecks.contains(staleKey(entry, language, m_field.key));
    m_hint->setText(isOutOfStep
                        ? tr("The original will print, because a bullet is unticked and the "
                             "translation has a different number of bullets. Translate each bullet "
                             "separately.")
                        : tr("The original has changed since this was translated."));
    m_hint->setVisible(isOutOfStep || isOutdated);
}

} // namespace cursus

#include "gui/variants/translation_bar.h"

#include "base/plain_text.h"
#include "editing/note_edits.h"
#include "gui/shell/look.h"
#include "select/vocabulary.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace cursus {

TranslationBar::TranslationBar(OpenProfile &open, QWidget *parent)
    : QWidget(parent)
    , m_open(open)
    , m_done(new QToolButton(this))
    , m_chooser(new QToolButton(this))
{
    m_done->setObjectName("keepUntranslated");
    m_done->setText(tr("Keep the Rest as It Is"));
    m_done->setToolTip(tr("Take this entry off the list “To translate”"));
    m_chooser->setObjectName("translate");
    m_chooser->setText(tr("Translate"));
    m_chooser->setIcon(icon("translate"));
    m_chooser->setAutoRaise(true);
    m_chooser->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_chooser->setPopupMode(QToolButton::InstantPopup);
    m_chooser->setMenu(new QMenu(this));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_done);
    layout->addWidget(m_chooser);

    connect(m_chooser->menu(), &QMenu::aboutToShow, this, &TranslationBar::fillMenu);
    connect(m_done, &QAbstractButton::clicked, this, [this] {
        const QString &language = m_open.variant().language;
        QStringList keys;
        for (const Untranslated &left : m_open.untranslated()) {
            if (left.entry->id != m_open.place().entry)
                continue;
            if (!left.fields.isEmpty())
                keys.append(translatedKey(left.entry->id, language));
            for (const Field *field : left.staleFields)
                keys.append(staleKey(*left.entry, language, field->key));
        }
        dismiss(m_open, keys, tr("Keep Untranslated"));
    });
    connect(&m_open, &OpenProfile::changed, this, &TranslationBar::refresh);
    connect(&m_open, &OpenProfile::placeChanged, this, &TranslationBar::refresh);
    refresh();
}

void TranslationBar::fillMenu()
{
    QMenu *menu = m_chooser->menu();
    menu->clear();
    for (const QString &code : QStringList{QString()} + Vocabulary::languages()) {
        // A dialect shows the translations of its language.
        if (code.contains(u'-'))
            continue;
        QAction *action = menu->addAction(code.isEmpty() ? tr("Show No Translation")
                                                         : Vocabulary(code).languageName(),
                                          this, [this, code] {
                                              m_language = code;
                                              emit languageChosen();
                                          });
        action->setCheckable(true);
        action->setChecked(code == m_language);
    }
}

void TranslationBar::refresh()
{
    const Variant &variant = m_open.variant();
    if (const std::pair now(variant.id, variant.language); now != m_followed) {
        m_followed = now;
        m_language = isTranslatedInto(m_open.profile(), variant.language)
                         ? baseLanguageOf(variant.language)
                         : QString();
    }
    m_done->setVisible(
        std::ranges::contains(m_open.untranslated(), m_open.place().entry,
                              [](const Untranslated &open) { return open.entry->id; }));
}

} // namespace cursus

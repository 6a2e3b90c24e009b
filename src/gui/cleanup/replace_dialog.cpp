#include "gui/cleanup/replace_dialog.h"

#include "editing/job_pool.h"
#include "gui/shell/look.h"

#include <QCheckBox>
#include <QCollator>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeView>
#include <QtConcurrentRun>

namespace cursus {

ReplaceDialog::ReplaceDialog(OpenProfile &open, QWidget *parent)
    : QDialog(parent)
    , m_open(open)
    , m_text(new QLineEdit(this))
    , m_replacement(new QLineEdit(this))
    , m_field(new QComboBox(this))
    , m_matchesCase(new QCheckBox(tr("Match &case"), this))
    , m_wholeWords(new QCheckBox(tr("W&hole words"), this))
    , m_count(new QLabel(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Find and Replace"));
    resize(940, 540);
    m_text->setObjectName("find");
    m_replacement->setObjectName("replacement");
    makeMuted(m_count);
    listFields();
    buildLayout();

    connect(m_text, &QLineEdit::textChanged, this, &ReplaceDialog::search);
    connect(m_replacement, &QLineEdit::textChanged, this, &ReplaceDialog::search);
    connect(m_field, &QComboBox::currentIndexChanged, this, &ReplaceDialog::search);
    connect(m_matchesCase, &QAbstractButton::toggled, this, &ReplaceDialog::search);
    connect(m_wholeWords, &QAbstractButton::toggled, this, &ReplaceDialog::search);
    connect(&m_open, &OpenProfile::changed, this, &ReplaceDialog::search);
    connect(&m_model, &QAbstractItemModel::dataChanged, this, &ReplaceDialog::showCount);
    showCount();
}

void ReplaceDialog::buildLayout()
{
    auto *preview = new QTreeView(this);
    preview->setAccessibleName(tr("What would change"));
    preview->setRootIsDecorated(false);
    preview->setUniformRowHeights(true);
    preview->setModel(&m_model);
    makeRowsRoomy(preview);
    for (const auto &[column, width] : {std::pair(0, 190), {1, 100}, {2, 310}})
        preview->header()->resizeSection(column, width);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    m_replace = buttons->addButton(tr("&Replace"), QDialogButtonBox::AcceptRole);
    m_replace->setObjectName("replace");
    m_replace->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ReplaceDialog::replace);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *form = new QFormLayout;
    form->addRow(tr("&Find"), m_text);
    form->addRow(tr("Replace &with"), m_replacement);
    auto *options = new QHBoxLayout;
    for (QWidget *option : QList<QWidget *>{m_field, m_matchesCase, m_wholeWords})
        options->addWidget(option);
    options->addStretch();
    auto *label = new QLabel(tr("&In"), this);
    label->setBuddy(m_field);
    form->addRow(label, options);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_count, 1);
    bottom->addWidget(buttons);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(preview);
    layout->addLayout(bottom);
}

/// Offers the fields with text, of the kinds that the profile has.
void ReplaceDialog::listFields()
{
    using enum ValueType;
    QList<std::pair<QString, QString>> fields;
    for (const Kind &kind : entryKinds()) {
        if (!std::ranges::contains(m_open.profile().entries, &kind, &Entry::kind))
            continue;
        for (const Field &field : kind.fields) {
            const std::pair choice(field.label.translated(), field.key);
            if (!QList{Flag, Dates, Money, Picture}.contains(field.type)
                && !fields.contains(choice))
                fields.append(choice);
        }
    }
    std::ranges::sort(fields, QCollator(), &std::pair<QString, QString>::first);
    m_field->addItem(tr("All fields"));
    for (const auto &[label, key] : std::as_const(fields))
        m_field->addItem(label, key);
    m_field->setMaxVisibleItems(24);
}

void ReplaceDialog::search()
{
    m_replace->setEnabled(false);
    m_isStale = m_isSearching;
    if (m_isSearching)
        return;
    m_isSearching = true;
    const TextSearch wanted{m_text->text(), m_replacement->text(), m_matchesCase->isChecked(),
                            m_wholeWords->isChecked(), m_field->currentData().toString()};
    QtConcurrent::run(jobPool(), findReplacements, m_open.profile(), wanted)
        .then(this, [this](const QList<Replacement> &found) {
            m_isSearching = false;
            if (m_isStale)
                return search();
            m_model.setReplacements(found);
            showCount();
        });
}

void ReplaceDialog::showCount()
{
    const int count = m_model.tickedCount();
    m_replace->setEnabled(count > 0 && !m_isSearching);
    if (m_model.rowCount() > 0)
        m_count->setText(tr("%n fields will change.", nullptr, count));
    else
        m_count->setText(m_text->text().isEmpty() ? QString() : tr("There is nothing to replace."));
}

void ReplaceDialog::replace()
{
    const QList<SiteValue> changes = m_model.tickedChanges();
    setValues(m_open, changes, tr("Replace in %n Fields", nullptr, int(changes.size())));
    m_text->clear();
    m_replacement->clear();
    m_text->setFocus();
}

} // namespace cursus

#include "gui/design/citation_form.h"

#include "editing/text_document.h"
#include "editing/variant_edits.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
#include "record/publication/standing.h"
#include "ui_citation_form.h"
#include "workflows/importing.h"
#include "workflows/own_styles.h"

#include <QAbstractItemView>
#include <QTextCursor>
#include <QTextDocument>

#include <algorithm>

namespace cursus {

namespace {

EntryPtr typicalPaperOf(const Profile &profile)
{
    const auto found = std::ranges::find_if(profile.entries, [](const EntryPtr &entry) {
        const Fields &fields = entry->fields;
        return fields.text(key::type) == "article" && fields[key::authors].size() > 1
               && fields.contains(key::title) && fields.contains(key::volume)
               && standingOf(fields) == Standing::Published;
    });
    return found == profile.entries.end() ? nullptr : *found;
}

/// The profile with just one paper: the user's own, or else the sample's.
Profile withOnePaper(Profile profile)
{
    static const Profile sample = sampleProfile();
    const EntryPtr own = typicalPaperOf(profile);
    profile.entries = {own ? own : typicalPaperOf(sample)};
    return profile;
}

QString htmlOf(const RichText &text)
{
    QTextDocument document;
    QTextCursor cursor(&document);
    for (Span span : text.spans()) {
        span.link.clear();
        span.formula = {};
        cursor.insertText(span.text, charFormatOf(span));
    }
    return document.toHtml();
}

} // namespace

CitationForm::CitationForm(OpenProfile &open, const Environment &environment, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::CitationForm>())
    , m_open(open)
    , m_environment(environment)
{
    m_ui->setupUi(this);
    applyLook(this);
    m_ui->example->setBackgroundRole(QPalette::Base);
    m_ui->example->setAutoFillBackground(true);
    m_ui->example->setTextInteractionFlags(Qt::NoTextInteraction);

    const auto styleAt = [this](int index) { return m_ui->style->itemData(index).toString(); };
    connect(m_ui->style, &QComboBox::highlighted, this, [this, styleAt](int index) {
        if (m_ui->style->view()->isVisible())
            showExample(styleAt(index));
    });
    connect(m_ui->style, &QComboBox::activated, this, [this, styleAt](int index) {
        changeVariant(m_open, tr("Change Citation Style"),
                      [&](Variant &variant) { variant.citationStyle = styleAt(index); });
    });
    m_ui->style->view()->installEventFilter(this);
    connect(m_ui->addStyle, &QAbstractButton::clicked, this, [this] {
        askFilesToOpen(this, tr("Add Citation Style"), tr("Citation styles (*.csl);;All files (*)"),
                       QFileDialog::ExistingFile,
                       [this](const QStringList &paths) { addStyle(paths.first()); });
    });
    connect(m_ui->removeStyle, &QAbstractButton::clicked, this, &CitationForm::removeStyle);
    connect(m_ui->maxAuthors, &QSpinBox::valueChanged, this, [this](int limit) {
        changeVariant(m_open, tr("Change Authors Shown"), [&](Variant &variant) {
            variant.maxAuthors = limit > 0 ? std::optional(limit) : std::nullopt;
        });
    });
    connect(m_ui->markStudents, &QAbstractButton::clicked, this, [this](bool isOn) {
        changeVariant(m_open, tr("Mark Students"),
                      [&](Variant &variant) { variant.markStudents = isOn; });
    });
    connect(m_ui->showMetrics, &QAbstractButton::clicked, this, [this](bool isOn) {
        changeVariant(m_open, tr("Show Metrics"),
                      [&](Variant &variant) { variant.showMetrics = isOn; });
    });
    connect(&m_open, &OpenProfile::changed, this, &CitationForm::refresh);
}

CitationForm::~CitationForm() = default;

void CitationForm::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

/// A list of styles that closes without a choice leaves the example of the one in use.
bool CitationForm::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Hide)
        showExample(m_open.variant().citationStyle);
    return QWidget::eventFilter(watched, event);
}

void CitationForm::refresh()
{
    if (!isVisible())
        return;
    const Variant &variant = m_open.variant();
    m_ui->style->clear();
    for (const QString &name : styleNames(m_open.profile()))
        m_ui->style->addItem(CitationStyle::labelOf(name), name);
    m_ui->style->setCurrentIndex(
        m_ui->style->findData(variant.citationStyle, Qt::UserRole, Qt::MatchFixedString));
    m_ui->removeStyle->setEnabled(!ownStyle(m_open.profile(), variant.citationStyle).isEmpty());

    const QSignalBlocker quiet(m_ui->maxAuthors);
    if (m_ui->maxAuthors->value() != variant.maxAuthors.value_or(0))
        m_ui->maxAuthors->setValue(variant.maxAuthors.value_or(0));
    m_ui->markStudents->setChecked(variant.markStudents);
    m_ui->showMetrics->setChecked(variant.showMetrics);
    showExample(variant.citationStyle);
}

void CitationForm::showExample(const QString &style)
{
    const Variant &variant = m_open.variant();
    const Variant plain{.complete = true,
                        .language = variant.language,
                        .dateFormat = variant.dateFormat,
                        .citationStyle = style,
                        .maxAuthors = variant.maxAuthors};
    const auto document =
        m_pipeline.document({withOnePaper(m_open.profile()), plain, m_environment});
    RichText example;
    if (!document) {
        example = RichText(document.error().cause);
    } else {
        const QList<NumberedItem> items = document->sections.value(0).items;
        if (!items.isEmpty())
            example = items.first().item->rows.value(0).line();
    }
    m_ui->example->setText(htmlOf(example));
}

void CitationForm::addStyle(const QString &path)
{
    Profile after = m_open.profile();
    const auto name = addOwnStyle(after, path);
    if (!name)
        return showProblem(this, tr("The style could not be used."), name.error());
    after.variant(m_open.variant().id)->citationStyle = *name;
    m_open.apply({tr("Add Citation Style"), after, m_open.place()});
}

void CitationForm::removeStyle()
{
    Profile after = m_open.profile();
    removeOwnStyle(after, m_open.variant().citationStyle);
    m_open.apply({tr("Delete Citation Style"), after, m_open.place()});
}

} // namespace cursus

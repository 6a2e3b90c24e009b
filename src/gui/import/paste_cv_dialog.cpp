#include "gui/import/paste_cv_dialog.h"

#include "ui_paste_cv_dialog.h"
#include "workflows/input_formats.h"

#include <QClipboard>
#include <QMimeData>
#include <QPushButton>
#include <QRegularExpression>

namespace cursus {

namespace {

/// The clipboard's HTML, if the text is what was copied with it. That of office programs loses tabs
/// and lists, and that of a PDF says nothing more than its text.
QString copiedPageOf(const QString &text)
{
    static const QRegularExpression office("urn:schemas-microsoft-com|LibreOffice|google-sheets");
    static const QRegularExpression structure(R"(<h[1-4][\s>]|<a\s[^>]*href)",
                                              QRegularExpression::CaseInsensitiveOption);
    const QMimeData *copied = QGuiApplication::clipboard()->mimeData();
    if (!copied || !copied->hasHtml() || QTextDocument(copied->text()).toPlainText() != text)
        return {};
    const QString html = copied->html();
    if (!html.contains(structure) || html.contains(office) || !formatOfPastedText(text).isEmpty())
        return {};
    return "<!DOCTYPE html>" + html;
}

} // namespace

PasteCvDialog::PasteCvDialog(QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::PasteCvDialog>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    QPushButton *proceed = m_ui->buttons->button(QDialogButtonBox::Ok);
    proceed->setText(tr("Continue"));
    proceed->setEnabled(false);
    m_ui->usePage->hide();
    connect(m_ui->text, &QPlainTextEdit::textChanged, this, [this, proceed] {
        proceed->setEnabled(!m_ui->text->document()->isEmpty());
        m_page = copiedPageOf(m_ui->text->toPlainText());
        m_ui->usePage->setVisible(!m_page.isEmpty());
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

PasteCvDialog::~PasteCvDialog() = default;

QString PasteCvDialog::text() const
{
    return !m_page.isEmpty() && m_ui->usePage->isChecked() ? m_page : m_ui->text->toPlainText();
}

} // namespace cursus

#include "gui/upkeep/find_dialog.h"

#include "gui/shell/look.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>

namespace cursus {

FindDialog::FindDialog(const Profile &profile, const Upkeep &upkeep, const Environment &environment,
                       QWidget *parent)
    : QDialog(parent)
    , m_service(environment.services.openAlex)
    , m_papers(papersToSearchByTitle(profile, environment.today))
    , m_who(new QLineEdit(authorToFind(*profile.person, upkeep.author), this))
    , m_authors(new QTreeWidget(this))
    , m_byTitle(
          new QCheckBox(tr("Send the &titles of up to %n papers that lack a DOI, to complete them",
                           nullptr, int(m_papers.size())),
                        this))
    , m_key(new QLineEdit(upkeep.serviceKey, this))
    , m_progress(new QProgressBar(this))
    , m_message(new QLabel(this))
    , m_findButton(new QPushButton(tr("&Find"), this))
{
    setWindowTitle(tr("Find My Papers"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_who->setObjectName("who");
    m_authors->setObjectName("authors");
    m_authors->setAccessibleName(tr("Authors of this name"));
    m_authors->setHeaderLabels({tr("Name"), tr("Works"), tr("Institution"), tr("Topics")});
    m_authors->setRootIsDecorated(false);
    m_authors->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    makeRowsRoomy(m_authors);
    m_byTitle->setChecked(true);
    m_key->setEchoMode(QLineEdit::PasswordEchoOnEdit);
    m_key->setPlaceholderText(tr("Optional; a free one from openalex.org allows more requests"));
    m_message->setObjectName("message");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_findButton->setObjectName("findButton");
    buildLayout();
    m_authors->hide();
    m_byTitle->setVisible(!m_papers.isEmpty());
    stop();

    connect(m_findButton, &QAbstractButton::clicked, this, &FindDialog::find);
    connect(m_authors, &QTreeWidget::itemDoubleClicked, this, &FindDialog::find);
    connect(m_who, &QLineEdit::textChanged, this, [this] {
        m_authors->clear();
        m_authors->hide();
        stop();
    });
}

void FindDialog::buildLayout()
{
    auto *sent =
        new QLabel(tr("Cursus sends what you enter here to OpenAlex, an open index of research. "
                      "You will review what it finds before anything changes."),
                   this);
    sent->setWordWrap(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(m_findButton, QDialogButtonBox::AcceptRole);
    m_findButton->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *form = new QFormLayout;
    form->addRow(tr("&ORCID iD or name"), m_who);
    form->addRow(tr("&Key"), m_key);
    form->addRow(QString(), m_byTitle);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(sent);
    layout->addLayout(form);
    layout->addWidget(m_message);
    layout->addWidget(m_authors, 1);
    layout->addWidget(m_progress);
    layout->addStretch();
    layout->addWidget(buttons);
    resize(660, 200);
}

void FindDialog::find()
{
    const QString who = m_who->text();
    const QTreeWidgetItem *chosen = m_authors->selectedItems().value(0);
    m_authorId = chosen ? chosen->data(0, Qt::UserRole).toString() : authorIdIn(who);
    if (m_authorId.isEmpty() && !isNameToFind(who))
        return stop(tr("Enter your name or a valid ORCID iD."));
    if (m_authorId.isEmpty() && m_authors->isVisible())
        return stop(tr("Select yourself in the list of authors."));

    stop();
    m_search = new PaperSearch(m_service, serviceKey(), this);
    m_findButton->setEnabled(false);
    m_progress->setRange(0, 0);
    m_progress->show();
    connect(m_search, &PaperSearch::progressed, this, [this](int done, int total) {
        m_progress->setMaximum(total);
        m_progress->setValue(done);
    });
    connect(m_search, &PaperSearch::failed, this, [this](const Problem &problem) {
        stop(tr("Nothing was found: %1").arg(problem.cause));
    });
    connect(m_search, &PaperSearch::authorsFound, this, &FindDialog::showAuthors);
    connect(m_search, &PaperSearch::finished, this, [this](const FoundPapers &found) {
        m_found = found;
        accept();
    });
    if (m_authorId.isEmpty())
        m_search->findAuthors(who);
    else
        m_search->findWorks(m_authorId, m_byTitle->isChecked() ? m_papers : QList<EntryPtr>());
}

void FindDialog::showAuthors(const QList<openalex::Author> &authors)
{
    if (authors.isEmpty())
        return stop(tr("OpenAlex knows no author of this name."));
    stop(tr("Select yourself in the list of authors."));
    for (const openalex::Author &author : authors) {
        auto *row = new QTreeWidgetItem(m_authors, {author.name, QLocale().toString(author.works),
                                                    author.institutions, author.topics});
        row->setData(0, Qt::UserRole, author.id);
    }
    m_authors->show();
    m_authors->setFocus();
    if (authors.size() == 1)
        m_authors->setCurrentItem(m_authors->topLevelItem(0));
    resize(size().expandedTo({760, 440}));
}

void FindDialog::stop(const QString &message)
{
    if (m_search) {
        m_search->disconnect(this);
        m_search->deleteLater();
    }
    m_progress->hide();
    m_findButton->setEnabled(true);
    m_message->setText(message);
    m_message->setVisible(!message.isEmpty());
}

void FindDialog::reject()
{
    stop();
    QDialog::reject();
}

} // namespace cursus

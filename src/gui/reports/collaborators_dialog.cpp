#include "gui/reports/collaborators_dialog.h"

#include "base/plain_text.h"
#include "compose/reports/funder_rules.h"
#include "formats/table/writer.h"
#include "gui/reports/pasted_affiliations.h"
#include "gui/shell/background_job.h"
#include "gui/shell/look.h"
#include "gui/shell/prompts.h"
#include "ui_collaborators_dialog.h"
#include "workflows/reports.h"

#include <QClipboard>
#include <QMenu>

namespace cursus {

CollaboratorsDialog::CollaboratorsDialog(OpenProfile &open, ExportFlow &exports, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::CollaboratorsDialog>())
    , m_open(open)
    , m_exports(exports)
{
    m_ui->setupUi(this);
    applyLook(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->day->setDate(open.today());
    m_ui->people->setModel(&m_model);
    makeRowsRoomy(m_ui->people);
    const int letter = fontMetrics().averageCharWidth();
    for (const auto &[column, letters] : {std::pair(0, 20), {1, 28}, {2, 36}, {3, 15}})
        m_ui->people->setColumnWidth(column, letter * letters);
    m_ui->people->setFocus();
    addCopyMenu();
    connectEditing();
    connectFiles();

    connect(m_ui->day, &QDateEdit::dateChanged, this, &CollaboratorsDialog::refresh);
    connect(&m_open, &OpenProfile::changed, this, &CollaboratorsDialog::refresh);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_ui->buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    refresh();
}

CollaboratorsDialog::~CollaboratorsDialog() = default;

void CollaboratorsDialog::addCopyMenu()
{
    auto *menu = new QMenu(this);
    const QStringList labels{tr("Table 3: Advisors and Advisees"),
                             tr("Table 4: Co-authors and Collaborators"), tr("Table 5: Editors")};
    constexpr int firstTable = 3;
    for (int i = 0; i < labels.size(); ++i) {
        const int number = firstTable + i;
        menu->addAction(labels[i], this, [this, number] {
            QList<QStringList> rows;
            for (const Collaborator &person : std::as_const(m_found.value)) {
                // Table 3 has no column for a date.
                if (person.table() == number)
                    rows.append(person.cells().first(number == 3 ? 4 : 5));
            }
            QGuiApplication::clipboard()->setText(table::writeForPasting(rows));
        });
    }
    m_ui->copyButton->setMenu(menu);
}

void CollaboratorsDialog::connectEditing()
{
    // As in a spreadsheet, Enter goes on to the cell below.
    connect(m_ui->people->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [this](QWidget *, QAbstractItemDelegate::EndEditHint hint) {
                const QModelIndex current = m_ui->people->currentIndex();
                if (const QModelIndex below = current.siblingAtRow(current.row() + 1);
                    below.isValid() && hint == QAbstractItemDelegate::SubmitModelCache)
                    m_ui->people->setCurrentIndex(below);
            });
    const auto enableButtons = [this] {
        const QList<KnownPerson> people = selectedPeople();
        const EntryPtr note = entriesById(m_open.profile().colleagues).value(people.value(0).note);
        m_ui->mergeButton->setEnabled(people.size() > 1);
        m_ui->partButton->setVisible(people.size() == 1 && note
                                     && note->fields.contains(key::spellings));
    };
    enableButtons();
    connect(m_ui->people->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            enableButtons);
    connect(&m_model, &QAbstractItemModel::dataChanged, this, enableButtons);
    connect(m_ui->mergeButton, &QAbstractButton::clicked, this,
            [this] { mergePeople(m_open, selectedPeople()); });
    connect(m_ui->partButton, &QAbstractButton::clicked, this,
            [this] { forgetSpellings(m_open, selectedPeople().value(0).note); });

    // Typing anywhere in a row types its affiliation.
    m_ui->people->setEditTriggers(
        QAbstractItemView::AnyKeyPressed | QAbstractItemView::EditKeyPressed
        | QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked);
    QItemSelectionModel *selection = m_ui->people->selectionModel();
    connect(selection, &QItemSelectionModel::currentChanged, this,
            [selection](const QModelIndex &index) {
                selection->setCurrentIndex(
                    index.siblingAtColumn(CollaboratorModel::AffiliationColumn),
                    QItemSelectionModel::NoUpdate);
            });
    connect(&m_model, &CollaboratorModel::affiliationTyped, this,
            [this, selection](int row, const QString &affiliation) {
                const QList<qsizetype> rows =
                    selection->isRowSelected(row) ? selectedRows() : QList<qsizetype>{row};
                QMap<qsizetype, QString> affiliations;
                for (const qsizetype one : rows)
                    affiliations.insert(one, affiliation);
                noteAffiliations(affiliations);
            });

    m_ui->people->addAction({}, QKeySequence::Paste, this, &CollaboratorsDialog::pasteAffiliations)
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(m_ui->pasteButton, &QAbstractButton::clicked, this,
            &CollaboratorsDialog::pasteAffiliations);
}

void CollaboratorsDialog::connectFiles()
{
    connect(m_ui->saveButton, &QAbstractButton::clicked, this, [this] {
        // Where the comma is the decimal sign, Excel expects semicolons.
        const QChar separator = QLocale::system().decimalPoint() == u',' ? u';' : u',';
        m_exports.saveAs(this, tr("Collaborators") + ".csv", "CSV (*.csv)",
                         [rows = collaboratorTable(m_found.value), separator] {
                             return Exported{table::writeCsv(rows, separator)};
                         });
    });
    connect(m_ui->importButton, &QAbstractButton::clicked, this, [this] {
        askFilesToOpen(this, tr("Import Affiliations"), tr("Tables") + " (*.xlsx *.ods *.csv)",
                       QFileDialog::ExistingFile,
                       [this](const QStringList &paths) { importAffiliations(paths.first()); });
    });
    connect(m_ui->templateButton, &QAbstractButton::clicked, this, [this] {
        askFilesToOpen(this, tr("Choose Your Copy of NSF’s Template"),
                       filterFor(*outputFormatNamed("xlsx")), QFileDialog::ExistingFile,
                       [this](const QStringList &paths) { fillTemplate(paths.first()); });
    });
}

void CollaboratorsDialog::pasteAffiliations()
{
    const auto pasted =
        pastedAffiliations(QGuiApplication::clipboard()->text(), m_found.value, selectedRows());
    if (!pasted)
        return showProblem(this, tr("Nothing was pasted."), pasted.error());
    takeAffiliations(*pasted);
}

void CollaboratorsDialog::importAffiliations(const QString &path)
{
    runInBackground(
        this, this, tr("Reading…"), [path] { return readAffiliations(path); },
        [this](const Result<QList<ListedAffiliation>> &list) {
            if (!list)
                return showProblem(this, tr("Nothing was imported."), list.error());
            takeAffiliations(newAffiliations(*list, m_found.value));
        });
}

int CollaboratorsDialog::noteAffiliations(const QMap<qsizetype, QString> &affiliations)
{
    QList<std::pair<KnownPerson, QString>> notes;
    for (const auto &[row, affiliation] : affiliations.asKeyValueRange()) {
        const Collaborator &person = m_found.value.at(row);
        if (!person.spellings.isEmpty())
            notes.append({{person.note, person.spellings}, affiliation});
    }
    setAffiliations(m_open, notes);
    return int(notes.size());
}

void CollaboratorsDialog::takeAffiliations(const QMap<qsizetype, QString> &affiliations)
{
    const int count = noteAffiliations(affiliations);
    m_ui->outcome->setText(tr("%n affiliations were filled in.", nullptr, count));
}

/// It fills the template first, so that nobody is asked for a name for a file that cannot be made.
void CollaboratorsDialog::fillTemplate(const QString &path)
{
    const CoaWindows windows(m_ui->day->date());
    const QString name = uniqueName("COA " + windows.day.toString(Qt::ISODate),
                                    {QFileInfo(path).completeBaseName()});
    runInBackground(
        this, this, tr("Reading…"),
        [path, profile = m_open.profile(), found = m_found, windows] {
            return fillCoaTemplate(path, profile, found, windows);
        },
        [this, name](const Result<Exported> &file) {
            if (!file)
                return showProblem(this, tr("Nothing was exported."), file.error());
            m_exports.saveAs(this, name + ".xlsx", filterFor(*outputFormatNamed("xlsx")),
                             [file] { return file; });
        });
}

void CollaboratorsDialog::refresh()
{
    m_found = findCollaborators(m_open.profile(), m_ui->day->date());
    m_model.setPeople(m_found.value);
    m_ui->outcome->clear();
    const auto missing =
        std::ranges::count_if(m_found.value, &QString::isEmpty, &Collaborator::affiliation);
    m_ui->summary->setText(
        "  " + tr("%n rows", nullptr, int(m_found.value.size()))
        + (missing > 0 ? ", " + tr("%1 without an affiliation").arg(missing) : QString()));
    QStringList notes;
    QStringList details;
    for (const Problem &warning : std::as_const(m_found.warnings))
        details.append(warning.cause.toHtmlEscaped());
    const auto unlisted = std::ranges::count_if(m_found.warnings, &Problem::isNotice);
    if (const qsizetype groups = m_found.warnings.size() - unlisted; groups > 0)
        notes.append(tr("%n lists of names include a group or “et al.”. The people behind these "
                        "are not listed here.",
                        nullptr, int(groups)));
    if (unlisted > 0)
        notes.append(
            tr("%n entries do not count for these tables, such as a master’s student or an "
               "unfunded proposal. Hover here to see the names.",
               nullptr, int(unlisted)));
    m_ui->source->setToolTip(details.isEmpty() ? QString() : "<p>" + details.join("<br>") + "</p>");
    notes.append(sourceOfRules("coa"));
    m_ui->source->setText(notes.join(u' '));
}

QList<qsizetype> CollaboratorsDialog::selectedRows() const
{
    QList<qsizetype> rows;
    for (const QModelIndex &index : m_ui->people->selectionModel()->selectedRows())
        rows.append(index.row());
    return rows;
}

QList<KnownPerson> CollaboratorsDialog::selectedPeople() const
{
    QList<KnownPerson> people;
    for (const qsizetype row : selectedRows()) {
        const Collaborator person = m_model.rows().value(row).person;
        if (!person.spellings.isEmpty())
            people.append({person.note, person.spellings});
    }
    return people;
}

} // namespace cursus

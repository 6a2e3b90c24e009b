#include "gui/reports/collaborators_dialog.h"

#include "compose/reports/funder_rules.h"
#include "formats/table/writer.h"
#include "gui/shell/look.h"
#include "ui_collaborators_dialog.h"

#include <QClipboard>
#include <QMenu>

namespace cursus {

CollaboratorsDialog::CollaboratorsDialog(OpenProfile &open, ExportFlow &exports, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::CollaboratorsDialog>())
    , m_open(open)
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

    connect(m_ui->saveButton, &QAbstractButton::clicked, this, [this, &exports] {
        // Where the comma is the decimal sign, Excel expects semicolons.
        const QChar separator = QLocale::system().decimalPoint() == u',' ? u';' : u',';
        exports.saveAs(this, tr("Collaborators") + ".csv", "CSV (*.csv)",
                       [rows = collaboratorTable(m_found.value), separator] {
                           return Exported{table::writeCsv(rows, separator)};
                       });
    });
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
    for (int number = 3; const QString &label : labels) {
        menu->addAction(label, this, [this, number] {
            QList<QStringList> rows;
            for (const Collaborator &person : std::as_const(m_found.value)) {
                // Table 3 has no column for a date.
                if (person.table() == number)
                    rows.append(person.cells().first(number == 3 ? 4 : 5));
            }
            QGuiApplication::clipboard()->setText(table::writeForPasting(rows));
        });
        ++number;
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
                const Collaborator &person = m_model.rows().at(row).person;
                setAffiliation(m_open,
                               selection->isRowSelected(row)
                                   ? selectedPeople()
                                   : QList<KnownPerson>{{person.note, person.spellings}},
                               affiliation);
            });
}

void CollaboratorsDialog::refresh()
{
    m_found = findCollaborators(m_open.profile(), m_ui->day->date());
    m_model.setPeople(m_found.value);
    const auto missing =
        std::ranges::count_if(m_found.value, &QString::isEmpty, &Collaborator::affiliation);
    m_ui->summary->setText(
        "  " + tr("%n rows", nullptr, int(m_found.value.size()))
        + (missing > 0 ? ", " + tr("%1 without an affiliation").arg(missing) : QString()));
    QStringList notes;
    QStringList details;
    for (const Problem &warning : std::as_const(m_found.warnings))
        details.append(warning.cause.toHtmlEscaped());
    const auto advisees = std::ranges::count_if(m_found.warnings, &Problem::isNotice);
    if (const qsizetype groups = m_found.warnings.size() - advisees; groups > 0)
        notes.append(tr("%n lists of names hold a group or “et al.”, whose people are not here.",
                        nullptr, int(groups)));
    if (advisees > 0)
        notes.append(tr("%n advisees are not listed as such, because you did not advise their "
                        "doctorate. Point here for their names.",
                        nullptr, int(advisees)));
    m_ui->source->setToolTip(details.isEmpty() ? QString() : "<p>" + details.join("<br>") + "</p>");
    m_ui->source->setText((notes << sourceOfRules("coa")).join(u' '));
}

QList<KnownPerson> CollaboratorsDialog::selectedPeople() const
{
    QList<KnownPerson> people;
    for (const QModelIndex &index : m_ui->people->selectionModel()->selectedRows()) {
        const Collaborator person = m_model.rows().value(index.row()).person;
        if (!person.spellings.isEmpty())
            people.append({person.note, person.spellings});
    }
    return people;
}

} // namespace cursus

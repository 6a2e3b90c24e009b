#include "gui/variants/rule_form.h"

#include "editing/entry_edits.h"
#include "editing/rule_wording.h"
#include "editing/section_edits.h"
#include "gui/shell/look.h"
#include "record/publication/standing.h"
#include "ui_rule_form.h"

#include <QScopedValueRollback>

namespace cursus {

namespace {

enum class Years { AnyTime, Last, Between };

/// The usual values of a field in these kinds, then the others that their entries have.
QList<ChecklistBox::Item> choicesOf(const Profile &profile, const QStringList &kinds,
                                    const QString &key)
{
    QList<ChecklistBox::Item> choices;
    QSet<QString> seen{{}};
    const auto add = [&](const ChecklistBox::Item &choice) {
        if (!seen.contains(choice.key.toCaseFolded()))
            choices.append(choice);
        seen.insert(choice.key.toCaseFolded());
    };
    for (const Kind &kind : entryKinds()) {
        const Field *field = kind.field(key);
        if (!field || !kinds.contains(kind.key))
            continue;
        for (const Choice &choice : field->choices)
            add({choice.key, choice.label.translated()});
    }
    for (const EntryPtr &entry : profile.entries) {
        if (!kinds.contains(entry->kind->key))
            continue;
        for (const QString &text : entry->fields.get<QStringList>(key)
                                       + QStringList{entry->fields.get<QString>(key).trimmed()})
            add({text, text});
    }
    return choices;
}

/// The papers that are peer reviewed as a rule, and are not marked so.
QList<EntryId> likelyReviewed(const Profile &profile)
{
    QList<EntryId> ids;
    for (const EntryPtr &entry : profile.entries) {
        const QString type = entry->fields.text(key::type);
        if (entry->kind == &publicationKind() && (type == "article" || type == "conference")
            && standingOf(entry->fields) > Standing::Preprint
            && !entry->fields.contains(key::peerReviewed))
            ids.append(entry->id);
    }
    return ids;
}

/// A box's least value stands for no number.
std::optional<int> unlessLeast(const QSpinBox *box)
{
    return box->value() > box->minimum() ? std::optional(box->value()) : std::nullopt;
}

void showNumber(QSpinBox *box, std::optional<int> number)
{
    if (box->value() != number.value_or(box->minimum()))
        box->setValue(number.value_or(box->minimum()));
}

} // namespace

RuleForm::RuleForm(OpenProfile &open, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::RuleForm>())
    , m_open(open)
    , m_picks(open)
{
    m_ui->setupUi(this);
    makeDemiBold(m_ui->sentence);
    m_ui->pickList->setModel(&m_picks);
    m_ui->pickList->setFixedHeight(fontMetrics().lineSpacing() * 14);
    makeListOfTwoColumns(m_ui->pickList);

    connect(m_ui->byRule, &QAbstractButton::clicked, this,
            [this] { change("way", [](Section &section) { section.picked.reset(); }); });
    connect(m_ui->byHand, &QAbstractButton::clicked, this, [this] {
        QList<EntryId> shown =
            idsOf(entriesIn({*findSection(m_open.sections(), m_open.place().section)}));
        shown.removeIf(
            [this](const EntryId &id) { return m_open.variant().hiddenEntries.contains(id); });
        change("way", [&](Section &section) {
            section.picked = shown;
            section.added.clear();
            section.rule.first.reset();
        });
    });
    connect(m_ui->pickFilter, &QLineEdit::textChanged, this, [this](const QString &query) {
        m_picks.setQuery(query);
        m_ui->pickList->scrollToTop();
    });
    connect(m_ui->pickNone, &QAbstractButton::clicked, this, [this] {
        change("none", [](Section &section) { section.picked = QList<EntryId>(); });
    });
    connect(m_ui->repeats, &QAbstractButton::clicked, this, [this](bool isOn) {
        change("repeats", [&](Section &section) { section.repeats = isOn; });
    });
    connect(m_ui->forgetAdded, &QAbstractButton::clicked, this,
            [this] { change("added", [](Section &section) { section.added.clear(); }); });
    connectRule();
    connectYears();
    connect(&m_open, &OpenProfile::changed, this, &RuleForm::refresh);
    connect(&m_open, &OpenProfile::placeChanged, this, &RuleForm::refresh);
    refresh();
}

RuleForm::~RuleForm() = default;

void RuleForm::connectRule()
{
    for (const auto &[box, member] : {std::pair(m_ui->kinds, &Rule::kinds),
                                      {m_ui->types, &Rule::types},
                                      {m_ui->statuses, &Rule::statuses},
                                      {m_ui->categories, &Rule::categories},
                                      {m_ui->tags, &Rule::tags}}) {
        connect(box, &ChecklistBox::edited, this, [this, box, member](const QStringList &keys) {
            change(box->objectName(), [&](Section &section) {
                // What was asked of one kind would keep out every entry of another.
                if (member == &Rule::kinds && !keys.contains(section.rule.kinds.value(0)))
                    section.rule = {};
                section.rule.*member = keys;
            });
        });
    }
    connect(m_ui->peerReviewed, &QAbstractButton::clicked, this, [this](bool isOn) {
        change("review", [&](Section &section) { section.rule.peerReviewed = isOn; });
    });
    connect(m_ui->markReviewed, &QAbstractButton::clicked, this,
            [this] { markPeerReviewed(m_open, likelyReviewed(m_open.profile())); });
    connect(m_ui->author, &QComboBox::activated, this, [this](int index) {
        change("author",
               [&](Section &section) { section.rule.author = Rule::AuthorPosition(index); });
    });
    connect(m_ui->first, &QSpinBox::valueChanged, this, [this] {
        change("first",
               [this](Section &section) { section.rule.first = unlessLeast(m_ui->first); });
    });
}

void RuleForm::connectYears()
{
    connect(m_ui->span, &QComboBox::activated, this, [this](int index) {
        constexpr int usualYears = 5;
        const int year = m_open.today().year();
        change("years", [&](Section &section) {
            Rule &rule = section.rule;
            if (Years(index) != Years::Last)
                rule.lastYears.reset();
            else if (!rule.lastYears)
                rule.lastYears = usualYears;
            if (Years(index) != Years::Between) {
                rule.from = rule.to = std::nullopt;
            } else if (!rule.from && !rule.to) {
                rule.from = year - usualYears;
                rule.to = year;
            }
        });
    });
    connect(m_ui->lastYears, &QSpinBox::valueChanged, this, [this](int years) {
        change("years", [&](Section &section) { section.rule.lastYears = years; });
    });
    for (const auto &[box, member] : {std::pair(m_ui->from, &Rule::from), {m_ui->to, &Rule::to}})
        connect(box, &QSpinBox::valueChanged, this, [this, box, member] {
            change("years", [&](Section &section) { section.rule.*member = unlessLeast(box); });
        });
}

void RuleForm::change(const QString &part, const std::function<void(Section &)> &edit)
{
    if (!m_isRefreshing)
        changeSection(m_open, m_open.place().section, tr("Change Rule"), edit, part);
}

void RuleForm::refresh()
{
    const FilledSection *filled = findSection(m_open.sections(), m_open.place().section);
    if (!filled || m_open.place().view != Place::View::SectionSettings)
        return;
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const Section &section = filled->section;
    const Rule &rule = section.rule;
    const QSet<EntryId> hidden(m_open.variant().hiddenEntries.begin(),
                               m_open.variant().hiddenEntries.end());
    const auto count = std::ranges::count_if(
        entriesIn({*filled}), [&](const EntryPtr &entry) { return !hidden.contains(entry->id); });
    m_ui->sentence->setText(tr("%1 (%n entries)", nullptr, int(count)).arg(describe(section)));
    if (section.picked)
        m_ui->byHand->setChecked(true);
    else
        m_ui->byRule->setChecked(true);
    showChoices(section);
    showYears(rule);

    const bool hasRule = !section.picked && !isHeading(section);
    const bool hasAuthors = hasRule && rule.kinds.contains(publicationKind().key);
    const int unmarked = rule.peerReviewed ? int(likelyReviewed(m_open.profile()).size()) : 0;
    m_ui->peerReviewed->setChecked(rule.peerReviewed);
    m_ui->markReviewed->setText(tr("Mark %n Papers", nullptr, unmarked));
    m_ui->markReviewed->setVisible(unmarked > 0);
    m_ui->author->setCurrentIndex(int(rule.author));
    showNumber(m_ui->first, rule.first);
    m_ui->forgetAdded->setText(
        tr("Forget the %n Entries Added by Hand", nullptr, int(section.added.size())));
    m_ui->pickNone->setEnabled(section.picked && !section.picked->isEmpty());
    m_ui->repeats->setChecked(section.repeats);

    QFormLayout *form = m_ui->form;
    form->setRowVisible(m_ui->review, hasAuthors);
    form->setRowVisible(m_ui->author, hasAuthors);
    form->setRowVisible(m_ui->years, hasRule);
    form->setRowVisible(m_ui->first, hasRule);
    form->setRowVisible(m_ui->forgetAdded, hasRule && !section.added.isEmpty());
    form->setRowVisible(m_ui->picker, section.picked.has_value());
    form->setRowVisible(m_ui->repeats, !isHeading(section));
}

void RuleForm::showChoices(const Section &section)
{
    const Rule &rule = section.rule;
    QList<ChecklistBox::Item> kinds;
    for (const Kind &kind : entryKinds())
        kinds.append({kind.key, kind.pluralLabel.translated()});
    m_ui->kinds->setChoices(kinds, rule.kinds);
    m_ui->kinds->setPlaceholderText(isHeading(section) ? tr("None: only a heading") : tr("Any"));

    const auto show = [&](ChecklistBox *box, const QString &key, const QStringList &ticked) {
        box->setChoices(choicesOf(m_open.profile(), rule.kinds, key), ticked);
        m_ui->form->setRowVisible(box, !section.picked && box->count() > 0);
    };
    show(m_ui->types, key::type, rule.types);
    show(m_ui->statuses, key::status, rule.statuses);
    show(m_ui->categories, key::category, rule.categories);
    show(m_ui->tags, key::tags, rule.tags);
}

void RuleForm::showYears(const Rule &rule)
{
    Years span = Years::AnyTime;
    if (rule.lastYears)
        span = Years::Last;
    else if (rule.from || rule.to)
        span = Years::Between;
    m_ui->span->setCurrentIndex(int(span));
    m_ui->lastYears->setVisible(span == Years::Last);
    showNumber(m_ui->lastYears, rule.lastYears);
    for (const auto &[box, year] : {std::pair(m_ui->from, rule.from), {m_ui->to, rule.to}}) {
        box->setVisible(span == Years::Between);
        showNumber(box, year);
    }
}

} // namespace cursus

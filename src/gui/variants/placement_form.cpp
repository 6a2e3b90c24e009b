#include "gui/variants/placement_form.h"

#include "editing/edit_privacy.h"
#include "editing/rule_wording.h"
#include "editing/tick_edits.h"
#include "gui/fields/field_label.h"
#include "gui/shell/look.h"
#include "select/redaction.h"
#include "ui_placement_form.h"

namespace cursus {
namespace {

/// CVs do, and so do most documents for funders.
bool listsEntries(const Variant &variant)
{
    bool lists = variant.isCv();
    forEachSection(variant.sections,
                   [&](const Section &section) { lists = lists || !isHeading(section); });
    return lists;
}

} // namespace

PlacementForm::PlacementForm(OpenProfile &open, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::PlacementForm>())
    , m_open(open)
{
    m_ui->setupUi(this);
    makeMuted(m_ui->textLeftOut);
    makeFieldLabel(m_ui->bulletsLabel);
    makeFieldLabel(m_ui->variantsLabel);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));

    connect(m_ui->bullets, &TickList::ticked, this, [this](int row, bool isOn) {
        setBulletShown(m_open, m_open.place().entry, m_bullets.value(row), isOn);
    });
    connect(m_ui->bullets, &TickList::madeExclusive, this, [this](int row, bool isOn) {
        setBulletExclusive(m_open, m_open.place().entry, m_bullets.value(row), isOn);
    });
    connect(m_ui->variants, &TickList::ticked, this, [this](int row, bool isOn) {
        setEntriesShown(m_open, m_variants.value(row), {m_open.place().entry}, isOn);
    });
    connect(&m_pause, &QTimer::timeout, this, &PlacementForm::showVariants);
    connect(&m_open, &OpenProfile::changed, this, [this] {
        refresh();
        m_pause.start();
    });
    connect(&m_open, &OpenProfile::placeChanged, this, [this] {
        refresh();
        showVariants();
    });
    refresh();
    showVariants();
}

PlacementForm::~PlacementForm() = default;

void PlacementForm::refresh()
{
    const EntryPtr entry = m_open.profile().entry(m_open.place().entry);
    const bool hasOtherCvs = m_open.profile().variants.size() > 1;
    const Variant &variant = m_open.variant();
    const bool isLeftOut = isTextLeftOut(m_open);
    m_bullets.clear();
    QList<TickList::Tick> ticks;
    bool hidesText = false;
    const QList<Field> fields = entry ? entry->kind->fields : QList<Field>();
    for (const Field &field : fields) {
        for (const Block &block : entry->fields.get<LongText>(field.key)) {
            const bool isException = variant.shownBullets.contains(block.id);
            const bool isBarred = isLeftOut && field.key == key::text && !isException;
            hidesText = hidesText || isBarred;
            if (block.id.isNull() || field.group == Field::Group::Private)
                continue;
            const bool isExclusive = block.onlyIn == QList{variant.id};
            m_bullets.append(block.id);
            ticks.append({block.text.toString(), !isBarred && !cursus::isHidden(block, variant),
                          block.level == Block::Level::SubBullet,
                          hasOtherCvs ? std::optional(isExclusive) : std::nullopt});
        }
    }
    m_ui->bullets->setTicks(ticks);
    m_ui->textLeftOut->setVisible(hidesText);
    m_ui->form->setRowVisible(m_ui->bullets, !ticks.isEmpty());
}

void PlacementForm::showVariants()
{
    const Profile &profile = m_open.profile();
    const EntryId &id = m_open.place().entry;
    const bool isListed =
        std::ranges::count_if(profile.variants, listsEntries) > 1 && profile.indexOf(id) >= 0;
    m_variants.clear();
    QList<TickList::Tick> ticks;
    for (const Variant &variant : profile.variants) {
        if (!isListed || !listsEntries(variant))
            continue;
        const QList<LeftOut> all = findLeftOut(
            profile, variant, fillSections(profile, variant, m_open.today()), m_open.today());
        const auto left =
            std::ranges::find(all, id, [](const LeftOut &one) { return one.entry->id; });
        const bool isShown = left == all.end();
        m_variants.append(variant.id);
        ticks.append(
            {isShown ? variant.label() : variant.label() + "  ·  " + describe(*left), isShown});
    }
    m_ui->variants->setTicks(ticks);
    m_ui->form->setRowVisible(m_ui->variants, isListed);
}

} // namespace cursus

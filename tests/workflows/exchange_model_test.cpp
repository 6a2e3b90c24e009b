#include "merge/refusals.h"
#include "support/computer.h"
#include "support/profiles.h"
#include "support/test_list.h"

#include <QTest>

using namespace cursus;
using namespace cursus::test;

/// Computers edit one profile at random, and their bundles arrive late, twice, crossed or never.
/// Each edit writes a number that no other does, and the model knows only which numbers each
/// computer has heard of. That alone says what every import must do.
class ExchangeModelTest : public QObject
{
    Q_OBJECT

private slots:
    void copiesConvergeAndLoseNothing_data();
    void copiesConvergeAndLoseNothing();
};

namespace {

/// The edit that each field of each thing shows. 0 is the value that all began with.
using View = QMap<QString, QMap<QString, int>>;

int editOf(const QString &text)
{
    return text.section(u'#', 1).toInt();
}

View viewOf(const Profile &profile)
{
    View view;
    view["header"] = {{"headline", editOf(profile.person->fields.text(key::headline))},
                      {"prefix", editOf(profile.person->fields.text(key::prefix))}};
    for (const EntryPtr &entry : profile.entries)
        view["entry " + entry->id.toString()] = {
            {"title", editOf(entry->fields.text(key::title))},
            {"awarder", editOf(entry->fields.text(key::awarder))}};
    for (const Variant &variant : profile.variants) {
        const QString name = "cv " + variant.id.toString();
        view[name] = {{"title", editOf(variant.title)},
                      {"summary", editOf(toPlainText(variant.summary))}};
        forEachSection(variant.sections, [&](const Section &section) {
            view[name + '/' + section.id.toString()] = {{"title", editOf(section.title)},
                                                        {"emptyText", editOf(section.emptyText)}};
        });
    }
    return view;
}

/// A copy as the model sees it.
struct State
{
    View view;
    QSet<int> heard{0};
};

struct Bundle
{
    QByteArray bytes;
    State state;
    Profile profile;
};

/// Every value on either side of the conflicts that the user is shown.
QSet<int> editsInConflict(const ImportPlan &plan)
{
    QList<FieldChange> changes;
    for (const ImportItem &item : QList{plan.person} + plan.entries) {
        if (item.status == ImportItem::Status::Conflict)
            changes += fieldChanges(*item.fallback, *item.entry);
    }
    for (const SettingsConflict &conflict : plan.conflicts)
        changes += conflict.changes;
    QSet<int> edits;
    for (const FieldChange &change : std::as_const(changes)) {
        if (change.label != "Order of sections")
            edits << editOf(change.beforeIn("en")) << editOf(change.afterIn("en"));
    }
    return edits;
}

class World
{
public:
    World(quint32 seed, int count)
        : m_random(seed)
        , m_computers(count)
        , m_heard(count, {0})
    {
        m_computers.front().import(R"({"format": "cursus", "person": {"name": "Ila Voss"},
            "entries": [{"kind": "award", "title": "A"}, {"kind": "award", "title": "B"}],
            "variants": [{"name": "Full", "complete": true, "sections": [{"title": "One"}, {"title": "Two"}]},
                         {"name": "Short", "sections": [{"title": "Three"}]}]})");
        for (int i = 1; i < count; ++i)
            m_computers[i].carryFrom(m_computers.front());
    }

    void step();
    /// Everybody sends to everybody at once, until nothing changes.
    void settle();

private:
    template <class List>
    auto &anyOf(List &list)
    {
        return list[m_random.bounded(list.size())];
    }
    void editEntries(Profile &profile, const QString &text);
    void editSections(Variant &variant, const QString &text);
    void editVariants(Profile &profile, const QString &text);
    Bundle send(int from);
    void deliver(const Bundle &bundle, int to);
    void checkFields(const QString &thing, const State &ours, const State &theirs,
                     const View &merged, const QSet<int> &shown) const;
    void checkSurvival(const State &holder, const State &other, const View &merged) const;

    QRandomGenerator m_random;
    std::vector<Computer> m_computers;
    QList<QSet<int>> m_heard;
    QList<Bundle> m_sent;
    int m_edits = 0;
    /// The edits that changed each thing, or a section of it.
    QMultiHash<QString, int> m_touches;
};

void World::editEntries(Profile &profile, const QString &text)
{
    const int choice = profile.entries.isEmpty() ? 0 : m_random.bounded(6);
    if (choice == 0) {
        Entry entry{.id = EntryId("e" + text), .kind = &kindOf(KindId::Award)};
        entry.fields.set(key::title, RichText(text));
        profile.entries.append(share(entry));
    } else if (choice == 1) {
        deleteEntries(profile, {anyOf(profile.entries)->id}, QDateTime(today(), {}));
    } else {
        Entry entry = choice == 2 ? *profile.person : *anyOf(profile.entries);
        const QStringList keys =
            choice == 2 ? QStringList{"headline", "prefix"} : QStringList{"title", "awarder"};
        const QString &key = anyOf(keys);
        entry.fields.set(key, entry.kind->field(key)->fromTypedText(text));
        entry.edited = QDateTime(today(), {}).addSecs(m_random.bounded(1000));
        profile.replace(entry);
    }
}

void World::editSections(Variant &variant, const QString &text)
{
    QList<Section> &sections = variant.sections;
    const qsizetype index = m_random.bounded(sections.size() + 1);
    const int choice = index == sections.size() ? 0 : m_random.bounded(6);
    if (choice == 0)
        sections.insert(index, {.id = SectionId("s" + text), .title = text});
    else if (choice == 1)
        sections.removeAt(index);
    else if (choice == 2)
        sections.move(index, 0);
    else
        (choice == 3 ? sections[index].emptyText : sections[index].title) = text;
}

void World::editVariants(Profile &profile, const QString &text)
{
    Variant &variant = anyOf(profile.variants);
    m_touches.insert("cv " + variant.id.toString(), m_edits);
    const int choice = m_random.bounded(10);
    if (choice == 0)
        profile.variants.append({.id = VariantId("v" + text), .name = text, .title = text});
    else if (choice == 1 && !variant.complete)
        profile.variants.removeAt(&variant - profile.variants.data());
    else if (choice == 2 && variant.complete && !profile.entries.isEmpty())
        variant.hiddenEntries = (QSet(variant.hiddenEntries.begin(), variant.hiddenEntries.end())
                                 << anyOf(profile.entries)->id)
                                    .values();
    else if (choice == 3)
        variant.title = text;
    else if (choice == 4)
        variant.summary = {{text}};
    else
        editSections(variant, text);
}

Bundle World::send(int from)
{
    const Profile profile = m_computers[from].profile();
    return {m_computers[from].bundle(), {viewOf(profile), m_heard[from]}, profile};
}

void World::step()
{
    const int computer = m_random.bounded(int(m_computers.size()));
    const int choice = m_random.bounded(10);
    if (choice < 2) {
        m_sent.append(send(computer));
    } else if (choice < 5 && !m_sent.isEmpty()) {
        const qsizetype age = m_random.bounded(choice == 2 ? m_sent.size() : 1);
        deliver(m_sent[m_sent.size() - 1 - age], computer);
    } else {
        m_heard[computer].insert(++m_edits);
        m_computers[computer].edit([&](Profile &profile) {
            const QString text = "edit#" + QString::number(m_edits);
            if (m_random.bounded(2) == 0)
                editEntries(profile, text);
            else
                editVariants(profile, text);
            for (const auto &[thing, fields] : viewOf(profile).toStdMap()) {
                if (fields.values().contains(m_edits))
                    m_touches.insert(thing, m_edits);
            }
        });
    }
}

void World::checkFields(const QString &thing, const State &ours, const State &theirs,
                        const View &merged, const QSet<int> &shown) const
{
    QVERIFY2(merged.contains(thing), qPrintable(thing));
    for (const QString &field : ours.view[thing].keys()) {
        const int own = ours.view[thing][field];
        const int other = theirs.view[thing][field];
        const int result = merged[thing][field];
        const QByteArray where = QString("%1 %2: %3 and %4 gave %5")
                                     .arg(thing, field)
                                     .arg(own)
                                     .arg(other)
                                     .arg(result)
                                     .toUtf8();
        const bool theyHeard = theirs.heard.contains(own);
        const bool weHeard = ours.heard.contains(other);
        QVERIFY2(result == own || result == other, where.constData());
        if (theyHeard != weHeard) {
            QVERIFY2(result == (theyHeard ? other : own), where.constData());
            QVERIFY2(!shown.contains(std::max(own, other)), where.constData());
        } else if (!theyHeard) {
            QVERIFY2(result == own && shown.contains(own) && shown.contains(other),
                     where.constData());
        }
    }
}

void World::checkSurvival(const State &holder, const State &other, const View &merged) const
{
    const auto isNews = [&](int edit) {
        return holder.heard.contains(edit) && !other.heard.contains(edit);
    };
    for (const auto &[thing, fields] : holder.view.asKeyValueRange()) {
        const QString variant = thing.section(u'/', 0, 0);
        if (other.view.contains(thing))
            continue;
        const bool isSavedWithItsCv = variant != thing && !other.view.contains(variant);
        if (std::ranges::any_of(fields, isNews))
            QVERIFY2(merged.contains(thing), qPrintable("an edit of " + thing + " is lost"));
        else if (isSavedWithItsCv)
            QCOMPARE(merged.contains(thing), merged.contains(variant));
        else if (std::ranges::none_of(m_touches.values(thing), isNews))
            QVERIFY2(!merged.contains(thing), qPrintable(thing + " has come back"));
    }
}

void World::deliver(const Bundle &bundle, int to)
{
    Computer &computer = m_computers[to];
    const Profile before = computer.profile();
    const State ours{viewOf(before), m_heard[to]};
    const ImportOutcome outcome = computer.import(bundle.bytes);
    QVERIFY(!outcome.isNewProfile);
    m_heard[to] += bundle.state.heard;

    const Profile after = computer.profile();
    const View merged = viewOf(after);
    for (const QString &thing : ours.view.keys()) {
        if (bundle.state.view.contains(thing))
            checkFields(thing, ours, bundle.state, merged, editsInConflict(outcome.plan));
    }
    checkSurvival(ours, bundle.state, merged);
    checkSurvival(bundle.state, ours, merged);
    for (const EntryId &id :
         before.fullVariant().hiddenEntries + bundle.profile.fullVariant().hiddenEntries)
        QVERIFY(after.fullVariant().hiddenEntries.contains(id));

    // A merge edits a new CV when it takes off it what the other computer has hidden meanwhile.
    for (const Variant &variant : after.variants) {
        const Variant *own = before.variant(variant.id);
        const Variant *sent = bundle.profile.variant(variant.id);
        if ((!own || !sent) && variant.hiddenEntries != (own ? own : sent)->hiddenEntries) {
            m_heard[to].insert(++m_edits);
            m_touches.insert("cv " + variant.id.toString(), m_edits);
        }
    }
}

void World::settle()
{
    const int count = int(m_computers.size());
    for (int round = 0; round < 3; ++round) {
        QList<Bundle> bundles;
        for (int from = 0; from < count; ++from)
            bundles.append(send(from));
        for (int to = 0; to < count; ++to) {
            for (int step = 1; step < count; ++step)
                deliver(bundles[(to + step) % count], to);
        }
    }
    for (Computer &computer : m_computers)
        QCOMPARE(nativeJson(computer.profile()), nativeJson(m_computers.front().profile()));
}

} // namespace

/// CURSUS_SEEDS asks for more than the few that keep the test quick.
void ExchangeModelTest::copiesConvergeAndLoseNothing_data()
{
    QTest::addColumn<quint32>("seed");
    const quint32 seeds = qEnvironmentVariable("CURSUS_SEEDS", "12").toUInt();
    for (quint32 seed = 0; seed < seeds; ++seed)
        QTest::addRow("seed %u", seed) << seed;
}

void ExchangeModelTest::copiesConvergeAndLoseNothing()
{
    QFETCH(quint32, seed);
    World world(seed, seed % 2 == 0 ? 2 : 3);
    for (int step = 0; step < 70 && !QTest::currentTestFailed(); ++step)
        world.step();
    if (!QTest::currentTestFailed())
        world.settle();
}

CURSUS_TEST(ExchangeModelTest)
#include "exchange_model_test.moc"

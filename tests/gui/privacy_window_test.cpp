#include "editing/section_edits.h"
#include "gui/fields/checklist_box.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "support/window_driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QToolButton>
#include <QTreeView>

using namespace cursus;
using namespace cursus::test;

class PrivacyWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void aPhoneTypedAnewStaysHidden();
    void aCustomSectionStaysOnItsCvUntilShared();
    void aRemarkOnAPaperStaysOnItsCvUntilShared();
    void aSplitBulletStaysHidden();
    void anOwnFieldIsOfferedForLeavingOut();
};

namespace {

Profile withShortCv()
{
    return read(R"({"format": "cursus", "person": {"name": "Ila Voss"}, "entries": [
        {"kind": "publication", "title": "Firn", "dates": "2020"},
        {"kind": "position", "role": "Guide", "text": [{"id": "b", "bullet": "Carried secrets"}]}],
        "variants": [{"name": "Full", "hiddenBullets": ["b"]}, {"id": "short", "name": "Short",
            "sections": [{"rule": {"kinds": ["publication"]}, "hiddenFields": ["text"]}]}]})");
}

} // namespace

void PrivacyWindowTest::aPhoneTypedAnewStaysHidden()
{
    const Scratch scratch;
    const WindowDriver user(scratch, read(safetyBytes("phone-hidden-on-web.json")));
    user.fill("contacts", "");
    user.press("Del");
    QVERIFY(!user.entry().fields.contains(key::contacts));
    user.type("+1 555 0199");
    QVERIFY(user.textOfCv("Full").contains("555 0199"));
    QVERIFY(!user.textOfCv("Public").contains("555"));
}

void PrivacyWindowTest::aCustomSectionStaysOnItsCvUntilShared()
{
    const Scratch scratch;
    const WindowDriver user(scratch, withShortCv());
    user.open().setVariant(VariantId("short"));
    addSection(user.open(), customKind());
    user.open().show(Place::View::Entries);
    user.press("Ctrl+N");
    user.fill("title", "For this reader");
    QVERIFY(user.textOfCv("Short").contains("For this reader"));
    QVERIFY(!user.textOfCv("Full").contains("For this reader"));

    auto *full = user.find("variants")->findChild<QCheckBox *>();
    QTRY_COMPARE(full->accessibleName(), "Full  ·  Written for another CV");
    full->click();
    QVERIFY(user.textOfCv("Full").contains("For this reader"));
}

void PrivacyWindowTest::aRemarkOnAPaperStaysOnItsCvUntilShared()
{
    const Scratch scratch;
    const WindowDriver user(scratch, withShortCv());
    user.open().setVariant(VariantId("short"));
    WindowDriver::clickRow(user.sections(), "Publications");
    user.find<QToolButton>("moreFields")->click();
    user.fill("text", "My best\nMy second");
    QVERIFY(user.textOfCv("Short").contains("My best"));
    QVERIFY(user.textOfCv("Short").contains("My second"));
    QVERIFY(!user.textOfCv("Full").contains("My "));

    user.find("bullets")->findChild<QToolButton *>()->click();
    QVERIFY(user.textOfCv("Full").contains("My best"));
    QVERIFY(!user.textOfCv("Full").contains("My second"));
}

void PrivacyWindowTest::aSplitBulletStaysHidden()
{
    const Scratch scratch;
    const WindowDriver user(scratch, withShortCv());
    WindowDriver::clickRow(user.sections(), "Experience");
    user.find("forms")->findChild<QWidget *>("text")->setFocus();
    user.press("Ctrl+Home, Ctrl+Right, Return, End");
    user.type("\nIn the open");
    QCOMPARE(user.entry().fields[key::text].size(), 3);
    const QByteArray text = user.textOfCv("Full");
    QVERIFY2(text.contains("In the open") && !text.contains("Carried") && !text.contains("secrets"),
             text.constData());
}

void PrivacyWindowTest::anOwnFieldIsOfferedForLeavingOut()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith(R"({"kind": "grant", "title": "Floods",
        "fields": [{"label": "Overhead", "value": "40%"}, {"label": "Call", "value": "Spring"}]})"));
    WindowDriver::clickRow(user.sections(), "Grants");
    user.press("F2");
    auto *box = user.find<ChecklistBox>("hiddenFields");
    const int row = box->findText("Own field: Overhead");
    QVERIFY(row >= 0);
    box->showPopup();
    WindowDriver::clickRow(box->view(), "Own field: Overhead");
    QVERIFY(user.textOfCv("Full").contains("Spring") && !user.textOfCv("Full").contains("40%"));
}

CURSUS_TEST(PrivacyWindowTest)
#include "privacy_window_test.moc"

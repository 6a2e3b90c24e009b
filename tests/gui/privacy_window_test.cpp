#include "editing/section_edits.h"
#include "editing/variant_edits.h"
#include "gui/fields/checklist_box.h"
#include "gui/import/import_dialog.h"
#include "gui/reports/biosketch_dialog.h"
#include "support/computer.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "support/window_driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTextEdit>
#include <QToolButton>
#include <QTreeWidget>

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
    void aStaleTranslationIsListedUntilItIsEdited();
    void theMainPostIsChosen();
    void aBundleFindsItsProfileAndAsksAboutSettings();
    void aMissingLibraryIsOfferedItsBackup();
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

void PrivacyWindowTest::aStaleTranslationIsListedUntilItIsEdited()
{
    const Scratch scratch;
    const WindowDriver user(
        scratch,
        profileWith(
            R"({"kind": "position", "role": "Lecturer", "translations": {"de": {"role": "Dozentin"}}})"));
    changeLanguage(user.open(), "de");
    user.open().goTo({.entry = user.open().profile().entries.first()->id});
    QVERIFY(user.open().untranslated().isEmpty());
    user.fill("role", "Professor");
    user.open().goTo({Place::untranslated(), user.entry().id});
    QCOMPARE(user.entries()->model()->index(0, 1).data().toString(), "Role (stale)");
    QVERIFY(user.window()->workspace().flush());
    const Run check = scratch.cursus({"check", "--profile", "Ila Voss"});
    QCOMPARE(check.out,
             "Professor: Role: The translation is stale: its original has changed since.\n");

    user.fill("roleTranslation", "Professorin");
    QVERIFY(user.open().untranslated().isEmpty());
    user.fill("role", "Full professor");
    user.find<QToolButton>("keepUntranslated")->click();
    QVERIFY(user.open().untranslated().isEmpty());
}

void PrivacyWindowTest::theMainPostIsChosen()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith(R"(
        {"kind": "position", "role": "Associate Professor", "dates": "2022 – present"},
        {"kind": "position", "role": "Affiliate Faculty", "dates": "2023 – present"})"));
    user.trigger("biosketchAction");
    const auto *dialog = WindowDriver::dialog<BiosketchDialog>();
    const auto mainPost = [&] { return dialog->findChild<QComboBox *>("mainPost"); };
    QCOMPARE(mainPost()->currentText(), "Associate Professor");
    QTest::keyClick(mainPost(), Qt::Key_Down);
    QTRY_COMPARE(mainPost()->itemText(0), "Affiliate Faculty");
    QVERIFY(user.window()->workspace().flush());
    QVERIFY(scratch.cursus({"report", "biosketch", "--profile", "Ila Voss", "--format=txt", "-o-"})
                .out.contains("Position Title: Affiliate Faculty"));
}

void PrivacyWindowTest::aBundleFindsItsProfileAndAsksAboutSettings()
{
    Computer here;
    Computer office;
    here.import(safetyBytes("bundle-base.json"));
    office.carryFrom(here);
    here.edit([](Profile &profile) { profile.variants.first().sections.first().title = "Mine"; });
    office.edit(
        [](Profile &profile) { profile.variants.first().sections.first().title = "Theirs"; });

    const WindowDriver user(here.scratch(), profileWith({}));
    QCOMPARE(user.open().profile().name, "Ila Voss");
    user.window()->importFiles({here.scratch().write("cv.cursus", office.bundle())});
    QTreeWidgetItem *conflict =
        WindowDriver::dialog<ImportDialog>()->findChild<QTreeWidget *>()->topLevelItem(0)->child(0);
    QCOMPARE(conflict->text(0), "Full · Mine");
    QCOMPARE(conflict->child(0)->text(1), "Mine  →  Theirs");
    conflict->setCheckState(0, Qt::Checked);
    WindowDriver::acceptImport();
    QVERIFY(user.textOfCv("Full").contains("Theirs"));
}

void PrivacyWindowTest::aMissingLibraryIsOfferedItsBackup()
{
    const Scratch scratch;
    scratch.cursus({"import", fixture("safety/small.json")});
    QVERIFY(QFile::remove(scratch.libraryPath()));
    {
        const WindowDriver user(scratch);
        QVERIFY(!user.window());
        WindowDriver::answer("Restore the Backup");
        QCOMPARE(user.open().profile().entries.size(), 3);
    }
    QVERIFY(QFile::remove(scratch.libraryPath()));
    const WindowDriver user(scratch);
    WindowDriver::answer("Start an Empty Library");
    QTRY_VERIFY(user.window());
    QVERIFY(!QDir(scratch.libraryPath() + ".damaged.backups").entryList(QDir::Files).isEmpty());
}

CURSUS_TEST(PrivacyWindowTest)
#include "privacy_window_test.moc"

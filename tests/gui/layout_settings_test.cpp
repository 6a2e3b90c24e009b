#include "gui/shell/window_memory.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "support/window_driver.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QSettings>
#include <QSlider>
#include <QToolButton>

using namespace cursus;
using namespace cursus::test;

class LayoutSettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void aTableGetsTheColumnsThatTheUserPicks();
    void theInstitutionCanComeBeforeTheDegree();
    void aPaletteAndASpacingChangeTheThemeAndCanBeTakenBack();
    void aHomePageIsDesignedAndExportedAsAFolder();
    void aFileBelongsToTheDocumentThatLastWroteIt();
};

namespace {

void pickIn(QComboBox *box, const QString &text)
{
    QVERIFY2(box->isVisible() && box->findText(text) >= 0, qPrintable(text));
    WindowDriver::pick(box, box->findText(text));
}

template <class Widget>
QList<Widget *> shownNamed(const QWidget *parent, const QString &name)
{
    QList<Widget *> widgets = parent->findChildren<Widget *>();
    widgets.removeIf([&](const Widget *widget) {
        return !widget->isVisible() || widget->accessibleName() != name;
    });
    return widgets;
}

void showFirstSectionsSettings(const WindowDriver &user)
{
    user.open().goTo({.section = user.open().sections().first().section.id,
                      .view = Place::View::SectionSettings});
}

} // namespace

void LayoutSettingsTest::aTableGetsTheColumnsThatTheUserPicks()
{
    const Scratch scratch;
    const WindowDriver user(
        scratch,
        profileWith(
            R"({"kind": "grant", "title": "Ice", "funder": "NSF", "role": "PI", "amount": "USD 900", "number": "7"})",
            R"({"rule": {"kinds": ["grant"]}})"));
    showFirstSectionsSettings(user);
    pickIn(user.find<QComboBox>("layoutChoice"), "Table");
    const QWidget *fields = user.find("placedFields");
    shownNamed<QToolButton>(fields, "Move Up").at(1)->click();
    shownNamed<QToolButton>(fields, "Remove").at(2)->click();
    QTest::keyClicks(shownNamed<QLineEdit>(fields, "Label").at(2), "Total");
    QComboBox *add = shownNamed<QComboBox>(fields, "Add a field").first();
    pickIn(add, add->itemText(add->findData(QString(key::number))));
    const QByteArray text = user.textOfCv("Full");
    QVERIFY2(text.contains("Funder: NSF\nTitle: Ice\nTotal: $900\n") && text.endsWith(": 7\n"),
             text.constData());
}

void LayoutSettingsTest::theInstitutionCanComeBeforeTheDegree()
{
    const Scratch scratch;
    const WindowDriver user(
        scratch, profileWith(R"({"kind": "education", "degree": "PhD", "institution": "Arden"})",
                             R"({"rule": {"kinds": ["education"]}})"));
    showFirstSectionsSettings(user);
    pickIn(user.find<QComboBox>("lead"), "Institution");
    QVERIFY(user.textOfCv("Full").endsWith("Arden\nPhD\n"));

    auto *layouts = user.find<QComboBox>("layoutChoice");
    layouts->showPopup();
    const auto pictureOf = [&](const QString &layout) {
        return layouts->itemIcon(layouts->findText(layout)).pixmap(400).toImage();
    };
    QTRY_VERIFY(pictureOf("Full") != pictureOf("Table"));
    layouts->hidePopup();
}

void LayoutSettingsTest::aPaletteAndASpacingChangeTheThemeAndCanBeTakenBack()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith({}));
    user.open().show(Place::View::Design);
    const auto theme = [&] {
        return CvRequest{user.open().profile(), user.open().variant()}.theme().value();
    };
    const Theme before = theme();
    QVERIFY(!user.find("lineSpacing")->isVisible());
    pickIn(user.find<QComboBox>("colors"), "Navy");
    user.find<QSlider>("density")->setValue(-3);
    QCOMPARE(theme().linkColor, theme().accentColor);
    QCOMPARE_NE(theme().accentColor, before.accentColor);
    QCOMPARE_LT(theme().entrySpacing, before.entrySpacing);
    QCOMPARE(user.find<QSlider>("density")->value(), -3);

    pickIn(user.find<QComboBox>("colors"), "As in the theme");
    user.find<QSlider>("density")->setValue(0);
    QVERIFY(user.open().variant().themeOverrides.isEmpty());
}

void LayoutSettingsTest::aHomePageIsDesignedAndExportedAsAFolder()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith(R"({"kind": "award", "title": "Medal"})"));
    user.open().show(Place::View::Design);
    pickIn(user.find<QComboBox>("webDesign"), "Home page with a bar on top");
    pickIn(user.find<QComboBox>("download"), "Full");
    pickIn(user.find<QComboBox>("wordFont"), "Georgia");
    QCOMPARE(user.open().variant().wordFont, "Georgia");

    QVERIFY(QDir().mkpath(scratch.path("site")));
    user.trigger("exportSiteAction");
    WindowDriver::chooseFile(scratch.path("site"));
    QTRY_COMPARE_WITH_TIMEOUT(QDir(scratch.path("site")).entryList(QDir::Files),
                              (QStringList{"cv.pdf", "index.html"}), 20'000);
    QVERIFY(scratch.read("site/index.html").contains(R"(<body class="bar">)"));
}

void LayoutSettingsTest::aFileBelongsToTheDocumentThatLastWroteIt()
{
    const Scratch scratch;
    QSettings settings(scratch.path("other.ini"), QSettings::IniFormat);
    const WindowDriver user(scratch, profileWith({}));
    WindowMemory memory(settings, user.window()->workspace());
    memory.rememberExportTo("index.html", VariantId("a"));
    memory.rememberExportTo("index.html", VariantId("b"));
    QVERIFY(memory.hasExportedTo("index.html", VariantId("b")));
    QVERIFY(!memory.hasExportedTo("index.html", VariantId("a")));
}

CURSUS_TEST(LayoutSettingsTest)
#include "layout_settings_test.moc"

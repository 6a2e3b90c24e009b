#include "base/catalogues.h"
#include "base/tr.h"
#include "editing/section_edits.h"
#include "editing/window_language.h"
#include "gui/shell/window_memory.h"
#include "record/kind_change.h"
#include "record/values/typed_dates.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "support/window_driver.h"
#include "workflows/importing.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QTest>

using namespace cursus;
using namespace cursus::test;

class LanguagesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase();
    void theSystemsWishesFindACatalogue();
    void ourWordsAndQtsAreTranslatedWithTheirPlurals();
    void datesShowInTheLanguageAndReadBack();
    void anEnglishSpreadsheetStillReads();
    void whatIsStoredIsTheSameInEveryLanguage();
    void noLabelIsClippedOnALaptop();
    void noTwoItemsOfAMenuShareALetter();
    void theChosenLanguageHoldsAtTheNextStart();
    void anAmountIsReadAsTheLanguageWritesIt();
};

namespace {

QString language()
{
    return qEnvironmentVariable("CURSUS_LANGUAGE", "de");
}

/// Names what keeps a form from being narrower.
QString widestIn(const QWidget *form)
{
    QString path = "too wide:";
    for (QList<QWidget *> parts{}; form; form = parts.value(0)) {
        path +=
            u' ' + QString::fromLatin1(form->metaObject()->className()) + u'/' + form->objectName();
        parts = form->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
        parts.removeIf([](const QWidget *part) { return part->isHidden(); });
        std::ranges::sort(parts, std::greater(),
                          [](const QWidget *part) { return part->minimumSizeHint().width(); });
    }
    return path;
}

/// The texts of labels and buttons that have less room than they need.
QStringList clippedIn(const QWidget *window)
{
    QApplication::processEvents();
    QStringList clipped;
    for (const QWidget *widget : window->findChildren<QWidget *>()) {
        const auto *label = qobject_cast<const QLabel *>(widget);
        const bool isOneLine = label ? !label->wordWrap() && label->toolTip().isEmpty()
                                     : widget->inherits("QAbstractButton");
        const QString text = widget->property("text").toString();
        if (widget->isVisible() && isOneLine && !text.isEmpty()
            && widget->width() < widget->sizeHint().width())
            clipped.append(text);
        if (const auto *edit = qobject_cast<const QLineEdit *>(widget);
            edit && edit->isVisible()
            && edit->fontMetrics().horizontalAdvance(edit->placeholderText()) > edit->width() - 8)
            clipped.append(edit->placeholderText());
        if (const auto *area = qobject_cast<const QScrollArea *>(widget);
            area && area->isVisible()
            && area->widget()->minimumSizeHint().width() > area->viewport()->width())
            clipped.append(widestIn(area->widget()));
    }
    return clipped;
}

QStringList sharedMnemonicsIn(const QList<QAction *> &actions)
{
    QStringList shared;
    QHash<QKeySequence, QString> taken;
    for (const QAction *action : actions) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key))
            shared.append(taken.value(key) + " and " + action->text());
        taken.insert(key, action->text());
        if (action->menu())
            shared += sharedMnemonicsIn(action->menu()->actions());
    }
    return shared;
}

} // namespace

void LanguagesTest::initTestCase()
{
    installLanguage(language());
}

void LanguagesTest::theSystemsWishesFindACatalogue()
{
    QCOMPARE(bestLanguage({"pt-BR", "de-AT", "en-US"}), "de");
    QCOMPARE(bestLanguage({"en-GB", "fr-FR"}), "en");
    QCOMPARE(bestLanguage({QString(), "zh-Hans-SG"}), "zh_CN");
    QCOMPARE(bestLanguage({"zh-Hant-TW", "ja"}), "en");
}

void LanguagesTest::ourWordsAndQtsAreTranslatedWithTheirPlurals()
{
    QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel") == "Cancel",
             language() == "en");
    QCOMPARE(kindOf(KindId::Grant).label.translated() == "Grant", language() == "en");
    const auto things = [](int count) {
        return MainWindow::tr("%n things to check", nullptr, count).remove(QString::number(count));
    };
    QCOMPARE(things(1) == things(2), language() == "zh_CN");
    QCOMPARE(things(0) == things(1), language() == "zh_CN" || language() == "fr");
}

void LanguagesTest::datesShowInTheLanguageAndReadBack()
{
    const QMap<QString, QString> expected{{"en", "May 2025 – present"},
                                          {"de", "Mai 2025 – heute"},
                                          {"es", "may 2025 – actualidad"},
                                          {"fr", "mai 2025 – aujourd’hui"},
                                          {"zh_CN", "2025年5月–至今"}};
    QCOMPARE(shownDates(parseDates("2025-05 – present")), expected.value(language()));
    const Vocabulary words = windowWords(DateFormat::Day);
    for (const QString &typed :
         QStringList{"Fall 2023", "Spring 2021 – Summer 2022", "Winter 2020", "until 2018",
                     "3 Mar 2021 – 1 Aug 2030 (expected)", "2019/20", "Dec 2011 – present"}) {
        const Dates dates = parseDates(typed);
        QCOMPARE(toTypedText(parseDates(words.format(dates))), typed);
    }
    const Dates printsLikeAnother = parseDates("until 2030 (expected)");
    QCOMPARE(parseDates(shownDates(printsLikeAnother)), printsLikeAnother);
}

void LanguagesTest::anEnglishSpreadsheetStillReads()
{
    const Scratch scratch;
    const QString sheet = scratch.write(
        "grants.csv",
        "Title,Funder,Own share,Co-investigators,Status\nIce,NSF,USD 5000,Teo Marn,Not funded\n");
    const Fields fields =
        readFiles({sheet}, {.kind = &kindOf(KindId::Grant), .language = windowLanguage()})
            .profile.value()
            .entries.first()
            ->fields;
    QCOMPARE(fields[key::share].value, "5000");
    QCOMPARE(fields.text(key::status), "not-funded");
    QVERIFY(!fields.contains(key::ownFields));
}

void LanguagesTest::whatIsStoredIsTheSameInEveryLanguage()
{
    const Entry paper =
        *profileWith(R"({"kind": "publication", "type": "article", "dates": "2021-05",
        "pages": "1", "peerReviewed": true})")
             .entries.first();
    const Entry skill = withKind(paper, kindOf(KindId::Skill));
    QCOMPARE(skill.fields.text(key::ownFields),
             "Type Journal article, Date May 2021, Pages 1, Peer reviewed Yes");
    QCOMPARE(withKind(skill, publicationKind()).fields, paper.fields);

    OpenProfile open(profileWith({}), today(), [] { return QDateTime(); });
    addHeading(open);
    QCOMPARE(open.variant().sections.first().title, "New Heading");
}

void LanguagesTest::noLabelIsClippedOnALaptop()
{
    const Scratch scratch;
    const WindowDriver user(scratch, sampleProfile());
    QStringList clipped = clippedIn(user.window());
    for (const FilledSection &filled : QList(user.open().sections())) {
        user.open().goTo({filled.section.id, idsOf(filled.entries).value(0)});
        clipped += clippedIn(user.window());
    }
    for (const Place::View view : {Place::View::SectionSettings, Place::View::Design}) {
        user.open().show(view);
        clipped += clippedIn(user.window());
    }
    user.open().show(Place::View::Entries);
    for (const Variant &document : QList(user.open().profile().variants)) {
        user.open().setVariant(document.id);
        clipped += clippedIn(user.window());
    }
    user.trigger("checksAction");
    clipped += clippedIn(user.window());
    for (const QString &action : QStringList{
             "newVariantAction", "newDocumentAction", "newFunderDocumentAction", "sentAction",
             "pasteCvAction", "pastePublicationsAction", "historyAction", "trashAction",
             "activityAction", "collaboratorsAction", "biosketchAction", "supportAction"}) {
        user.trigger(action);
        auto *dialog = WindowDriver::dialog<QDialog>();
        clipped += clippedIn(dialog);
        QCOMPARE_LE(dialog->width(), 1366);
        dialog->reject();
    }
    clipped.removeDuplicates();
    QCOMPARE(clipped.join(" | "), QString());
    QCOMPARE(user.window()->width(), 1366);
}

void LanguagesTest::noTwoItemsOfAMenuShareALetter()
{
    const Scratch scratch;
    const WindowDriver user(scratch, sampleProfile());
    QCOMPARE(sharedMnemonicsIn(user.window()->menuBar()->actions()).join(" | "), QString());
}

void LanguagesTest::theChosenLanguageHoldsAtTheNextStart()
{
    const Scratch scratch;
    {
        const WindowDriver user(scratch);
        WindowDriver::choose(user.find<QMenu>("languageMenu"), "Français");
    }
    QCOMPARE(
        WindowMemory::languageIn(QSettings(scratch.path("settings.ini"), QSettings::IniFormat)),
        "fr");
}

void LanguagesTest::anAmountIsReadAsTheLanguageWritesIt()
{
    QCOMPARE(typedMoney("812.450").value,
             (QStringList{"de", "es", "fr"}.contains(language()) ? "812450" : "812.450"));
    QCOMPARE(typedMoney("812.45").value, "812.45");
    QCOMPARE(typedMoney("in kind").value, "in kind");
}

CURSUS_TEST(LanguagesTest)
#include "languages_test.moc"

#include "editing/models/name_list_model.h"
#include "gui/editor/entry_form.h"
#include "gui/fields/crop_view.h"
#include "gui/fields/styled_text_edit.h"
#include "support/profiles.h"
#include "support/test_list.h"
#include "support/window_driver.h"
#include "workflows/importing.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QClipboard>
#include <QLabel>
#include <QMimeData>
#include <QTableView>
#include <QTest>
#include <QTextBlock>
#include <QTreeView>

using namespace cursus;
using namespace cursus::test;

class FieldEditorsTest : public QObject
{
    Q_OBJECT

private slots:
    void datesShowHowTheyWereRead();
    void authorsArePastedThenCorrected();
    void longTextHasBulletsStylesAndLinks();
    void formulaIsTypedChangedAndCopied();
    void pasteKeepsOnlyWhatACvHolds();
    void contactsLinksAndAmountsAreKeptAsTyped();
    void organizationsAndPeopleComplete();
    void aPhotoIsChosenCroppedAndPrinted();
    void everyFormIsNamedAndTabsFromTopToBottom();
    void aTextBoxShowsAllItsText();
};

namespace {

/// The entry's text with a dash for each level, and a tag before each styled span.
QString sketch(const Entry &entry)
{
    QStringList lines;
    for (const Block &block : entry.fields[key::text]) {
        QString line(int(block.level), u'-');
        for (const Span &span : block.text.spans()) {
            const QString tag = span.bold ? QString("b") : span.italic ? QString("i") : span.link;
            line += (tag.isEmpty() ? QString() : u'<' + tag + u'>') + span.text;
        }
        lines.append(line);
    }
    return lines.join(" | ");
}

} // namespace

void FieldEditorsTest::datesShowHowTheyWereRead()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith(R"({"kind": "position"})"));
    WindowDriver::clickRow(user.sections(), "Experience");
    const QList<QStringList> cases{
        {"05/25 - present", "Read as May 2025 – present"},
        {"2019–20", "Read as the academic year 2019–20"},
        {"2024 - 2020", "“2024 – 2020” ends before it starts."},
        {"soon", "“soon” is not recognized as a date, so it prints as typed."}};
    for (const QStringList &each : cases) {
        user.fill("dates", each[0]);
        QCOMPARE(user.find<QLabel>("datesHint")->text(), each[1]);
        QCOMPARE(user.window()->focusWidget()->property("text"), each[0]);
    }
}

void FieldEditorsTest::authorsArePastedThenCorrected()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith(R"({"kind": "publication"})"));
    WindowDriver::clickRow(user.sections(), "Publications");
    QApplication::clipboard()->setText("Ila Voss*, Ana García López");
    user.find("authors")->setFocus();
    user.press("Ctrl+V");
    user.find("authors")->findChild<QAbstractButton *>("showTable")->click();
    QAbstractItemModel *table = user.find("authors")->findChild<QTableView *>()->model();
    table->setData(table->index(1, NameListModel::Given), "Ana");
    table->setData(table->index(1, NameListModel::Family), "García López");
    user.press("End");
    user.type("; Teo Marn");
    QCOMPARE(user.entry().fields[key::authors],
             (Names{{.given = "Ila", .family = "Voss", .equalContribution = true},
                    {.given = "Ana", .family = "García López"},
                    {.given = "Teo", .family = "Marn"}}));
}

void FieldEditorsTest::longTextHasBulletsStylesAndLinks()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith(R"({"kind": "position"})"));
    WindowDriver::clickRow(user.sections(), "Experience");
    user.fill("text", "*CCLs\n- One ");
    user.press("Ctrl+B");
    user.type("bold");
    user.press("Ctrl+B");
    user.type("\n- site");
    user.press("Ctrl+K");
    user.type("example.org\n!\nInner");
    user.press("Ctrl+Shift+L");
    QCOMPARE(sketch(user.entry()), "*CCLs | -One <b>bold | -<example.org>site! | --Inner");

    const BulletId id = user.entry().fields[key::text][2].id;
    user.press("Up, Alt+Up");
    QCOMPARE(sketch(user.entry()), "*CCLs | -<example.org>site! | -One <b>bold | --Inner");
    QCOMPARE(user.entry().fields[key::text][1].id, id);

    auto *box = user.find("text")->findChild<StyledTextEdit *>();
    const auto gutterOf = [box](int block) {
        return QPoint(
            8,
            box->cursorRect(QTextCursor(box->document()->findBlockByNumber(block))).center().y());
    };
    QTest::mousePress(box->viewport(), Qt::LeftButton, {}, gutterOf(1));
    QTest::mouseRelease(box->viewport(), Qt::LeftButton, {}, gutterOf(3));
    QCOMPARE(sketch(user.entry()), "*CCLs | -One <b>bold | --Inner | -<example.org>site!");
}

void FieldEditorsTest::formulaIsTypedChangedAndCopied()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith(R"({"kind": "publication"})"));
    WindowDriver::clickRow(user.sections(), "Publications");
    const auto title = [&] { return user.entry().fields[key::title]; };
    user.fill("title", "$5 for ");
    user.press("Ctrl+M");
    user.type("\\sqrt{n}");
    user.press("Return");
    user.type("s");
    QCOMPARE(title(),
             RichText(QString("$5 for ")) + Span().showing(Formula("\\sqrt{n}")) + QString("s"));

    user.press("Backspace");
    user.press("Ctrl+M");
    user.press("End");
    user.type("^2");
    user.press("Return");
    QCOMPARE(title().spans().last().formula.source(), "\\sqrt{n}^2");

    const RichText once = title();
    user.press("Ctrl+A");
    user.press("Ctrl+X");
    QCOMPARE(QGuiApplication::clipboard()->text(), "$5 for √n²");
    user.press("Ctrl+V");
    user.press("Ctrl+V");
    QCOMPARE(title(), once + once);
}

void FieldEditorsTest::pasteKeepsOnlyWhatACvHolds()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith(R"({"kind": "position"})"));
    WindowDriver::clickRow(user.sections(), "Experience");
    auto *data = new QMimeData;
    data->setHtml(
        "<p style='color:red;font-size:30pt'>Red <u>and</u> <i>slanted</i><img src='x.png'></p>"
        "<ul><li><a href='https://example.org'>Web</a><ul><li>Inner</li></ul></li></ul>"
        "<p class=MsoListParagraph><![if !supportLists]><span "
        "style='font-family:Symbol'>·<span>&nbsp;&nbsp;&nbsp; </span></span><![endif]>From "
        "<b>Word</b></p>");
    QApplication::clipboard()->setMimeData(data);
    user.find("text")->setFocus();
    user.press("Ctrl+V");
    QCOMPARE(sketch(user.entry()),
             "Red and <i>slanted | -<https://example.org>Web | --Inner | -From <b>Word");
}

void FieldEditorsTest::contactsLinksAndAmountsAreKeptAsTyped()
{
    const Scratch scratch;
    const WindowDriver user(scratch, profileWith(R"({"kind": "grant"})"));
    user.find("contacts")->setFocus();
    user.type("no address\t\t\t+1 555 0100 ext. 12");
    QCOMPARE(std::get<Contacts>(contentOf(user.entry().fields.value(key::contacts))),
             (Contacts{{Contact::Type::Email, "no address"},
                       {Contact::Type::Phone, "+1 555 0100 ext. 12"}}));
    QVERIFY(user.find<QLabel>("contactsHint")->text().contains("e-mail"));
    user.fill("links", "example.org/ila\tHome");
    QCOMPARE(std::get<Links>(contentOf(user.entry().fields.value(key::links))),
             (Links{{"Home", "example.org/ila"}}));

    WindowDriver::clickRow(user.sections(), "Grants");
    user.fill("amount", "12.500,00 €");
    QCOMPARE(user.entry().fields[key::amount], (Money{"12500.00", "EUR"}));
    QVERIFY(!user.find("tags")->isVisible());
    user.find<QAbstractButton>("moreFields")->click();
    user.fill("tags", "key, industry");
    user.fill("status", "Pending");
    QCOMPARE(user.entry().fields[key::tags], (QStringList{"key", "industry"}));
    QCOMPARE(user.entry().fields.text(key::status), "pending");
}

void FieldEditorsTest::organizationsAndPeopleComplete()
{
    const Scratch scratch;
    const WindowDriver user(scratch, sampleProfile());
    const auto takeOffer = [&user](const QString &field, const QString &typed, Qt::Key key) {
        user.find(field)->setFocus();
        user.type(typed);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::focusWidget(), key);
    };
    WindowDriver::clickRow(user.sections(), "Experience");
    user.trigger("addAction");
    takeOffer("organization", "tarn", Qt::Key_Tab);
    QCOMPARE(user.entry().fields.text(key::organization), "Tarnby Institute of Technology");
    WindowDriver::clickRow(user.sections(), "Publications");
    user.trigger("addAction");
    takeOffer("authors", "A New, iban", Qt::Key_Return);
    QCOMPARE(user.entry().fields.text(key::authors), "A New, Zoë Ibáñez");
}

void FieldEditorsTest::aPhotoIsChosenCroppedAndPrinted()
{
    const Scratch scratch;
    QImage picture(400, 200, QImage::Format_RGB32);
    picture.fill(Qt::gray);
    QVERIFY(picture.save(scratch.path("me.png")));
    const WindowDriver user(scratch, profileWith({}));
    user.find<QAbstractButton>("moreFields")->click();
    user.find<QAbstractButton>("choose")->click();
    WindowDriver::chooseFile(scratch.path("me.png"));
    for (int step = 0; step < 20; ++step)
        QTest::keyClick(user.find<CropView>(), Qt::Key_Left, Qt::ShiftModifier);
    user.find<QAbstractButton>("crop")->click();
    QCOMPARE(user.open().profile().assets.size(), 1);
    QCOMPARE(pagesOf(user.open().profile()).pages[0].lines[0].pictures[0].image.size(),
             QSize(200, 200));
}

void FieldEditorsTest::everyFormIsNamedAndTabsFromTopToBottom()
{
    const Scratch scratch;
    const WindowDriver user(scratch, sampleProfile());
    const auto *form = user.find<EntryForm>();
    user.find<QAbstractButton>("moreFields")->click();
    for (const EntryPtr &entry :
         QList{user.open().profile().person} + user.open().profile().entries) {
        user.open().goTo({.entry = entry->id});
        user.find<EntryForm>()->setFocus(Qt::TabFocusReason);
        QApplication::processEvents();
        QSet<QString> reached;
        for (int top = 0; form->isAncestorOf(user.window()->focusWidget()); user.press("Tab")) {
            QWidget *widget = user.window()->focusWidget();
            QVERIFY2(
                !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()
                    || !widget->accessibleName().isEmpty(),
                widget->metaObject()->className());
            QVERIFY2(widget->mapTo(form, QPoint()).y() + 8 >= top,
                     qPrintable(entry->kind->key + widget->accessibleName()));
            top = widget->mapTo(form, QPoint()).y();
            for (; widget != form; widget = widget->parentWidget())
                reached.insert(widget->objectName());
        }
        for (const Field &field : entry->kind->fields)
            QVERIFY2(reached.contains(field.key), qPrintable(entry->kind->key + u'.' + field.key));
    }
    QVERIFY(user.window()->minimumSizeHint().width() <= 1366
            && user.window()->minimumSizeHint().height() <= 700);
}

void FieldEditorsTest::aTextBoxShowsAllItsText()
{
    const Scratch scratch;
    const WindowDriver user(scratch, sampleProfile());
    for (const EntryPtr &entry : user.open().profile().entries) {
        user.open().goTo({.entry = entry->id});
        for (const StyledTextEdit *box : user.find<EntryForm>()->findChildren<StyledTextEdit *>()) {
            if (box->isVisible())
                QTRY_COMPARE_GE(box->viewport()->height(), box->document()->size().height());
        }
    }
}

CURSUS_TEST(FieldEditorsTest)
#include "field_editors_test.moc"

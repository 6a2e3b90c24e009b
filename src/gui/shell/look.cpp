#include "gui/shell/look.h"

#include "gui/shell/flat_style.h"

#include <QApplication>
#include <QFile>
#include <QFormLayout>
#include <QHeaderView>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QStyle>
#include <QStyleHints>
#include <QStyledItemDelegate>
#include <QSvgRenderer>
#include <QTreeView>

namespace cursus {
namespace {

class TintedIcon : public QIconEngine
{
public:
    TintedIcon(const QByteArray &svg, QPalette::ColorRole role)
        : m_svg(svg)
        , m_role(role)
    {
    }

    QIconEngine *clone() const override { return new TintedIcon(m_svg, m_role); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QSize actualSize(const QSize &size, QIcon::Mode, QIcon::State) override
    {
        return size.boundedTo(size.transposed());
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette::ColorGroup group =
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor color = QApplication::palette().color(group, m_role);
        if (size.isEmpty())
            return {};
        // A table paints one icon in every row.
        if (m_last.size() != size || color != m_lastColor) {
            m_lastColor = color;
            m_last = QPixmap(size);
            m_last.fill(Qt::transparent);
            QPainter painter(&m_last);
            QSvgRenderer(QByteArray(m_svg).replace("currentColor", color.name().toLatin1()))
                .render(&painter, m_last.rect());
        }
        return m_last;
    }

private:
    QByteArray m_svg;
    QPalette::ColorRole m_role;
    QPixmap m_last;
    QColor m_lastColor;
};

class RoomyRows : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index).grownBy({6, 3, 6, 3});
    }
};

QPalette paletteOf(bool isDark)
{
    const auto pick = [isDark](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    QPalette palette(pick(0xf3f2f0, 0x38383d), pick(0xf6f5f3, 0x2b2b2f));
    palette.setColor(QPalette::Mid, pick(0xd5d3d0, 0x47474d));
    palette.setColor(QPalette::Base, pick(0xffffff, 0x202024));
    // Text on the accent.
    palette.setColor(QPalette::Light, pick(0xffffff, 0x14141a));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, pick(0x1c1c1c, 0xebe9e6));
        palette.setColor(QPalette::Disabled, role, pick(0xa5a3a0, 0x77777c));
    }
    palette.setColor(QPalette::PlaceholderText, pick(0x6f6d6a, 0xadacb2));
    palette.setColor(QPalette::Highlight, pick(0xd9e6f5, 0x2f4a69));
    palette.setColor(QPalette::HighlightedText, pick(0x1c1c1c, 0xffffff));
    palette.setColor(QPalette::Accent, pick(0x2f6aa3, 0x74a9de));
    palette.setColor(QPalette::Link, pick(0x1f5c96, 0x8bbbea));
    return palette;
}

void makeHeadingFont(QWidget *widget, double factor)
{
    QFont font = widget->font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(QFont::DemiBold);
    widget->setFont(font);
}

} // namespace

QIcon icon(const QString &name, QPalette::ColorRole role)
{
    QFile file(":/icons/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? QIcon(new TintedIcon(file.readAll(), role)) : QIcon();
}

void installStyle()
{
    QApplication::setStyle(new FlatStyle);
}

void applyLook(QWidget *root)
{
    for (QObject *child : root->findChildren<QObject *>()) {
        if (const QVariant name = child->property("iconName"); name.isValid())
            child->setProperty("icon", icon(name.toString()));
        auto *label = qobject_cast<QLabel *>(child);
        const QString look = label ? label->property("look").toString() : QString();
        if (look == "muted")
            makeMuted(label);
        else if (!look.isEmpty())
            makeHeadingFont(label, look == "title" ? 2.2 : 1.2);
        // A form inside another is not styled twice.
        child->setProperty("iconName", {});
        child->setProperty("look", {});
    }
}

void alignFormLabels(QWidget *root)
{
    QList<QWidget *> labels;
    int width = 0;
    for (const QFormLayout *form : root->findChildren<QFormLayout *>()) {
        for (int row = 0; row < form->rowCount(); ++row) {
            if (QLayoutItem *item = form->itemAt(row, QFormLayout::LabelRole)) {
                labels.append(item->widget());
                width = std::max(width, item->widget()->sizeHint().width());
            }
        }
    }
    for (QWidget *label : std::as_const(labels))
        label->setMinimumWidth(width);
}

QString literalLabel(QString text)
{
    return text.replace(u'&', "&&");
}

QString literalToolTip(const QString &text)
{
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

QString shortenedTo(const QString &text, qsizetype longest)
{
    if (text.size() <= longest)
        return text;
    return text.first(longest - 1) + u'…';
}

void makeDemiBold(QWidget *widget)
{
    QFont font = widget->font();
    font.setWeight(QFont::DemiBold);
    widget->setFont(font);
}

void makeMuted(QLabel *label)
{
    label->setForegroundRole(QPalette::PlaceholderText);
}

void makeAlert(QLabel *label)
{
    const bool isDark = label->palette().color(QPalette::Window).lightness() < 128;
    QPalette palette;
    palette.setColor(QPalette::BrightText, QColor(isDark ? 0xf2b866 : 0x9a5200));
    label->setPalette(palette);
    label->setForegroundRole(QPalette::BrightText);
}

QLabel *makeGroupHeading(const QString &text, QWidget *parent)
{
    auto *label = new QLabel(text, parent);
    makeHeadingFont(label, 1);
    makeMuted(label);
    label->setContentsMargins(0, 10, 0, 0);
    return label;
}

void makeRowsRoomy(QAbstractItemView *view)
{
    view->setItemDelegate(new RoomyRows(view));
}

void makeListOfTwoColumns(QTreeView *view)
{
    makeRowsRoomy(view);
    view->header()->setStretchLastSection(false);
    view->header()->setResizeContentsPrecision(0);
    view->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    view->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
}

void setAppearance(Appearance appearance)
{
    QStyleHints *hints = QGuiApplication::styleHints();
    const std::array schemes{Qt::ColorScheme::Unknown, Qt::ColorScheme::Light,
                             Qt::ColorScheme::Dark};
    hints->setColorScheme(schemes.at(size_t(appearance)));
    const bool isSystemDark =
        appearance == Appearance::System && hints->colorScheme() == Qt::ColorScheme::Dark;
    QApplication::setPalette(paletteOf(appearance == Appearance::Dark || isSystemDark));
}

} // namespace cursus

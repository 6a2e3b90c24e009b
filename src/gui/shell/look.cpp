#include "gui/shell/look.h"

#include <QApplication>
#include <QFile>
#include <QFormLayout>
#include <QHeaderView>
#include <QIconEngine>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QProxyStyle>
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
    explicit TintedIcon(const QByteArray &svg)
        : m_svg(svg)
    {
    }

    QIconEngine *clone() const override { return new TintedIcon(m_svg); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette::ColorGroup group =
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor color = QApplication::palette().color(group, QPalette::WindowText);
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", color.name().toLatin1()))
            .render(painter, rect);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        if (size.isEmpty())
            return {};
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    QByteArray m_svg;
};

class RoomyRows : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index).grownBy({6, 4, 6, 4});
    }
};

class TwoLineRows : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, (2 * option.fontMetrics.lineSpacing()) + (2 * padding)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter,
                                              option.widget);
        const QRect area = option.rect.marginsRemoved({padding, padding, padding, padding});
        const auto draw = [&](int role, const QFont &font, QPalette::ColorRole color,
                              Qt::Alignment alignment) {
            painter->setFont(font);
            painter->setPen(option.palette.color(color));
            painter->drawText(area, int(alignment),
                              QFontMetrics(font).elidedText(index.data(role).toString(),
                                                            Qt::ElideRight, area.width()));
        };
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter->save();
        draw(Qt::DisplayRole, bold, QPalette::Text, Qt::AlignTop);
        draw(Qt::AccessibleDescriptionRole, option.font, QPalette::PlaceholderText,
             Qt::AlignBottom);
        painter->restore();
    }

private:
    static constexpr int padding = 8;
};

QPalette paletteOf(bool isDark)
{
    const auto pick = [isDark](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    QPalette palette(pick(0xf3f2f0, 0x38383d), pick(0xf6f5f3, 0x2b2b2f));
    palette.setColor(QPalette::Mid, pick(0xd5d3d0, 0x47474d));
    palette.setColor(QPalette::Base, pick(0xffffff, 0x414148));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, pick(0x1c1c1c, 0xebe9e6));
        palette.setColor(QPalette::Disabled, role, pick(0xa5a3a0, 0x77777c));
    }
    palette.setColor(QPalette::PlaceholderText, pick(0x6f6d6a, 0xadacb2));
    palette.setColor(QPalette::Highlight, pick(0xd3e2f2, 0x35567a));
    palette.setColor(QPalette::HighlightedText, pick(0x1c1c1c, 0xffffff));
    palette.setColor(QPalette::Accent, pick(0x2f6aa3, 0x74a9de));
    palette.setColor(QPalette::Link, pick(0x1f5c96, 0x8bbbea));
    return palette;
}

void scaleFont(QWidget *widget, double factor)
{
    QFont font = widget->font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(QFont::DemiBold);
    widget->setFont(font);
}

} // namespace

QIcon icon(const QString &name)
{
    QFile file(":/icons/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? QIcon(new TintedIcon(file.readAll())) : QIcon();
}

void installStyle()
{
    class PlainButtons : public QProxyStyle
    {
    public:
        int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                      QStyleHintReturn *data) const override
        {
            return hint == SH_DialogButtonBox_ButtonsHaveIcons
                       ? 0
                       : QProxyStyle::styleHint(hint, option, widget, data);
        }
    };
    QApplication::setStyle(new PlainButtons);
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
            scaleFont(label, look == "title" ? 2.2 : 1.2);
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

void makeListOfTwoLines(QAbstractItemView *view)
{
    view->setItemDelegate(new TwoLineRows(view));
}

void setAppearance(Appearance appearance)
{
    QStyleHints *hints = QGuiApplication::styleHints();
    const std::array schemes{Qt::ColorScheme::Unknown, Qt::ColorScheme::Light,
                             Qt::ColorScheme::Dark};
    hints->setColorScheme(schemes.at(size_t(appearance)));
    // Native styles follow the scheme by themselves; on many Linux desktops Fusion does not.
    const auto *proxy = qobject_cast<QProxyStyle *>(QApplication::style());
    if ((proxy ? proxy->baseStyle() : QApplication::style())->name() == "fusion") {
        const bool isSystemDark =
            appearance == Appearance::System && hints->colorScheme() == Qt::ColorScheme::Dark;
        QApplication::setPalette(paletteOf(appearance == Appearance::Dark || isSystemDark));
    }
}

} // namespace cursus

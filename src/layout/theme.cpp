#include "layout/theme.h"

#include "base/tr.h"
#include "compose/entry_layouts.h"
#include "native/variant_codec.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>

#include <algorithm>

namespace cursus {

template <>
struct Codec<QColor>
{
    static bool read(const QJsonValue &json, QColor &color, const JsonPlace &)
    {
        color = QColor::fromString(json.toString()).toRgb();
        return color.isValid();
    }
};

template <>
struct EnumKeys<Theme::Alignment>
{
    static constexpr std::array keys{"left", "center", "split"};
};

template <>
struct EnumKeys<Theme::HeadingStyle>
{
    static constexpr std::array keys{"underline", "trailing", "bar", "margin"};
};

template <>
struct EnumKeys<Theme::DatePlace>
{
    static constexpr std::array keys{"right", "left", "inline"};
};

template <>
struct EnumKeys<Theme::EntryHead>
{
    static constexpr std::array keys{"stacked", "inline"};
};

template <>
struct EnumKeys<Theme::RunningLine>
{
    static constexpr std::array keys{"footer", "header", "none"};
};

template <>
struct Shape<KindDesign>
{
    static constexpr std::tuple members{
        Member{"kind", &KindDesign::kind},
        Member{"layout", &KindDesign::layout},
        Member{"lead", &KindDesign::lead},
        Member{"nesting", &KindDesign::nesting},
    };
};

template <>
struct Shape<Theme>
{
    static constexpr std::tuple members{
        Member{"font", &Theme::font},
        Member{"headingFont", &Theme::headingFont},
        Member{"codeFont", &Theme::codeFont},
        Member{"size", &Theme::size},
        Member{"lineSpacing", &Theme::lineSpacing},
        Member{"justify", &Theme::justify},
        Member{"sideMargin", &Theme::sideMargin},
        Member{"topMargin", &Theme::topMargin},
        Member{"textColor", &Theme::textColor},
        Member{"mutedColor", &Theme::mutedColor},
        Member{"accentColor", &Theme::accentColor},
        Member{"linkColor", &Theme::linkColor},
        Member{"nameSize", &Theme::nameSize},
        Member{"nameBold", &Theme::nameBold},
        Member{"headerAlignment", &Theme::headerAlignment},
        Member{"contactIcons", &Theme::contactIcons},
        Member{"photo", &Theme::photo},
        Member{"headingSize", &Theme::headingSize},
        Member{"headingStyle", &Theme::headingStyle},
        Member{"headingBold", &Theme::headingBold},
        Member{"headingSmallCaps", &Theme::headingSmallCaps},
        Member{"headingRule", &Theme::headingRule},
        Member{"dates", &Theme::dates},
        Member{"entryHead", &Theme::entryHead},
        Member{"subtitleItalic", &Theme::subtitleItalic},
        Member{"sectionSpacing", &Theme::sectionSpacing},
        Member{"headingSpacing", &Theme::headingSpacing},
        Member{"entrySpacing", &Theme::entrySpacing},
        Member{"lineEntrySpacing", &Theme::lineEntrySpacing},
        Member{"paragraphSpacing", &Theme::paragraphSpacing},
        Member{"runningLine", &Theme::runningLine},
        Member{"runningDate", &Theme::runningDate},
        Member{"continuedLine", &Theme::continuedLine},
        Member{"oldStyleFigures", &Theme::oldStyleFigures},
        Member{"marginWidth", &Theme::marginWidth},
        Member{"headerRule", &Theme::headerRule},
        Member{"familyNameBold", &Theme::familyNameBold},
        Member{"handles", &Theme::handles},
        Member{"sidebarWidth", &Theme::sidebarWidth},
        Member{"entries", &Theme::entries},
        Member{"doi", &Theme::doi},
        Member{"bold", &Theme::bold},
    };
};

namespace {

Result<> checkRanges(const Theme &theme)
{
    struct Range
    {
        const char *key;
        double value;
        double least;
        double most;
    };
    const Range ranges[] = {
        {"size", theme.size, 6, 18},
        {"lineSpacing", theme.lineSpacing, 1, 2},
        {"sideMargin", theme.sideMargin, 18, 144},
        {"topMargin", theme.topMargin, 36, 144},
        {"marginWidth", theme.marginWidth, 3, 16},
        {"sidebarWidth", theme.sidebarWidth, 0, 24},
        {"headerRule", theme.headerRule, 0, 6},
        {"nameSize", theme.nameSize, 1, 4},
        {"headingSize", theme.headingSize, 0.7, 2.5},
        {"headingRule", theme.headingRule, 0, 6},
        {"sectionSpacing", theme.sectionSpacing, 0, 4},
        {"headingSpacing", theme.headingSpacing, 0, 4},
        {"entrySpacing", theme.entrySpacing, 0, 4},
        {"lineEntrySpacing", theme.lineEntrySpacing, 0, 4},
        {"paragraphSpacing", theme.paragraphSpacing, 0, 4},
    };
    for (const Range &range : ranges) {
        if (range.value < range.least || range.value > range.most) {
            return failure(
                Tr::tr("the theme’s value must be from %1 to %2").arg(range.least).arg(range.most),
                "$." + QString::fromLatin1(range.key));
        }
    }
    return {};
}

Result<> checkEntries(const Theme &theme)
{
    for (qsizetype i = 0; i < theme.entries.size(); ++i) {
        const KindDesign &design = theme.entries[i];
        const auto fault = [i](const QString &key) {
            return failure(Tr::tr("this is not a setting that a theme can have, or its value is "
                                  "not allowed"),
                           QString("$.entries[%1].%2").arg(i).arg(key));
        };
        const Kind *kind = findKind(design.kind);
        if (!kind)
            return fault("kind");
        if (design.layout != Section::Layout::List
            && !layoutsOf(*kind).rows.contains(design.layout))
            return fault("layout");
        if (!design.lead.isEmpty() && !layoutsOf(*kind).leads().contains(design.lead))
            return fault("lead");
    }
    return {};
}

} // namespace

QStringList Theme::names()
{
    return QDir(":/themes").entryList(QDir::Files).replaceInStrings(".json", QString());
}

Result<Theme> Theme::named(const QString &name, const QJsonObject &overrides)
{
    QFile file(":/themes/" + name.toLower() + ".json");
    if (!names().contains(name.toLower()) || !file.open(QIODevice::ReadOnly))
        return failure(
            Tr::tr("there is no theme “%1”; the themes are: %2").arg(name, names().join(", ")));

    Theme theme;
    JsonNotes notes;
    fromJson(QJsonDocument::fromJson(file.readAll()).object(), theme, JsonPlace(notes));
    fromJson(overrides, theme, JsonPlace(notes));
    if (!notes.warnings.isEmpty())
        return failure(Tr::tr("this is not a setting that a theme can have, or its value is not "
                              "allowed"),
                       notes.warnings.first().place);
    return checkRanges(theme).and_then([&] { return checkEntries(theme); }).transform([&] {
        return theme;
    });
}

Theme Theme::tightened(double amount) const
{
    // Each of the three stages takes a third of the way.
    const auto towards = [amount](double value, double least, int stage) {
        return std::lerp(value, std::min(value, least), std::clamp((amount * 3) - stage, 0.0, 1.0));
    };
    Theme theme = *this;
    for (double *spacing : {&theme.sectionSpacing, &theme.headingSpacing, &theme.entrySpacing,
                            &theme.lineEntrySpacing, &theme.paragraphSpacing}) {
        *spacing = towards(*spacing, *spacing * 0.55, 0);
    }
    theme.lineSpacing = towards(lineSpacing, 1.14, 0);
    theme.sideMargin = towards(sideMargin, 40, 1);
    theme.topMargin = towards(topMargin, 38, 1);
    theme.size = towards(size, 9, 2);
    return theme;
}

} // namespace cursus

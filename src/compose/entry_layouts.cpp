#include "compose/entry_layouts.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace cursus {
namespace {

Pattern parsePattern(const QString &text)
{
    // "separator{field|modifier}"
    static const QRegularExpression term(R"(([^{]*)\{([^|}]+)\|?([^}]*)\})");
    Pattern pattern;
    for (const QRegularExpressionMatch &match : term.globalMatch(text))
        pattern.append({match.captured(1), match.captured(2), match.captured(3)});
    return pattern;
}

Section::Layout layoutNamed(const QString &name)
{
    return Section::Layout(std::ranges::find(Section::layoutKeys, name.toStdString())
                           - Section::layoutKeys.begin());
}

void readRows(const QJsonObject &layouts, KindLayouts &kind)
{
    // In the order of ItemRow::Style.
    static const QStringList styles{"title", "subtitle", "line", "labelled", "reference", "text"};
    for (const QString &name : layouts.keys()) {
        QList<RowPattern> rows;
        for (const auto &each : layouts.value(name).toArray()) {
            const QJsonValue row = each;
            rows.append({ItemRow::Style(styles.indexOf(row["style"].toString("text"))),
                         parsePattern(row["margin"].toString()),
                         parsePattern(row["text"].toString()),
                         parsePattern(row["right"].toString())});
        }
        kind.rows.insert(layoutNamed(name), rows);
    }
}

KindLayouts readKind(const QJsonValue &json, const KindLayouts &common)
{
    // In the order of Section::Nesting.
    static const QStringList nestings{"none", "institution", "title"};
    const auto words = [](const QJsonValue &list) { return list.toVariant().toStringList(); };
    const QJsonValue institution = json["institution"];
    KindLayouts kind{
        .usual = layoutNamed(json["layout"].toString("full")),
        .nesting = Section::Nesting(nestings.indexOf(json["nesting"].toString("none"))),
        .institution = {words(institution["by"]), words(institution["with"]),
                        institution["inARow"].toBool()},
        .title = parsePattern(json["title"].toString()),
        .subtitle = parsePattern(json["subtitle"].toString()),
        .aside = parsePattern(json["aside"].toString("{place}")),
        .details = parsePattern(json["details"].toString()),
    };
    for (const QString &field : words(json["columns"]))
        kind.columns.append({field});
    kind.rows = common.rows;
    readRows(json["layouts"].toObject(), kind);
    kind.rows.insert(Section::Layout::ThreeColumns, kind.rows.value(Section::Layout::TwoColumns));
    return kind;
}

QList<PlacedField> placedFieldsOf(const Pattern &pattern, PlacedField::Style style = {})
{
    QList<PlacedField> fields;
    for (const Term &term : pattern)
        fields.append({.field = term.field, .style = style});
    return fields;
}

} // namespace

QStringList KindLayouts::leads() const
{
    QStringList fields;
    for (const Term &term : title + subtitle) {
        if (term.field != key::text && term.field != computed::citation)
            fields.append(term.field);
    }
    return fields;
}

QList<ArrangedRow> KindLayouts::arrangedRows() const
{
    QList<ArrangedRow> all{
        {.fields = placedFieldsOf(title, PlacedField::Style::Bold), .right = {{key::dates}}},
        {.fields = placedFieldsOf(subtitle), .right = placedFieldsOf(aside)},
        {.fields = placedFieldsOf(details)},
        {.fields = {{key::text}}},
        {.fields = {{key::ownFields}, {key::links}}}};
    all.removeAll(ArrangedRow());
    return all;
}

const KindLayouts &layoutsOf(const Kind &kind)
{
    static const QList<KindLayouts> all = [] {
        QFile file(":/layouts.json");
        const QJsonDocument json =
            QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        KindLayouts common;
        readRows(json["layouts"].toObject(), common);
        QList<KindLayouts> read;
        for (const Kind &each : entryKinds())
            read.append(readKind(json["kinds"][each.key], common));
        return read;
    }();
    return all.at(qsizetype(kind.id));
}

QStringList computedFieldsOf(const Kind &kind)
{
    if (kind.id == KindId::Publication)
        return {computed::reference, computed::citation, computed::year};
    if (kind.id == KindId::Teaching)
        return {computed::course, computed::year};
    return {computed::year};
}

Pattern patternOf(const QList<PlacedField> &fields)
{
    // In the order of PlacedField::Style.
    static const QStringList modifiers{{}, "bold", "italic"};
    Pattern pattern;
    for (const PlacedField &placed : fields)
        pattern.append(
            {", ", placed.field, modifiers.at(int(placed.style)), placed.label.trimmed()});
    return pattern;
}

} // namespace cursus

#include "compose/item_builder.h"

#include "compose/entry_layouts.h"
#include "compose/field_texts.h"

#include <QRegularExpression>

namespace cursus {
namespace {

using RowStyle = ItemRow::Style;

/// Of the separators around a missing field, only the stronger is kept.
QString strongerOf(const QString &left, const QString &right)
{
    static const QStringList rising{" ", ", ", " · ", "\n"};
    return rising.indexOf(left) > rising.indexOf(right) ? left : right;
}

RichText inOneLine(const LongText &text)
{
    QList<RichText> lines;
    for (const Block &block : text)
        lines.append(block.text);
    return RichText::join(lines, " · ");
}

void appendAfter(LongText &text, const QString &separator, const LongText &more)
{
    if (text.isEmpty() || more.isEmpty() || separator == u'\n' || text.last().isBullet()
        || more.first().isBullet()) {
        text += more;
        return;
    }
    RichText &line = text.last().text;
    line = separator == ", " ? runOn(line, more.first().text)
                             : RichText::join({line, more.first().text}, separator);
    text += more.mid(1);
}

LongText inStyle(LongText text, PlacedField::Style style)
{
    for (Block &block : text) {
        if (style == PlacedField::Style::Bold)
            block.text = block.text.bold();
        else if (style == PlacedField::Style::Italic)
            block.text = block.text.emphasised();
    }
    return text;
}

RichText withBoldInSmallCapitals(const RichText &text)
{
    return text.restyled([](Span &span) {
        span.smallCaps = span.smallCaps || span.bold;
        span.bold = false;
    });
}

/// Builds the item of one entry.
class ItemBuilder
{
public:
    ItemBuilder(const Entry &entry, const Wording &wording, const Arrangement &arrangement)
        : m_texts(entry, wording, arrangement)
        , m_kind(layoutsOf(*entry.kind))
        , m_arrangement(arrangement)
        , m_item{.entry = entry.id}
    {
    }

    Item build();

private:
    const Phrases &phrases() const { return m_texts.phrases(); }
    LongText fill(const Pattern &pattern);
    LongText fill(const Term &term);
    LongText part(const QString &name);
    RichText worded(const Term &term, const RichText &value) const;
    LongText unprintedStatus();
    void addRow(const RowPattern &pattern);
    void addUsualRows();
    void addOwnRows();
    void addCells();

    FieldTexts m_texts;
    const KindLayouts &m_kind;
    const Arrangement &m_arrangement;
    Item m_item;
    /// That of the row that is being filled.
    RowStyle m_style = RowStyle::Text;
};

LongText ItemBuilder::fill(const Pattern &pattern)
{
    LongText text;
    QString separator;
    for (const Term &term : pattern) {
        separator = strongerOf(separator, term.separator);
        LongText value = fill(term);
        if (value.isEmpty())
            continue;
        if (term.modifier == "brackets" && !text.isEmpty()) {
            separator = " ";
            value = {{RichText(QString("(")) + inOneLine(value) + QString(")")}};
        }
        appendAfter(text, separator, value);
        separator.clear();
    }
    return text;
}

LongText ItemBuilder::fill(const Term &term)
{
    static const QStringList parts{"@title", "@subtitle", "@aside", "@details"};
    LongText text = parts.contains(term.field) ? part(term.field) : m_texts.take(term.field);
    if (text.isEmpty())
        return text;
    if (term.modifier == "inline")
        return {{inOneLine(text)}};
    if (term.modifier == "bold" || term.field == m_arrangement.bold)
        text = inStyle(text, PlacedField::Style::Bold);
    if (term.modifier == "italic")
        text = inStyle(text, PlacedField::Style::Italic);
    text.first().text = worded(term, text.first().text);
    return text;
}

/// The leading field takes the place of the title, whose other fields then begin the subtitle.
LongText ItemBuilder::part(const QString &name)
{
    const auto subtitle = [&] {
        LongText text = fill(m_kind.title);
        appendAfter(text, ", ", fill(m_kind.subtitle));
        return text;
    };
    if (name == "@subtitle")
        return subtitle();
    if (name != "@title")
        return fill(name == "@aside" ? m_kind.aside : m_kind.details);
    LongText title = m_kind.leads().contains(m_arrangement.lead)
                         ? fill(Term{.field = m_arrangement.lead})
                         : LongText();
    if (title.isEmpty())
        title = fill(m_kind.title);
    // An entry with an organization and no role is headed by the organization.
    if (title.isEmpty() && m_style == RowStyle::Title && !m_kind.title.isEmpty())
        title = subtitle();
    return inStyle(title, m_arrangement.titleStyle);
}

RichText ItemBuilder::worded(const Term &term, const RichText &value) const
{
    static const QStringList styles{{}, "bold", "italic", "brackets"};
    // Such grades as "GPA 3.9" and "cum laude" need no label.
    static const QRegularExpression plainGrade(R"(:|\bGPA\b|cum laude|\bhonou?rs\b)",
                                               QRegularExpression::CaseInsensitiveOption);
    const Vocabulary &words = phrases().words();
    if (!term.label.isEmpty())
        return words.labelled(term.label, value);
    if (styles.contains(term.modifier)
        || (term.field == key::grade && value.toString().contains(plainGrade)))
        return value;
    // The modifier names a word of the vocabulary, or two as "singular/plural".
    const QStringList forms = term.modifier.split(u'/');
    const bool isOne = phrases().fields().get<Names>(term.field).size() == 1;
    const QString word = words.word(isOne ? forms.first() : forms.last());
    if (!word.contains("%1"))
        return words.labelled(word.left(1).toUpper() + word.mid(1), value);
    return RichText(word.section("%1", 0, 0)) + value + word.section("%1", 1);
}

/// Whatever the user leaves out, a proposal must not look funded, nor a manuscript published.
LongText ItemBuilder::unprintedStatus()
{
    if (!phrases().kind().field(key::status) || m_texts.hasObviousStatus())
        return {};
    return m_texts.take(key::status);
}

void ItemBuilder::addRow(const RowPattern &pattern)
{
    m_style = pattern.style;
    const bool isDated = pattern.right.size() == 1 && pattern.right.first().field == key::dates
                         && m_arrangement.rows.isEmpty();
    ItemRow row{pattern.style, inOneLine(fill(pattern.margin)), fill(pattern.text),
                inOneLine(fill(pattern.right)), isDated};
    // Any other style holds one line, so further paragraphs and bullets get a row of their own.
    LongText further;
    if (row.style != RowStyle::Text) {
        const qsizetype own = !row.text.isEmpty() && !row.text.first().isBullet() ? 1 : 0;
        further = row.text.mid(own);
        row.text.resize(own);
    }
    if (row.style == RowStyle::Labelled && (row.text.isEmpty() || row.margin.isBlank())) {
        row.style = RowStyle::Line;
        row.text += asParagraphs({withoutBold(std::exchange(row.margin, {}))});
    }
    // A place is not worth a line of its own.
    if (row.style == RowStyle::Subtitle && row.text.isEmpty() && !m_item.rows.isEmpty())
        appendAfter(m_item.rows.last().text, ", ", asParagraphs({std::exchange(row.right, {})}));
    if (!row.text.isEmpty() || !row.margin.isBlank() || !row.right.isBlank())
        m_item.rows.append(row);
    if (!further.isEmpty())
        m_item.rows.append({.text = further});
}

void ItemBuilder::addUsualRows()
{
    // A reference has its date in it, and words its own status.
    if (phrases().kind().id == KindId::Publication)
        m_texts.skip(key::dates);
    else if (m_texts.hasObviousStatus())
        m_texts.skip(key::status);
    for (const RowPattern &row : m_kind.rows.value(m_arrangement.layout))
        addRow(row);
    addRow({.text = {{.field = key::text}, {"\n", key::ownFields}}});
    if (!m_texts.isTaken(key::keywords)) {
        for (const QString &keyword : phrases().fields()[key::keywords])
            m_item.keywords.append(phrases().wording().refined(keyword).toString());
    }
    if (!m_texts.isTaken(key::links))
        m_item.links = m_texts.links();

    // One short link, such as an employer's address, is not worth a line of its own.
    constexpr qsizetype longestInlineLink = 32;
    const auto subtitle = std::ranges::find(m_item.rows, RowStyle::Subtitle, &ItemRow::style);
    if (subtitle != m_item.rows.end() && m_item.keywords.isEmpty() && m_item.links.size() == 1
        && m_item.links.first().toString().size() <= longestInlineLink)
        appendAfter(subtitle->text, " · ", {{m_item.links.takeFirst()}});
}

void ItemBuilder::addOwnRows()
{
    for (const ArrangedRow &row : m_arrangement.rows) {
        const bool isProse = row == ArrangedRow{.fields = {{key::text}}};
        addRow({isProse ? RowStyle::Text : RowStyle::Line, patternOf(row.margin),
                patternOf(row.fields), patternOf(row.right)});
    }
    if (!m_item.rows.isEmpty())
        appendAfter(m_item.rows.first().text, " · ", unprintedStatus());
}

void ItemBuilder::addCells()
{
    for (PlacedField column : m_arrangement.columns) {
        column.label.clear();
        m_item.cells.append(fill(patternOf({column})));
    }
    LongText rest = unprintedStatus();
    m_texts.skip(key::status);
    if (m_arrangement.hasUsualColumns) {
        if (phrases().kind().id == KindId::Publication)
            m_texts.skip(key::dates);
        rest += fill({{{}, "@subtitle"},
                      {", ", "@aside"},
                      {", ", key::dates},
                      {"\n", "@details"},
                      {"\n", key::text},
                      {"\n", key::ownFields},
                      {"\n", key::keywords, "italic"},
                      {" · ", key::links}});
    }
    // What no column shows goes under the title, or else into the first column.
    const auto title =
        std::ranges::find(m_arrangement.columns, QString(key::title), &PlacedField::field);
    const bool hasTitle = title != m_arrangement.columns.end();
    m_item.cells[hasTitle ? title - m_arrangement.columns.begin() : 0] += rest;
}

Item ItemBuilder::build()
{
    if (!m_arrangement.columns.isEmpty())
        addCells();
    else if (!m_arrangement.rows.isEmpty())
        addOwnRows();
    else
        addUsualRows();
    m_item.marks = m_texts.marks();
    const Wording &wording = phrases().wording();
    for (ItemRow &row : m_item.rows) {
        row.text = wording.tied(row.text);
        row.right = wording.tied(row.right);
        if (wording.design.bold)
            continue;
        for (Block &block : row.text)
            block.text = withBoldInSmallCapitals(block.text);
    }
    for (LongText &cell : m_item.cells)
        cell = wording.tied(cell);
    return m_item;
}

} // namespace

Item composeItem(const Entry &entry, const Wording &wording, const Arrangement &arrangement)
{
    return ItemBuilder(entry, wording, arrangement).build();
}

} // namespace cursus

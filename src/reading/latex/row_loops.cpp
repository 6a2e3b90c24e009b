#include "reading/latex/row_loops.h"

#include "base/plain_text.h"

namespace cursus::reading {
namespace {

/// The columns by the names of their macros.
QMap<QString, qsizetype> macrosFor(const QStringList &header, const Tokens &assignments)
{
    constexpr qsizetype mostColumns = 100;
    QStringList columns;
    QMap<QString, qsizetype> macros;
    for (const QString &name : header.mid(0, mostColumns)) {
        macros.insert("csvcol" + romanNumeral(int(columns.size()) + 1).toLower(), columns.size());
        if (textOf(assignments).isEmpty())
            macros.insert(name.trimmed(), columns.size());
        columns.append(name.trimmed());
    }
    for (const Tokens &assignment : itemsIn(assignments)) {
        const auto macro = std::ranges::find(assignment, Token::Type::Command, &Token::type);
        const QString column = textOf(assignment).remove(u'=').trimmed();
        if (macro != assignment.end())
            macros.insert(macro->text,
                          columns.contains(column) ? columns.indexOf(column) : column.toInt() - 1);
    }
    return macros;
}

} // namespace

Tokens loopOverRows(const table::Sheet &sheet, const Tokens &assignments, const Tokens &body)
{
    const QMap<QString, qsizetype> macros = macrosFor(sheet.rows.value(0).cells, assignments);
    Tokens tokens;
    for (const table::Row &row : sheet.rows.mid(1)) {
        for (const auto &[name, column] : macros.asKeyValueRange()) {
            tokens += Tokens{{Token::Type::Command, "def"}, {Token::Type::Command, name}};
            tokens += grouped(tokenize(row.cells.value(column).trimmed()));
        }
        tokens += body;
        if (tokens.size() > longestExpansion)
            break;
    }
    return tokens;
}

} // namespace cursus::reading

#include "maths/symbols.h"

#include <QFile>
#include <QHash>

namespace cursus::maths {
namespace {

struct SymbolTable
{
    QHash<QString, Symbol> byCommand;
    QHash<QString, Symbol> byCharacter;
};

Symbol symbolFromColumns(const QStringList &columns)
{
    using enum Spacing;
    static const QHash<QString, Spacing> spacings{{"op", Operator},   {"bin", Binary},
                                                  {"rel", Relation},  {"open", Opening},
                                                  {"close", Closing}, {"punct", Punctuation}};
    static const QHash<QString, Symbol::Use> uses{{"text", Symbol::Use::Text},
                                                  {"accent", Symbol::Use::Accent}};
    const char32_t code = columns.value(1).toUInt(nullptr, 16);
    return {.command = columns.first(),
            .character = QString::fromUcs4(&code, 1),
            .use = uses.value(columns.value(2), Symbol::Use::Maths),
            .spacing = spacings.value(columns.value(2), Ordinary),
            .isBuiltIn = columns.value(3) == "latex"};
}

void addSymbols(SymbolTable &table, const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        return;
    for (const QString &line : QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts)) {
        const Symbol symbol = symbolFromColumns(line.split(u'\t'));
        if (line.startsWith("# ") || table.byCommand.contains(symbol.command))
            continue;
        table.byCommand.insert(symbol.command, symbol);
        const auto known = table.byCharacter.constFind(symbol.character);
        const bool isBetter =
            known == table.byCharacter.cend() || (symbol.isBuiltIn && !known->isBuiltIn);
        if (symbol.use != Symbol::Use::Text && isBetter)
            table.byCharacter.insert(symbol.character, symbol);
    }
}

const SymbolTable &symbolTable()
{
    static const SymbolTable table = [] {
        SymbolTable read;
        addSymbols(read, ":/tex/aliases.tsv");
        addSymbols(read, ":/tex/symbols.tsv");
        return read;
    }();
    return table;
}

const Symbol *symbolIn(const QHash<QString, Symbol> &symbols, const QString &key)
{
    const auto found = symbols.constFind(key);
    return found == symbols.cend() ? nullptr : &*found;
}

} // namespace

const Symbol *symbolNamed(const QString &command)
{
    return symbolIn(symbolTable().byCommand, command);
}

const Symbol *symbolOf(const QString &character)
{
    return symbolIn(symbolTable().byCharacter, character);
}

bool isFunctionName(const QString &command)
{
    static const QStringList names =
        QString("arccos arcsin arctan arg cos cosh cot coth csc deg det dim exp gcd hom inf ker lg "
                "lim liminf limsup ln log max min Pr sec sin sinh sup tan tanh")
            .split(u' ');
    return names.contains(command);
}

} // namespace cursus::maths

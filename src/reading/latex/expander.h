#pragma once

#include "reading/latex/conditions.h"
#include "reading/latex/project.h"

#include <QSet>

namespace cursus::reading {

/// Reads a document as far as TeX's expansion does: macros, environments, conditions and the files
/// that it takes in. It runs nothing, and of a class or a package it learns only the definitions.
class Expander
{
public:
    Expander(const QString &source, const LatexProject &project);

    /// The next token that is no macro. Empty at the end, and once the document has failed.
    ///
    /// An environment arrives as a group. Before the text of a macro that the author used comes
    /// `\cv@used{name}{number of parameters}`.
    std::optional<Token> next();
    /// For the arguments of the command that next() gave.
    TokenStream &stream() { return m_stream; }
    /// An argument that is a name or an address, with its macros replaced.
    QString takeText();
    /// Looks in the folders of `\input@path` and `\import` too. Warns if the project lacks the
    /// file.
    std::optional<QString> readFile(const QString &name, const QString &extension);

    const std::optional<Problem> &failure() const { return m_failure; }
    const Warnings &warnings() const { return m_warnings; }

private:
    void learn(const QString &source, Definer definer);
    void learnPackages(TokenStream &stream, const QString &extension);
    void input(const QString &name);
    /// These return false if the command is none of theirs.
    bool expand(const Token &command);
    bool expandHeading(const QString &name);
    bool expandMacro(const QString &name, int depth);
    bool expandFile(const QString &name);
    bool expandBuiltIn(const Token &command);
    void beginEnvironment(int depth);
    void repeatForRows();

    const LatexProject &m_project;
    TokenStream m_stream;
    Macros m_macros;
    Conditions m_conditions{m_stream, m_macros};
    QStringList m_openFiles;
    QSet<QString> m_packages;
    QSet<QString> m_inputs;
    /// How much traffic the stream may have. It grows with each file.
    qint64 m_allowance = 0;
    std::optional<Problem> m_failure;
    Warnings m_warnings;
};

} // namespace cursus::reading

#include "reading/latex/bibliography.h"

#include <QRegularExpression>

namespace cursus::reading {
namespace {

QString resourceNamed(const QString &name)
{
    return name.endsWith(".bib") ? name.chopped(4) : name;
}

} // namespace

bool Bibliography::run(const QString &command)
{
    // multibib adds a list's name to each command.
    static const QRegularExpression ofNamedList(
        R"(^(nocite|cite|bibliography(?:style)?)[A-Za-z]+$)");
    if (command == "cv@resource") {
        if (!m_input.stream().skip(u'*'))
            addResources(m_input.takeText());
    } else if (command == "cv@labelledresource") {
        addLabelledResource();
    } else if (command == "cv@cite") {
        m_records.cite(takeKeys());
    } else if (command == "cv@fullcite") {
        citeInFull();
    } else if (command == "cv@ownfiles") {
        m_records.forgetCitations();
        m_ownResources = addResources(m_input.takeText());
    } else if (command == "cv@printfiles") {
        print(addResources(m_input.takeText()));
    } else if (command == "cv@print") {
        printByOptions();
    } else if (command == "cv@category") {
        const QString category = m_input.takeText();
        m_records.addToCategory(category, takeKeys());
    } else if (command == "cv@filter") {
        const QString name = m_input.takeText();
        m_filters.insert(name, m_input.takeText());
    } else if (command == "cv@sourcemap") {
        readSourceMap();
    } else if (const auto match = ofNamedList.match(command); match.hasMatch()) {
        m_input.stream().putBack({{Token::Type::Command, match.captured(1)}});
    } else {
        return false;
    }
    return true;
}

QStringList Bibliography::takeKeys()
{
    return m_input.takeText().remove(u' ').split(u',');
}

QStringList Bibliography::addResources(const QString &names)
{
    constexpr qsizetype mostResources = 1000;
    QStringList added;
    for (const QString &given : QString(names).remove(u' ').split(u',', Qt::SkipEmptyParts)) {
        const QString name = m_labels.value(given, given);
        added.append(resourceNamed(name));
        if (m_resources.size() == mostResources || m_resources.contains(added.last()))
            continue;
        m_resources.append(added.last());
        m_isResourceLate = m_lacksRecord;
        const auto text = m_input.readFile(name, "bib");
        if (!text)
            continue;
        for (Problem warning : m_records.add(added.last(), *text)) {
            warning.place.prepend(name + u':');
            m_warnings.append(warning);
        }
    }
    return added;
}

QString Bibliography::lateResources() const
{
    return m_isResourceLate ? m_resources.join(u',') : QString();
}

void Bibliography::addLabelledResource()
{
    const QString label = textOf(optionsIn(m_input.stream().takeArgument()).value("label"));
    const QString name = m_input.takeText();
    addResources(name);
    m_labels.insert(label, name);
}

void Bibliography::citeInFull()
{
    for (const QString &key : takeKeys()) {
        const EntryPtr entry = m_records.find(key);
        m_lacksRecord = m_lacksRecord || !entry;
        if (entry)
            m_out.cite(entry);
        else
            m_out.write(key);
    }
}

/// Of all that a map can do, CVs use it to give each file's records a keyword.
void Bibliography::readSourceMap()
{
    static const QRegularExpression step(
        R"(([\w./-]+)\.bib\s*\[\s*fieldset\s*=\s*keywords\s*,\s*fieldvalue\s*=[\s,]*([\w:-]+))");
    for (const auto &match : step.globalMatch(textOf(m_input.stream().takeArgument())))
        m_records.addKeyword(match.captured(1), match.captured(2));
}

void Bibliography::print(const QStringList &resources)
{
    for (const EntryPtr &entry : m_records.takeListed(resources, {}))
        m_out.cite(entry);
}

void Bibliography::printByOptions()
{
    const Options options = optionsIn(m_input.stream().takeArgument());
    QStringList tests;
    for (const auto &[name, tokens] : options.asKeyValueRange()) {
        const QString value = textOf(tokens).remove(u' ');
        if (name == "filter")
            tests.append("( " + m_filters.value(value) + " )");
        else if (name.startsWith("not"))
            tests.append("not " + name.sliced(3) + u'=' + value);
        else if (name.endsWith("type") || name == "keyword" || name == "category")
            tests.append(name + u'=' + value);
    }
    const QList<EntryPtr> entries = m_records.takeListed(m_ownResources, tests.join(" and "));
    const QString title = textOf(options.value("title"));
    const QString heading = textOf(options.value("heading"));
    if (!title.isEmpty() && !entries.isEmpty() && heading != "none")
        m_out.writeHeading(title, heading.isEmpty() ? 2 : 3);
    for (const EntryPtr &entry : entries)
        m_out.cite(entry);
}

} // namespace cursus::reading

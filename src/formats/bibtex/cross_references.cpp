#include "formats/bibtex/cross_references.h"

#include "base/limits.h"
#include "base/tr.h"

#include <QHash>

namespace cursus::bibtex {

namespace {

/// The name under which a child gets a parent's field; empty for one that is the parent's alone.
QString inheritedName(const QString &name, const RawEntry &parent, const RawEntry &child)
{
    static const QStringList own{"crossref",   "xdata",   "doi",        "url",
                                 "eprint",     "pmid",    "abstract",   "annotation",
                                 "note",       "key",     "shorttitle", "sorttitle",
                                 "indextitle", "options", "label",      "shorthand"};
    if (parent.type == "xdata")
        return name == "xdata" ? QString() : name;
    if (own.contains(name))
        return {};
    if ((name != "title" && name != "subtitle") || !child.fields.contains("title"))
        return name;
    // The parent's title names what the child is part of.
    if (parent.type.startsWith("mv"))
        return "main" + name;
    if (child.type == "article")
        return "journal" + name;
    return "book" + name;
}

class Resolver
{
public:
    explicit Resolver(RawFile &file)
        : m_file(file)
        , m_states(file.entries.size())
    {
        for (qsizetype i = file.entries.size() - 1; i >= 0; --i)
            m_byKey.insert(file.entries[i].key.toLower(), i);
    }

    Result<> resolve(qsizetype index, int depth);

private:
    enum class State { New, Open, Done };

    Result<> inherit(RawEntry &child, const RawEntry &parent);

    RawFile &m_file;
    QList<State> m_states;
    QHash<QString, qsizetype> m_byKey;
    qint64 m_copied = 0;
};

Result<> Resolver::resolve(qsizetype index, int depth)
{
    RawEntry &entry = m_file.entries[index];
    if (m_states[index] != State::New)
        return {};
    if (depth > limits::nesting)
        return std::unexpected(limits::tooDeep(QString::number(entry.line)));

    m_states[index] = State::Open;
    QStringList keys = entry.fields.take("xdata").split(u',');
    keys.append(entry.fields.take("crossref"));
    for (const QString &key : std::as_const(keys)) {
        if (key.trimmed().isEmpty())
            continue;
        const qsizetype parent = m_byKey.value(key.simplified().toLower(), -1);
        if (parent < 0 || m_states[parent] == State::Open) {
            m_file.warnings.append(
                {(parent < 0 ? Tr::tr("the entry “%1” refers to “%2”, which is not in the file")
                             : Tr::tr("the entries “%1” and “%2” refer to each other, in a cycle"))
                     .arg(entry.key, key.trimmed()),
                 QString::number(entry.line)});
            continue;
        }
        if (const auto resolved = resolve(parent, depth + 1); !resolved)
            return resolved;
        if (const auto inherited = inherit(entry, m_file.entries[parent]); !inherited)
            return inherited;
    }
    m_states[index] = State::Done;
    return {};
}

Result<> Resolver::inherit(RawEntry &child, const RawEntry &parent)
{
    constexpr qint64 costOfField = 32;
    QMap<QString, QString> inherited;
    for (const auto &[name, value] : parent.fields.asKeyValueRange()) {
        m_copied += value.size() + costOfField;
        if (const QString target = inheritedName(name, parent, child);
            !target.isEmpty() && !inherited.contains(target))
            inherited.insert(target, value);
    }
    inherited.insert(child.fields);
    child.fields = inherited;
    if (m_copied > limits::fileBytes) {
        return failure(Tr::tr("the cross-references expand too far: the limit is %1 MiB for a file")
                           .arg(limits::fileBytes / limits::mebibyte),
                       QString::number(child.line));
    }
    return {};
}

} // namespace

Result<> resolveCrossReferences(RawFile &file)
{
    Resolver resolver(file);
    for (qsizetype i = 0; i < file.entries.size(); ++i) {
        if (const auto resolved = resolver.resolve(i, 0); !resolved)
            return resolved;
    }
    file.entries.removeIf([](const RawEntry &entry) { return entry.type == "xdata"; });
    return {};
}

} // namespace cursus::bibtex

#include "maths/formula.h"

#include "maths/plain_form.h"
#include "maths/tex_parser.h"

namespace cursus {

struct Formula::Data
{
    QString source;
    QString text;
    maths::ParsedTex parsed;
};

Formula::Formula(const QString &source)
{
    // The space of a closing "\ " is a part of it.
    const QString simple = source.simplified();
    const bool endsInSpace = simple.endsWith(u'\\') && source.back().isSpace();
    const QString tex = endsInSpace ? simple + " {}" : simple;
    const maths::ParsedTex parsed = maths::parseTex(tex);
    if (const QString text = maths::plainFormOf(parsed.tree); !text.isEmpty())
        m_data = std::make_shared<const Data>(tex, text, parsed);
}

Formula::Formula(const maths::Node &tree)
{
    if (const QString text = maths::plainFormOf(tree); !text.isEmpty())
        m_data = std::make_shared<const Data>(QString(), text, maths::ParsedTex{tree});
}

const Formula::Data &Formula::data() const
{
    static const Data none;
    return m_data ? *m_data : none;
}

QString Formula::source() const
{
    return data().source;
}

QString Formula::text() const
{
    return data().text;
}

const maths::Node &Formula::tree() const
{
    return data().parsed.tree;
}

QStringList Formula::unknownCommands() const
{
    return data().parsed.unknownCommands;
}

bool Formula::isWellFormed() const
{
    return data().parsed.isWellFormed;
}

bool Formula::operator==(const Formula &other) const
{
    return m_data == other.m_data || (source() == other.source() && text() == other.text());
}

} // namespace cursus

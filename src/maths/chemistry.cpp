#include "maths/chemistry.h"

#include "maths/tex_tokens.h"

#include <QHash>
#include <QRegularExpression>

namespace cursus::maths {
namespace {

/// Takes what the pattern matches at the very start.
QString takeMatch(QStringView &rest, const QRegularExpression &pattern)
{
    const qsizetype size =
        pattern
            .matchView(rest, 0, QRegularExpression::NormalMatch,
                       QRegularExpression::AnchorAtOffsetMatchOption
                           | QRegularExpression::DontCheckSubjectStringMatchOption)
            .capturedLength();
    const QStringView taken = rest.first(size);
    rest = rest.sliced(size);
    return taken.toString();
}

/// Turns mhchem's notation into TeX, from left to right.
class ChemistryReader
{
public:
    explicit ChemistryReader(QStringView notation)
        : m_rest(notation)
    {
    }

    QString read();

private:
    bool readReactionSign();
    void readNumber(const QString &number);
    void readScript();
    void readSign();

    QStringView m_rest;
    QString m_tex;
    /// A number is a count after an element or a bracket, and a coefficient anywhere else.
    bool m_followsElement = false;
};

QString ChemistryReader::read()
{
    static const QRegularExpression letters("[A-Za-z]+");
    static const QRegularExpression digits(R"(\d+(?:\.\d+(?!\d|H2O))?)");
    while (!m_rest.isEmpty()) {
        if (readReactionSign()) {
            m_followsElement = false;
        } else if (const QString element = takeMatch(m_rest, letters); !element.isEmpty()) {
            m_tex += "\\mathrm{" + element + u'}';
            m_followsElement = true;
        } else if (const QString number = takeMatch(m_rest, digits); !number.isEmpty()) {
            readNumber(number);
        } else if (m_rest.front() == u'^' || m_rest.front() == u'_') {
            readScript();
        } else {
            readSign();
        }
    }
    return m_tex;
}

bool ChemistryReader::readReactionSign()
{
    static const QRegularExpression sign(R"(\s*+(?:<-->|<=>>|<<=>|<=>|<->|->|<-)\s*|\s++[+=]\s+)");
    static const QHash<QString, QString> commands{{"->", "\\longrightarrow "},
                                                  {"<-", "\\longleftarrow "},
                                                  {"<->", "\\longleftrightarrow "},
                                                  {"<-->", "\\rightleftarrows "},
                                                  {"+", "+"},
                                                  {"=", "="}};
    const QString found = takeMatch(m_rest, sign);
    if (found.isEmpty())
        return false;
    m_tex += commands.value(found.trimmed(), "\\rightleftharpoons ");
    // The conditions of a reaction stand over and under its arrow.
    for (const QChar place : {u'^', u'_'}) {
        if (!found.back().isSpace() && m_rest.startsWith(u'['))
            m_tex += place + QString("{\\ce{") + takeOption(m_rest).toString() + "}}";
    }
    return true;
}

void ChemistryReader::readNumber(const QString &number)
{
    const bool isCoefficient = !m_rest.isEmpty() && m_rest.front().isUpper();
    if (m_followsElement)
        m_tex += "_{" + number + u'}';
    else
        m_tex += isCoefficient ? number + "\\," : number;
}

void ChemistryReader::readScript()
{
    static const QRegularExpression charge(R"(\d*[+-]|\d+|[IVX]+\b)");
    static const QRegularExpression count(R"(\d+)");
    static const QRegularExpression word(R"((?<![\\A-Za-z])([A-Za-z]{2,}|[A-Z]))");
    const QChar place = m_rest.front();
    m_rest = m_rest.sliced(1);
    QString script = takeMatch(m_rest, place == u'^' ? charge : count);
    if (script.isEmpty())
        script = takeArgument(m_rest).toString().remove(u'$');
    // An isotope's numbers belong to what follows them.
    if (!m_followsElement && !m_tex.endsWith(u'}'))
        m_tex += "{}";
    m_tex += place + QString(u'{') + script.replace(word, R"(\mathrm{\1})") + u'}';
}

void ChemistryReader::readSign()
{
    static const QRegularExpression charge(R"([+-](?=$|[\s,;)\]/]|\((?:aq|[slg])\)))");
    static const QRegularExpression maths(R"(\$[^$]*+\$)");
    static const QRegularExpression space(R"(\s+)");
    static const QHash<QString, QString> signs{{"-", "\\text{-}"}, {"=", "{=}"},
                                               {"#", "{\\equiv}"}, {"*", "{\\cdot}"},
                                               {".", "{\\cdot}"},  {",", "{,}"}};
    const QString sign = m_followsElement ? takeMatch(m_rest, charge) : QString();
    if (!sign.isEmpty()) {
        m_tex += "^{" + sign + u'}';
    } else if (const QString own = takeMatch(m_rest, maths); !own.isEmpty()) {
        m_tex += own.sliced(1, own.size() - 2) + u' ';
    } else if (!takeMatch(m_rest, space).isEmpty()) {
        m_tex += "\\ ";
        m_followsElement = false;
    } else if (m_rest.front() == u'{') {
        m_tex += "\\text{" + takeArgument(m_rest).toString() + u'}';
    } else {
        const QString token = takeArgument(m_rest).toString();
        m_tex += signs.value(token, token + u' ');
        m_followsElement = token == u')' || token == u']';
    }
}

} // namespace

QString texOfChemistry(QStringView notation)
{
    return ChemistryReader(notation.trimmed()).read();
}

} // namespace cursus::maths

#include "maths/units.h"

#include "base/word_tables.h"
#include "maths/tex_tokens.h"

#include <QHash>
#include <QRegularExpression>

namespace cursus::maths {
namespace {

const QHash<QString, QString> &unitPrefixes()
{
    static const auto table = tableOfPairs(
        u' ',
        R"(quecto=q ronto=r yocto=y zepto=z atto=a femto=f pico=p nano=n micro={\mu} milli=m )"
        "centi=c deci=d deca=da deka=da hecto=h kilo=k mega=M giga=G tera=T peta=P exa=E zetta=Z "
        "yotta=Y ronna=R quetta=Q kibi=Ki mebi=Mi gibi=Gi tebi=Ti pebi=Pi");
    return table;
}

const QHash<QString, QString> &unitSymbols()
{
    static const auto table = tableOfPairs(
        u' ',
        "ampere=A candela=cd kelvin=K kilogram=kg gram=g metre=m meter=m mole=mol second=s "
        "becquerel=Bq coulomb=C farad=F gray=Gy hertz=Hz henry=H joule=J katal=kat lumen=lm lux=lx "
        R"(newton=N ohm={\Omega} pascal=Pa radian=rad siemens=S sievert=Sv steradian=sr tesla=T )"
        R"(volt=V watt=W weber=Wb degreeCelsius={}^{\circ}C celsius={}^{\circ}C degree={}^{\circ} )"
        "arcminute=' arcsecond='' astronomicalunit=au bel=B decibel=dB dalton=Da day=d hour=h "
        "minute=min electronvolt=eV hectare=ha litre=L liter=L neper=Np tonne=t angstrom=\\AA{} "
        R"(bar=bar barn=b knot=kn mmHg=mmHg percent=\% bit=bit byte=B parsec=pc molar=M)");
    return table;
}

QString texOfNumber(QStringView number)
{
    static const QRegularExpression exponent(R"((?<![A-Za-z\\])[eEdD]\+?(-?\d+))");
    QString tex = number.trimmed().toString().replace("+-", "\\pm ").replace(u',', "{,}");
    tex.replace(exponent, R"(\times10^{\1})");
    constexpr QLatin1StringView times("\\times");
    return tex.startsWith(times) ? tex.sliced(times.size()) : tex;
}

/// Gives the TeX of units that are named by commands, as in `\kilo\metre\per\second\squared`.
class UnitReader
{
public:
    QString read(QStringView rest);

private:
    void addUnit(const QString &tex);

    struct Factor
    {
        QString unit;
        QString power;
        bool isDivisor = false;
    };

    QList<Factor> m_factors;
    Factor m_next;
};

void UnitReader::addUnit(const QString &tex)
{
    m_next.unit += tex;
    m_factors.append(std::exchange(m_next, {}));
}

QString UnitReader::read(QStringView rest)
{
    static const QHash<QString, QString> powersBefore{{"square", "2"}, {"cubic", "3"}};
    static const QHash<QString, QString> powersAfter{{"squared", "2"}, {"cubed", "3"}};
    while (!rest.trimmed().isEmpty()) {
        const QStringView token = takeArgument(rest);
        const QString name = commandAt(token).toString();
        const QString unit = texOfUnitName(name);
        if (name == "per")
            m_next.isDivisor = true;
        else if (powersBefore.contains(name) || name == "raiseto")
            m_next.power = name == "raiseto" ? takeArgument(rest).toString() : powersBefore[name];
        else if ((powersAfter.contains(name) || name == "tothe") && !m_factors.isEmpty())
            m_factors.last().power =
                name == "tothe" ? takeArgument(rest).toString() : powersAfter[name];
        else if (unitPrefixes().contains(name))
            m_next.unit += unitPrefixes().value(name);
        else
            addUnit(unit.isNull() ? token.toString() + u' ' : unit);
    }
    QStringList factors;
    for (const auto &[unit, power, isDivisor] : std::as_const(m_factors)) {
        QString exponent = power;
        if (isDivisor)
            exponent = u'-' + (power.isEmpty() ? QString("1") : power);
        factors.append(exponent.isEmpty() ? unit : unit + "^{" + exponent + u'}');
    }
    return factors.join("\\,") + m_next.unit;
}

/// Of units that are written out, as in "m.s^{-1}" or "\micro m/s".
QString texOfLiteralUnit(QStringView rest)
{
    QString tex;
    while (!rest.isEmpty()) {
        const QString name = commandAt(rest).toString();
        const QStringView token = rest.first(1 + name.size());
        rest = rest.sliced(token.size());
        const QString unit = texOfUnitName(name);
        if (token == u'.' || token == u'~')
            tex += "\\,";
        else
            tex += unit.isNull() ? token.toString() : unit;
    }
    return tex;
}

QString texOfUnit(QStringView unit)
{
    static const QRegularExpression onlyCommands(R"(^(?:\s*+\\[A-Za-z]++(?:\{[^{}]*+\})?+)++\s*$)");
    const bool isNamed = onlyCommands.matchView(unit).hasMatch();
    return "\\mathrm{" + (isNamed ? UnitReader().read(unit) : texOfLiteralUnit(unit)) + u'}';
}

/// The signs of angles follow their number without a space.
QString withUnit(const QString &number, QStringView unit)
{
    const bool isAngle = unit == u"\\degree" || unit.startsWith(u"\\arc");
    return number + (isAngle ? QString() : QString("\\,")) + texOfUnit(unit);
}

QString texOfAngle(QStringView angle)
{
    static const QStringList signs{"^{\\circ}", "'", "''"};
    QString tex;
    const QList<QStringView> parts = angle.split(u';');
    for (qsizetype i = 0; i < parts.size(); ++i) {
        if (!parts[i].isEmpty())
            tex += texOfNumber(parts[i]) + signs.value(i);
    }
    return tex;
}

} // namespace

bool isQuantityCommand(const QString &command)
{
    static const QStringList commands{"SI",  "qty", "si",       "unit",     "num",
                                      "ang", "pu",  "numrange", "qtyrange", "SIrange"};
    return commands.contains(command);
}

QString takeQuantity(const QString &command, QStringView &rest)
{
    // The package `units` writes \unit[5]{m}. For the others, the brackets hold settings.
    const QStringView option = takeOption(rest);
    const QStringView first = takeArgument(rest);
    if (command == "si" || command == "unit") {
        const bool isNumber = !option.isEmpty() && !option.front().isLetter();
        return isNumber ? withUnit(texOfNumber(option), first) : texOfUnit(first);
    }
    if (command == "ang")
        return texOfAngle(first);
    if (command == "pu") {
        const qsizetype gap = first.indexOf(u' ');
        return gap < 0 ? texOfUnit(first)
                       : withUnit(texOfNumber(first.first(gap)),
                                  first.sliced(gap + 1).toString().replace(u' ', u'.'));
    }
    QString number = texOfNumber(first);
    if (command.endsWith("range"))
        number += "\\text{--}" + texOfNumber(takeArgument(rest));
    return command.startsWith("num") ? number : withUnit(number, takeArgument(rest).trimmed());
}

QString texOfUnitName(const QString &command)
{
    // siunitx also has the symbols of common units as commands, with "u" for micro.
    static const QRegularExpression abbreviation(
        "^([afpnumcdhkMGT]?)(m|g|s|mol|A|[lL]|Hz|N|Pa|ohm|V|Wh?|J|eV|F|H|K|dB|T)$");
    if (const QString tex = unitSymbols().value(command, unitPrefixes().value(command));
        !tex.isNull())
        return tex;
    const QRegularExpressionMatch match = abbreviation.match(command);
    if (!match.hasMatch())
        return {};
    return (match.captured(1) == u'u' ? unitPrefixes().value("micro") : match.captured(1))
           + unitSymbols().value(match.captured(2), match.captured(2));
}

} // namespace cursus::maths

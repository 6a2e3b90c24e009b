#include "formats/bibtex/latex_symbols.h"

#include "base/word_tables.h"
#include "maths/symbols.h"

#include <QHash>
#include <QStringList>

namespace cursus::bibtex {

namespace {

/// The abbreviations of AASTeX, which the Astrophysics Data System writes.
QString journalFor(const QString &command)
{
    static const QHash<QString, QString> journals = tableOfPairs(
        u'|', "aj=The Astronomical Journal|apj=The Astrophysical Journal|"
              "apjl=The Astrophysical Journal Letters|"
              "apjs=The Astrophysical Journal Supplement Series|aap=Astronomy & Astrophysics|"
              "aapr=The Astronomy and Astrophysics Review|"
              "aaps=Astronomy and Astrophysics Supplement Series|"
              "araa=Annual Review of Astronomy and Astrophysics|"
              "apss=Astrophysics and Space Science|ao=Applied Optics|actaa=Acta Astronomica|"
              "baas=Bulletin of the American Astronomical Society|"
              "gca=Geochimica et Cosmochimica Acta|grl=Geophysical Research Letters|"
              "icarus=Icarus|jcap=Journal of Cosmology and Astroparticle Physics|"
              "jcp=The Journal of Chemical Physics|jgr=Journal of Geophysical Research|"
              "jqsrt=Journal of Quantitative Spectroscopy and Radiative Transfer|"
              "memsai=Memorie della Società Astronomica Italiana|"
              "mnras=Monthly Notices of the Royal Astronomical Society|na=New Astronomy|"
              "nar=New Astronomy Reviews|nat=Nature|nphysa=Nuclear Physics A|"
              "pasa=Publications of the Astronomical Society of Australia|"
              "pasj=Publications of the Astronomical Society of Japan|"
              "pasp=Publications of the Astronomical Society of the Pacific|"
              "physrep=Physics Reports|physscr=Physica Scripta|"
              "planss=Planetary and Space Science|pra=Physical Review A|prb=Physical Review B|"
              "prc=Physical Review C|prd=Physical Review D|pre=Physical Review E|"
              "prl=Physical Review Letters|procspie=Proceedings of the SPIE|"
              "psj=The Planetary Science Journal|"
              "rmxaa=Revista Mexicana de Astronomía y Astrofísica|solphys=Solar Physics|"
              "ssr=Space Science Reviews|raa=Research in Astronomy and Astrophysics|"
              "apjlett=The Astrophysical Journal Letters|"
              "apjsupp=The Astrophysical Journal Supplement Series|"
              "astap=Astronomy & Astrophysics|aplett=Astrophysics Letters|"
              "applopt=Applied Optics|apspr=Astrophysics Space Physics Research|"
              "azh=Astronomicheskii Zhurnal|"
              "bac=Bulletin of the Astronomical Institutes of Czechoslovakia|"
              "bain=Bulletin of the Astronomical Institutes of the Netherlands|"
              "caa=Chinese Astronomy and Astrophysics|"
              "cjaa=Chinese Journal of Astronomy and Astrophysics|"
              "fcp=Fundamentals of Cosmic Physics|iaucirc=IAU Circular|"
              "jaavso=Journal of the American Association of Variable Star Observers|"
              "jrasc=Journal of the Royal Astronomical Society of Canada|"
              "maps=Meteoritics and Planetary Science|"
              "memras=Memoirs of the Royal Astronomical Society|"
              "qjras=Quarterly Journal of the Royal Astronomical Society|"
              "rnaas=Research Notes of the American Astronomical Society|"
              "skytel=Sky and Telescope|sovast=Soviet Astronomy|zap=Zeitschrift für Astrophysik");
    return journals.value(command);
}

QString characterFor(const QString &command)
{
    const maths::Symbol *symbol = maths::symbolNamed(command);
    return symbol && symbol->use != maths::Symbol::Use::Accent ? symbol->character : QString();
}

} // namespace

QString symbolFor(const QString &command)
{
    // Some of these print otherwise in a formula.
    static const QHash<QString, QString> inText = tableOfPairs(
        u'|', "TeX=TeX|LaTeX=LaTeX|LaTeXe=LaTeX2ε|BibTeX=BibTeX|etal=et al.|micron=µm|degree=°|"
              "deg=°|degr=°|arcdeg=°|celsius=°C|bullet=•|ast=*|cdot=·|textepsilon=ε|textphi=φ");
    for (const QString &text :
         {inText.value(command), journalFor(command), characterFor(command)}) {
        if (!text.isNull())
            return text;
    }
    if (command.startsWith("text"))
        return characterFor(command.sliced(4));
    if (command.startsWith("up"))
        return characterFor(command.sliced(2));
    return {};
}

QChar accentFor(const QString &command)
{
    const maths::Symbol *symbol = maths::symbolNamed(command);
    return symbol && symbol->use == maths::Symbol::Use::Accent ? symbol->character.front()
                                                               : QChar();
}

} // namespace cursus::bibtex

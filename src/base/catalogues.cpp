#include "base/catalogues.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QTranslator>

#include <map>

namespace cursus {
namespace {

QString pathOf(const QString &catalogue)
{
    return ":/translations/" + catalogue + ".qm";
}

} // namespace

const QStringList &catalogueLanguages()
{
    static const QStringList codes = QDir(":/translations")
                                         .entryList({"cursus_*.qm"})
                                         .replaceInStrings("cursus_", QString())
                                         .replaceInStrings(".qm", QString());
    return codes;
}

QString bestLanguage(const QStringList &wishes)
{
    for (const QString &wish : wishes) {
        const QLocale wished(wish.isEmpty() ? QString("C") : wish);
        for (const QString &code : catalogueLanguages()) {
            if (const QLocale offered(code);
                offered.language() == wished.language() && offered.script() == wished.script())
                return code;
        }
    }
    return "en";
}

void installLanguage(const QString &code)
{
    const auto install = [](const QString &name) {
        auto *catalogue = new QTranslator(QCoreApplication::instance());
        if (catalogue->load(pathOf(name)))
            QCoreApplication::installTranslator(catalogue);
    };
    // The English catalogue holds only the plurals, which source strings cannot.
    install("cursus_" + code);
    if (code == "en")
        return;
    install("qtbase_" + code);
    if (QLocale().language() != QLocale(code).language())
        QLocale::setDefault(QLocale(code));
}

const QTranslator *findCatalogue(const QString &code)
{
    static const auto catalogues = [] {
        std::map<QString, QTranslator> loaded;
        for (const QString &language : catalogueLanguages()) {
            if (!loaded[language].load(pathOf("cursus_" + language)))
                loaded.erase(language);
        }
        return loaded;
    }();
    const auto found = catalogues.find(code);
    return found == catalogues.end() ? nullptr : &found->second;
}

} // namespace cursus

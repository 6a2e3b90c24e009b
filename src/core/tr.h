#pragma once

#include <QCoreApplication>

namespace cursus {

/// Gives `Tr::tr()` to code that is not in a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(cursus::Tr)
};

} // namespace cursus

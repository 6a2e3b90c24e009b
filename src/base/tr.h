#pragma once

#include "base/translatable.h"

#include <QCoreApplication>

namespace cursus {

/// Gives `Tr::tr()` to code that is not in a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(cursus::Tr)

public:
    /// Puts a text into the catalogues, to be translated when it is shown.
    static constexpr Translatable noop(const char *text, const char *hint = nullptr)
    {
        return {text, hint};
    }
};

} // namespace cursus

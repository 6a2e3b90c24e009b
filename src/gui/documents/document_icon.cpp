#include "gui/documents/document_icon.h"

#include "gui/shell/look.h"

namespace cursus {

QIcon documentIcon(const Variant &document)
{
    // In the order of Variant::Type.
    static const QStringList names{"cv", "letter", "kind-text", "packet"};
    return icon(names.at(int(document.type)));
}

} // namespace cursus

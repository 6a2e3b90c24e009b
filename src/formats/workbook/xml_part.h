#pragma once

#include "formats/members.h"

#include <QXmlStreamReader>

namespace cursus::workbook {

/// Calls `visit` at the start of each element of one of an archive's files, until it returns false.
/// It may read on to the element's end. A sheet can be far too large to hold as a tree.
Result<> forEachElement(const Members &members, const QString &path,
                        const std::function<bool(QXmlStreamReader &)> &visit);

/// By its name without a prefix.
QString attributeOf(const QXmlStreamReader &xml, QLatin1StringView name);

} // namespace cursus::workbook

#pragma once

#include "record/values/link.h"

namespace cursus {

/// The ORCID iD in a text or an address, as "0000-0002-1825-0097". Empty if there is none, or if
/// its check digit is wrong.
QString findOrcidId(const QString &text);

/// Whether the link's label or its host says that it leads to an ORCID record.
bool isOrcidLink(const Link &link);

} // namespace cursus

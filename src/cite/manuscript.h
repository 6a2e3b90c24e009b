#pragma once

#include "record/publication/standing.h"

namespace cursus {

/// True for a work that no venue has taken and no preprint server holds. Its venue is only where
/// it was sent, so naming that without the status would make it look published.
inline bool isManuscript(const Fields &publication)
{
    return standingOf(publication) == Standing::Unaccepted
           && publication.text(key::type) != u"preprint";
}

} // namespace cursus

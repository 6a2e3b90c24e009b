#pragma once

#include "base/problem.h"
#include "record/profile.h"

#include <QImage>

namespace cursus {

/// Decodes a picture the right way up, no larger than print needs. Refuses one past the limit.
Result<QImage> decodePicture(const QByteArray &data);

/// Decodes each of a CV's pictures once, not at every keystroke.
class PictureCache
{
public:
    /// Null if there is no picture or it cannot be read; takeWarnings() then says why.
    QImage image(const std::optional<Asset> &asset);

    /// Also forgets the pictures that were not asked for since the last call.
    Warnings takeWarnings();

private:
    using Decoded = QList<std::pair<QByteArray, Result<QImage>>>;

    Decoded m_earlier;
    Decoded m_current;
};

} // namespace cursus

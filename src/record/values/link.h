#pragma once

#include "base/id.h"

namespace cursus {

/// A web address, with what it leads to ("Code", "GitHub") and the user's name there.
struct Link
{
    QString label;
    QString url;
    QString handle;
    /// Only the person's links have one.
    ContactId id;

    bool operator==(const Link &) const = default;
};

using Links = QList<Link>;

/// The percent-encoded address that a link may open. "example.org/x" counts as https.
/// Empty for any scheme but https, http, mailto and tel: such text prints, but not as a link.
QString liveTarget(const QString &url);

/// An address as it reads best on paper: without "https://", "www." and a last slash.
QString shortUrl(const QString &url);

} // namespace cursus

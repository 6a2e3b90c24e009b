#pragma once

#include "layout/pages.h"
#include "workflows/cv_request.h"

// The parts of a packet, and joining their pages.

namespace cursus {

/// One of a packet's documents, on the packet's paper.
CvRequest requestForPart(const CvRequest &packet, const PacketPart &part);
/// A request for each part that is no attachment.
QList<CvRequest> documentsOf(const CvRequest &packet);
/// What the part's bookmark and file are called.
QString nameOf(const PacketPart &part, const Profile &profile);

/// The number of pages of a PDF that can be attached. A locked or damaged one is refused by `name`.
Result<int> checkAttachment(const QByteArray &file, const QString &name);
/// One page that tells a reader of the preview what will be there.
Pages standInFor(const QString &name, int pageCount, Paper paper);
/// A packet's pages before its first part.
Pages emptyPacket(const CvRequest &packet);
void appendPart(Pages &packet, const Pages &pages, const QString &name,
                const QByteArray &attachment = {});
/// For each statement that cites by the numbers of a CV that the packet lacks.
Warnings warningsAbout(const CvRequest &packet);

} // namespace cursus

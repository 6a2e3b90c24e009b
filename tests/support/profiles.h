#pragma once

#include "layout/pages.h"
#include "workflows/cv_request.h"

#include <QRandomGenerator>

// Profiles for tests, and what the pipeline makes of them.

namespace cursus::test {

inline QDate today()
{
    return {2026, 3, 1};
}

/// Reads a file of any format, which must be readable.
Profile read(const QByteArray &bytes);

/// Ila Voss's profile with these entries, and the Full variant with these sections.
/// Both are native JSON between commas.
Profile profileWith(const QByteArray &entries, const QByteArray &sections = {});

/// Ila Voss's profile with these entries, and these documents beside Full.
Profile profileWithDocuments(const QByteArray &documents, const QByteArray &entries = {});
/// For the document of this name, with plain text not wrapped.
CvRequest requestForDocument(const Profile &profile, const QString &name);
/// "kind: key=value; key=value" for each entry, with every field as it would be typed.
QStringList summariesOf(const Profile &profile);

/// A ZIP of these paths and contents.
QByteArray zipOf(const QMap<QString, QByteArray> &files);

/// A path in tests/fixtures.
QString fixture(const QString &name);

/// The content of a file in tests/fixtures.
QByteArray fixtureBytes(const QString &name);

/// The content of a file in tests/fixtures/safety.
QByteArray safetyBytes(const QString &name);
QString samplePath();

QByteArray nativeJson(const Profile &profile);

/// For Full, with plain text not wrapped.
CvRequest requestFor(const Profile &profile, const QString &theme = {});
QByteArray exported(const CvRequest &request, const QString &format);
/// Plain text, not wrapped.
QString textOf(const Profile &profile);
Pages pagesOf(const Profile &profile);
/// The text of a line's runs, in their order.
QString textOf(const Line &line);

/// The sample with a photo, a table, cards, several roles at one employer and nested bullets.
Profile showcase();

/// Awkward text: markup signs, accents, quotes.
QString randomText(QRandomGenerator &random);
Value randomValue(const Field &field, QRandomGenerator &random);
Profile randomProfile(QRandomGenerator &random, int entries);

} // namespace cursus::test

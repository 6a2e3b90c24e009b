#pragma once

#include <QDir>

namespace cursus::bench {

/// Writes one made-up CV for both programs: resume.json and papers.bib for Cursus; cv.typ, which
/// formats papers.bib; and cv-plain.typ, which has the references typed out. more.bib has as many
/// papers again, half of them new. Every title holds a word such as W00001 that no other has.
void writeWorkload(const QDir &folder, int publications);

void writeFile(const QString &path, const QByteArray &bytes);
QByteArray readFile(const QString &path);

} // namespace cursus::bench

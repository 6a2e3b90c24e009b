#pragma once

#include <QStringList>

// Whole processes, in the current folder. Any that fails ends the benchmark.

namespace cursus::bench {

struct Cost
{
    double milliseconds = 0;
    /// The peak of resident memory.
    double megabytes = 0;
};

/// From its start to its end. What it prints goes to the file "output".
Cost run(const QStringList &command);

/// Milliseconds that Typst says it took for each of `edits` one-letter changes to the file.
QList<double> recompileTimes(const QString &file, int edits);

double medianOf(QList<double> values);
Cost medianOf(const QList<Cost> &costs);

} // namespace cursus::bench

#include "layout/table_widths.h"

#include <cmath>
#include <numeric>

namespace cursus {
namespace {

/// A column needs `least` for its longest word, and has use for `most`.
struct WidthNeed
{
    double least = 0;
    double most = 0;
    double weight = 0;
};

QList<double> widthsAt(const QList<WidthNeed> &needs, double level)
{
    QList<double> widths;
    for (const WidthNeed &need : needs)
        widths.append(std::clamp(level * need.weight, need.least, need.most));
    return widths;
}

double totalOf(const QList<double> &widths)
{
    return std::reduce(widths.begin(), widths.end());
}

WidthNeed needOf(const TableColumn &column, double total,
                 const std::function<double(const RichText &)> &widthOf)
{
    // A column with twice the text gets less than twice the width.
    WidthNeed need{.least = 1, .weight = std::pow(column.meanLength + 1, 0.7)};
    for (const QString &word : column.head.split(u' '))
        need.least = std::max(need.least, widthOf(RichText(word).bold()));
    for (const RichText &word : column.longestWords)
        need.least = std::max(need.least, widthOf(word));
    // An address may be longer than any column should be.
    need.least = std::min(need.least, total / 3);
    need.most = std::max(need.least, widthOf(RichText(column.head).bold()));
    for (const RichText &line : column.longestLines)
        need.most = std::max(need.most, widthOf(line));
    return need;
}

} // namespace

QList<double> tableWidths(const QList<TableColumn> &columns, double total,
                          const std::function<double(const RichText &)> &widthOf)
{
    QList<WidthNeed> needs;
    for (const TableColumn &column : columns)
        needs.append(needOf(column, total, widthOf));
    // Short columns stay on one line, as long as they leave some room to share out.
    for (WidthNeed &need : needs) {
        const double spare = (total * 0.85) - totalOf(widthsAt(needs, 0));
        if (need.most <= total / 6 && need.most - need.least <= spare)
            need.least = need.most;
    }

    // Bisection finds the highest level at which the columns fit.
    constexpr int halvings = 24;
    double low = 0;
    double high = total;
    for (int step = 0; step < halvings; ++step) {
        const double level = (low + high) / 2;
        if (totalOf(widthsAt(needs, level)) > total)
            high = level;
        else
            low = level;
    }
    // The table fills the line, whether that leaves room over or is too little.
    QList<double> widths = widthsAt(needs, low);
    const double scale = total / totalOf(widths);
    for (double &width : widths)
        width *= scale;
    return widths;
}

} // namespace cursus

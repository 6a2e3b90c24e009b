#include "editing/models/entry_row.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "editing/window_language.h"
#include "record/profile.h"
#include "record/status.h"

#include <QGuiApplication>
#include <QPalette>

namespace cursus {

namespace {

QString datesOf(const Entry &entry)
{
    constexpr qsizetype longest = 32;
    const Field *field = entry.kind->field(key::status);
    const QString key = entry.fields.text(key::status);
    const QString status = field && !goesWithoutSaying(key) ? shownText(*field, key) : QString();
    const QString dates = joinFilled({status, shownDates(entry.dates())}, " · ");
    return dates.size() > longest ? dates.first(longest - 1) + u'…' : dates;
}

} // namespace

QVariant EntryRow::data(int column, int role) const
{
    const bool isDate = column == DateColumn;
    if (role == Qt::DisplayRole && isDate)
        return joinFilled({namesKind ? entry->kind->label.translated() : QString(),
                           entry->fields[key::needsReview] ? Tr::tr("To review") : QString(),
                           remark.isEmpty() ? datesOf(*entry) : remark},
                          " · ");
    if (role == Qt::DisplayRole)
        return entry->caption().isEmpty()
                   ? Tr::tr("New %1").arg(midSentence(entry->kind->label.translated()))
                   : entry->caption();
    if (role == Qt::CheckStateRole && !isDate && key() != Profile::personId())
        return isHidden ? Qt::Unchecked : Qt::Checked;
    if (role == GroupRole || role == Qt::AccessibleDescriptionRole)
        return group;
    if (role == StarRole)
        return entry->fields[key::starred];
    if (role == Qt::TextAlignmentRole && isDate)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::ForegroundRole && (isDate || isHidden || entry->caption().isEmpty()))
        return QGuiApplication::palette().placeholderText();
    return {};
}

} // namespace cursus

#include "editing/models/entry_row.h"

#include "core/language/window_language.h"
#include "core/record/profile.h"
#include "core/tr.h"
#include "core/values/plain_text.h"

#include "core/record/status.h"
#include <QGuiApplication>
#include <QPalette>

namespace cursus {

namespace {

QString datesOf(const Entry &entry)
{
    constexpr qsizetype longest = 32;
    const Field *field = entry.kind->field("status");
    const QString key = entry.fields.text("status");
    const QString status = field && !goesWithoutSaying(key) ? field->choiceLabel(key) : QString();
    const QString dates = joinFilled({status, shownDates(entry.dates())}, " · ");
    return dates.size() > longest ? dates.first(longest - 1) + u'…' : dates;
}

} // namespace

QVariant EntryRow::data(int column, int role) const
{
    const bool isDate = column == DateColumn;
    if (role == Qt::DisplayRole && isDate)
        return joinFilled({namesKind ? entry->kind->label : QString(),
                           entry->fields.get<bool>("needsReview") ? Tr::tr("To review") : QString(),
                           remark.isEmpty() ? datesOf(*entry) : remark},
                          " · ");
    if (role == Qt::DisplayRole)
        return entry->caption().isEmpty() ? Tr::tr("New %1").arg(midSentence(entry->kind->label))
                                          : entry->caption();
    if (role == Qt::CheckStateRole && !isDate && key() != Profile::personId())
        return isHidden ? Qt::Unchecked : Qt::Checked;
    if (role == Qt::TextAlignmentRole && isDate)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::ForegroundRole && (isDate || isHidden || entry->caption().isEmpty()))
        return QGuiApplication::palette().placeholderText();
    return {};
}

} // namespace cursus

#include "select/shown_text.h"

#include "base/tr.h"
#include "record/values/typed_dates.h"
#include "select/vocabulary.h"

namespace cursus {

QString shownDates(const Dates &dates, const QString &language)
{
    if (language == "en")
        return toTypedText(dates);
    const Vocabulary words(language, DateFormat::Day);
    QStringList ranges;
    for (const DateRange &range : dates)
        ranges.append(words.format(Dates{range}));
    // A CV prints some dates alike that differ, such as an expected start and an expected end.
    const QString text = ranges.join("; ");
    return parseDates(text) == dates ? text : toTypedText(dates);
}

QString shownText(const Field &field, const Value &value, const QString &language)
{
    if (const auto *dates = std::get_if<Dates>(&value))
        return shownDates(*dates, language);
    if (std::holds_alternative<bool>(value))
        return Tr::noop("Yes").in(language);
    const Choice *choice = field.choices.isEmpty() ? nullptr : field.choice(toPlainText(value));
    return choice ? choice->label.in(language) : field.toTypedText(value);
}

} // namespace cursus

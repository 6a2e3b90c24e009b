#include "editing/entry_mime.h"

#include "base/plain_text.h"
#include "editing/window_language.h"
#include "native/json_printer.h"
#include "native/native_json.h"

#include <QJsonDocument>
#include <QMimeData>

namespace cursus {

QMimeData *toMimeData(const QList<EntryPtr> &entries)
{
    QStringList lines;
    for (const EntryPtr &entry : entries)
        lines.append(joinFilled({entry->caption(), shownDates(entry->dates())}, " · "));
    auto *data = new QMimeData;
    data->setData(entriesMimeType, printJson(writeNativeJson({.entries = entries})));
    data->setText(lines.join(u'\n'));
    return data;
}

QList<EntryPtr> entriesIn(const QMimeData *data)
{
    if (!data || !data->hasFormat(entriesMimeType))
        return {};
    const auto read = readNativeJson(QJsonDocument::fromJson(data->data(entriesMimeType)).object());
    return read ? read->value.entries : QList<EntryPtr>();
}

} // namespace cursus

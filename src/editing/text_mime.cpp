#include "editing/text_mime.h"

#include "editing/pasted_text.h"
#include "editing/text_document.h"
#include "native/json_printer.h"
#include "native/value_codecs.h"

#include <QJsonDocument>
#include <QMimeData>
#include <QTextDocumentFragment>

namespace cursus {
namespace {

constexpr QLatin1StringView textMimeType("application/x-cursus-text");

RichText withFormulasAsText(const RichText &text)
{
    RichText result;
    for (Span span : text.spans()) {
        span.formula = {};
        result += span;
    }
    return result;
}

} // namespace

QMimeData *toMimeData(const QTextDocumentFragment &selection)
{
    QTextDocument selected;
    QTextCursor(&selected).insertFragment(selection);
    LongText own;
    LongText forOthers;
    for (const Block &block : readDocument(selected)) {
        own.append({.text = block.text, .level = block.level, .isNumbered = block.isNumbered});
        forOthers.append(own.last());
        forOthers.last().text = withFormulasAsText(block.text);
    }
    QTextDocument shown;
    fillDocument(shown, forOthers);

    auto *data = new QMimeData;
    data->setData(textMimeType, printJson(toJson(own)));
    data->setHtml(shown.toHtml());
    data->setText(shown.toPlainText());
    return data;
}

LongText longTextIn(const QMimeData &data)
{
    if (!data.hasFormat(textMimeType))
        return longTextFromPaste(data.html(), data.text());
    LongText text;
    JsonNotes unused;
    fromJson(QJsonDocument::fromJson(data.data(textMimeType)).array(), text, JsonPlace(unused));
    return text;
}

} // namespace cursus

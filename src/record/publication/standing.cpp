#include "record/publication/standing.h"

#include <QRegularExpression>

namespace cursus {

Standing standingOf(const Fields &publication)
{
    static const QStringList unaccepted{"in-preparation", "submitted", "under-review"};
    const auto &status = publication[key::status];
    if (unaccepted.contains(status))
        return Standing::Unaccepted;
    if (status == u"accepted" || status == u"forthcoming" || status == u"in-press")
        return Standing::Forthcoming;
    return publication[key::type] == u"preprint" ? Standing::Preprint : Standing::Published;
}

std::pair<QString, QString> splitStatus(const QString &text)
{
    // A year says nothing of it, and a command with few papers need not compile the pattern.
    if (std::ranges::none_of(text, [](QChar c) { return c.isLetter(); }))
        return {{}, text};
    static const QStringList keys{"in-press",     "forthcoming", "accepted",
                                  "under-review", "submitted",   "in-preparation"};
    static const QRegularExpression status(
        // What may stand before the status.
        R"(^[(\[]?(?:(?:manuscript|article|paper|currently|zur Veröffentlichung) )?(?:)"
        // One group for each of the keys, in their order.
        R"((in[ -]?press|to appear|to be published|im Druck|im Erscheinen|sous presse)"
        R"(|en prensa|待刊))"
        R"(|(forthcoming|à paraître|erscheint demnächst))"
        R"(|(accepted|angenommen|akzeptiert|acceptée?|aceptad[oa]|已?录用|已接收))"
        R"(|((?:under|in) ?-?(?:(?:peer|minor|major|second|2nd|first|1st|round)[ -]){0,2})"
        R"((?:review|revision))"
        R"(|(?:minor|major) revisions?|revise (?:and|&) resubmit|R&R|conditionally accepted)"
        R"(|under consideration|in Begutachtung|en (?:révision|revisión|évaluation|evaluación))"
        R"(|审稿中|在审))"
        R"(|((?:re)?submitted(?! (?:in|by|as)\b)|(?:under|in) submission|eingereicht|soumise?)"
        R"(|enviad[oa]|已投稿|投稿中))"
        R"(|(in[ -]?prep(?:aration|\.)?|to be submitted|in Vorbereitung)"
        R"(|en (?:préparation|preparación)|准备中)))"
        // The words that lead over to the rest, which is the last group.
        R"((?![\p{L}\d_])(?: for publication)?[)\]]?)"
        R"((?: (?:to|at|in|by|for|bei|à|dans|a|en)(?= ))?[.,:]? ?(.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = status.match(text);
    for (int i = 0; i < keys.size(); ++i) {
        if (match.hasCaptured(i + 1))
            return {keys[i], match.captured(int(keys.size()) + 1)};
    }
    return {{}, text};
}

} // namespace cursus

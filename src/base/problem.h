#pragma once

#include <QList>
#include <QString>

#include <expected>

namespace cursus {

/// An error or a warning: what is wrong, and where as far as that is known.
struct Problem
{
    /// For the problems that a caller treats in a way of their own. The cause is only for people.
    enum class Code {
        Other,
        /// It tells the user of something that is no fault, so `--strict` lets it pass.
        Notice,
        /// The library's file holds nonsense, as opposed to being out of reach.
        Damaged,
        /// The file may be text, in an encoding that only the user can name.
        UnknownEncoding,
    };

    QString cause;
    /// A line number, "line:column" or a JSON path.
    QString place;
    QString file;
    Code code = Code::Other;

    bool isNotice() const { return code == Code::Notice; }

    /// "file:place: severity: cause", without the parts that are empty.
    QString toString(const QString &severity = {}) const;

    bool operator==(const Problem &) const = default;
};

using Warnings = QList<Problem>;

template <class T = void>
using Result = std::expected<T, Problem>;

inline std::unexpected<Problem> failure(const QString &cause, const QString &place = {},
                                        const QString &file = {})
{
    return std::unexpected(Problem{cause, place, file});
}

inline Problem makeNotice(const QString &text, const QString &file = {})
{
    return {.cause = text, .file = file, .code = Problem::Code::Notice};
}

/// A value together with the warnings that making it raised.
template <class T>
struct Warned
{
    T value;
    Warnings warnings;
};

} // namespace cursus

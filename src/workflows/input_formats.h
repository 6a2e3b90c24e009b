#pragma once

#include "formats/table/sheet.h"
#include "reading/draft.h"
#include "record/profile.h"
#include "workflows/input_file.h"

#include <functional>
#include <variant>

// The one list of the formats that Cursus reads. Commands and file dialogs are built from it.

namespace cursus {

/// How to recognise and read one sort of file.
struct InputFormat
{
    /// A profile, or what the user may correct before it becomes one.
    using Content = std::variant<Warned<Profile>, QList<table::Sheet>, Warned<reading::Draft>>;

    QString label;
    /// Only for the file dialog: a file is recognised by its content.
    QStringList extensions;
    std::function<bool(const InputFile &)> recognises;
    std::function<Result<Content>(const InputFile &)> read;
    /// It holds only publications, some perhaps twice, and no person.
    bool isBibliography = false;
    /// The file does not say what its parts mean, so reading it takes guesses.
    bool isGuessed = false;
    enum class Native { No, Json, Bundle };
    Native native = Native::No;
};

const QList<InputFormat> &inputFormats();

/// The first that recognises the file. Null if none does.
const InputFormat *formatOf(const InputFile &file);

/// Those of a workbook, or else the one that the text is as CSV.
Result<QList<table::Sheet>> readSheetsOf(const InputFile &file);

/// The label of the format that the text is in, if that is one that leaves nothing to guess.
QString formatOfPastedText(const QString &text);

} // namespace cursus

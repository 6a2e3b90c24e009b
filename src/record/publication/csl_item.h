#pragma once

#include "record/entry.h"
#include "record/publication/csl_date.h"

namespace cursus {

/// A publication in the terms of the Citation Style Language, by the names of its variables.
struct CslItem
{
    QString type;
    QMap<QString, RichText> texts;
    QMap<QString, Names> names;
    QMap<QString, CslDate> dates;

    QString text(const QString &variable) const { return texts.value(variable).toString(); }
};

/// What a variable holds.
enum class CslVariable { Unknown, Text, Names, Date };

CslVariable cslVariableNamed(const QString &name);

/// A work that no venue has taken is a manuscript without a venue, so that no style or other tool
/// can show it as published.
CslItem toCslItem(const Fields &publication);

/// The variables that have no field of their own go into the field "variables".
Fields fromCslItem(CslItem item);

/// The variable that a publication's field is, or else the key itself.
QString cslVariableFor(const QString &fieldKey);

/// One of a publication's "other CSL variables".
QString cslVariableOf(const Fields &publication, const QString &name);
void addCslVariable(Fields &publication, const QString &name, const QString &value);
void removeCslVariable(Fields &publication, const QString &name);

/// Sets a field as the user asks. A publication that gets another type loses what its source called
/// the old one, such as "Manual", which would otherwise go on printing.
void correctField(Entry &entry, const QString &key, const Value &value);

} // namespace cursus

#pragma once

#include "record/entry.h"

namespace cursus {

/// Fills an entry from another tool's texts, and finds a place for each.
class EntryBuilder
{
public:
    explicit EntryBuilder(const Kind &kind, const Fields &fields = {});

    const Kind &kind() const { return *m_entry.kind; }
    const Fields &fields() const { return m_entry.fields; }
    bool isFree(const FieldKey &key) const { return kind().field(key) && !fields().contains(key); }

    /// Reads the text as the field's type; a list grows by it. Where the kind lacks the field, or
    /// it is filled, the text becomes a field of the entry's own under `label`, or else a
    /// paragraph.
    void add(const FieldKey &key, const RichText &text, const QString &label = {});
    void set(const FieldKey &key, const Value &value) { m_entry.fields.set(key, value); }

    template <class T, class Other>
        requires IsWrongValue<Other, T>
    void set(Key<T> key, const Other &value) = delete;
    /// Without an end, the period is ongoing if `isOpenEnded` is set.
    void setPeriod(const QString &start, const QString &end, bool isOpenEnded);
    void addText(const LongText &text, const FieldKey &key = key::text);
    void addLink(const Link &link);
    void addContact(const Contact &contact);
    void addOwn(const QString &label, const QString &value, const FieldKey &key = key::ownFields);
    /// For the person: "Prof. Dr. Ila Voss, PhD".
    void setName(const QString &text);
    /// Shown in the form, and never printed.
    void keep(const QString &key, const QString &value);

    Entry finish(const QString &source, const QString &sourceId = {}) const;

private:
    Entry m_entry;
};

/// A field's choice by its key or its label, in any case and language, or else the text itself.
QString choiceFor(const Field &field, const QString &text);

/// As parseNames(), but also for "Voss, Ila, Teo Marn, and Uma Pell" and for "und".
Names namesIn(const QString &text);

} // namespace cursus

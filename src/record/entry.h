#pragma once

#include "base/id.h"
#include "record/kind.h"

#include <QDateTime>
#include <QJsonObject>
#include <QMap>

#include <memory>
#include <ranges>

namespace cursus {

/// What a field of type T cannot be set to. Only a Value is not checked.
template <class Other, class T>
concept IsWrongValue = !std::same_as<Other, T> && !std::same_as<Other, Value>;

/// Values by field key. Empty values are not held, so equal content compares equal.
class Fields
{
    /// A copy shares its values, so changing one field of thousands of entries copies little.
    struct Item
    {
        QString key;
        std::shared_ptr<const Value> value;
    };

    static const Value &valueOf(const Item &item) { return *item.value; }
    static std::pair<const QString &, const Value &> pairOf(const Item &item)
    {
        return {item.key, *item.value};
    }

public:
    // Out of line, which spares every source that copies an entry from compiling them.
    Fields();
    Fields(const Fields &other);
    Fields(Fields &&other) noexcept;
    Fields &operator=(const Fields &other);
    Fields &operator=(Fields &&other) noexcept;
    ~Fields();

    /// The value, or T's default if the field is empty.
    template <class T>
    const T &operator[](Key<T> key) const
    {
        return get<T>(key);
    }

    /// For a field that may be of any type: T's default unless it holds a T.
    template <class T>
    const T &get(const FieldKey &key) const
    {
        static const T none{};
        const T *held = std::get_if<T>(&value(key));
        return held ? *held : none;
    }

    const Value &value(const FieldKey &key) const;
    /// Any field as one line of plain text.
    QString text(const FieldKey &key) const;
    /// A title with its spans, and any other field as plain text.
    RichText richText(const FieldKey &key) const;
    bool contains(const FieldKey &key) const;

    /// These count the filled fields only, and not the JSON that is kept.
    bool isEmpty() const { return m_items.isEmpty(); }
    qsizetype size() const { return m_items.size(); }
    /// In alphabetical order.
    QStringList keys() const;
    /// Views in the same order, which last until a field is set.
    auto values() const { return m_items | std::views::transform(valueOf); }
    auto items() const { return m_items | std::views::transform(pairOf); }

    /// Also forgets the JSON that was kept under this key.
    void set(const FieldKey &key, const Value &value);
    template <class T, class Other>
        requires IsWrongValue<Other, T>
    void set(Key<T> key, const Other &value) = delete;
    void remove(const FieldKey &key);

    /// JSON that this version does not understand, or only in part. It is written back as it came.
    const QJsonObject &unknown() const { return m_unknown; }
    void setUnknown(const QJsonObject &unknown) { m_unknown = unknown; }

    bool operator==(const Fields &) const;

private:
    /// Sorted by key.
    QList<Item> m_items;
    QJsonObject m_unknown;
};

/// Where an imported entry came from.
struct Origin
{
    /// The name of the format.
    QString source;
    /// The entry's id there.
    QString id;
    /// The values last imported, which tell a user's correction from a change in the source.
    Fields imported;
    /// What the source held and no field fits.
    QJsonObject kept;
    /// The name of the file, without its folder.
    QString file;

    bool operator==(const Origin &) const;
};

/// One fact of a career: a degree, a paper, a talk. The person is an entry too.
struct Entry
{
    EntryId id;
    const Kind *kind = &customKind();
    Fields fields;
    /// By language code.
    QMap<QString, Fields> translations;
    /// Invalid if the entry was never edited in Cursus.
    QDateTime edited;
    /// The source that brought the entry, and those that described it later.
    Origin origin;
    QList<Origin> laterOrigins;
    /// The variants for which the entry was written; empty for all.
    QList<VariantId> onlyIn;
    /// By language code and field key: digests of each translation and of the wording that it
    /// translates. See translation_age.h.
    QMap<QString, QMap<QString, QString>> translatedFrom;

    /// Every origin that has a source, the first one first.
    QList<Origin> origins() const;
    bool existsIn(const VariantId &variant) const
    {
        return onlyIn.isEmpty() || onlyIn.contains(variant);
    }

    /// The dates by which the entry sorts and passes rules.
    const Dates &dates() const;

    /// The identifying fields on one line: "Research intern · Northfield Lab".
    QString caption() const;

    bool operator==(const Entry &) const;
};

/// Entries are immutable and shared, which makes a snapshot of a profile cheap.
using EntryPtr = std::shared_ptr<const Entry>;

EntryPtr share(Entry entry);

inline bool isSame(const EntryPtr &left, const EntryPtr &right)
{
    return left == right || (left && right && *left == *right);
}

QHash<EntryId, EntryPtr> entriesById(const QList<EntryPtr> &entries);
/// In the order of the ids, without those that no entry has.
QList<EntryPtr> entriesWithIds(const QList<EntryPtr> &all, const QList<EntryId> &ids);

/// Gives each bullet without an id one that follows from the entry's id and the bullet's text.
void deriveBulletIds(Entry &entry);

/// Equal for fields of one kind that read alike.
QString digestOf(const Kind &kind, const Fields &fields);

/// The paragraphs and bullets of all the entry's long texts.
LongText blocksOf(const Entry &entry);

QList<EntryId> idsOf(const QList<EntryPtr> &entries);

/// The same content under new ids and without an origin.
Entry duplicateOf(const Entry &entry);

} // namespace cursus

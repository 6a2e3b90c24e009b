#pragma once

#include <QHash>
#include <QStringList>

namespace cursus {

/// 32 hexadecimal digits.
QString randomIdText();
/// 32 hexadecimal digits that follow from the content. Stored ids and digests depend on them.
QString derivedIdText(const QStringList &content);

/// A globally unique name for one kind of thing; the tag keeps the kinds apart.
template <class Tag>
class Id
{
public:
    Id() = default;
    explicit Id(const QString &text)
        : m_text(text)
    {
    }

    static Id random() { return Id(randomIdText()); }
    /// The same content always gives the same id, which makes an import repeatable.
    static Id derived(const QStringList &content) { return Id(derivedIdText(content)); }

    bool isNull() const { return m_text.isEmpty(); }
    const QString &toString() const { return m_text; }

    bool operator==(const Id &) const = default;
    bool operator<(const Id &other) const { return m_text < other.m_text; }
    friend size_t qHash(const Id &id, size_t seed = 0) { return qHash(id.m_text, seed); }

private:
    QString m_text;
};

using ProfileId = Id<struct ProfileTag>;
using EntryId = Id<struct EntryTag>;
using BulletId = Id<struct BulletTag>;
/// Of one of the person's contacts or links.
using ContactId = Id<struct ContactTag>;
using VariantId = Id<struct VariantTag>;
using SectionId = Id<struct SectionTag>;

} // namespace cursus

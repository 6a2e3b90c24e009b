#include "builders/rendercv.h"

#include "base/plain_text.h"
#include "base/tr.h"
#include "base/tree.h"
#include "builders/item_keys.h"
#include "builders/yaml_tree.h"
#include "formats/building/profile_builder.h"
#include "formats/jsonresume/mapping.h"
#include "formats/picture.h"
#include "reading/entries/entry_reader.h"
#include "reading/sources/markup.h"
#include "reading/text/headings.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace cursus::rendercv {

namespace {

using jsonresume::labelForKey;
using reading::inlineMarkdown;

constexpr QLatin1StringView formatName("rendercv");

/// "selected_honors" as "Selected Honors". A key with a space is a title already, and a word
/// with a capital stays as it is.
QString titleFor(const QString &key)
{
    static const QStringList small{"a",  "an", "and", "as", "at",  "by", "for",
                                   "in", "of", "on",  "or", "the", "to", "with"};
    if (key.contains(u' '))
        return key;
    QStringList words = key.split(u'_', Qt::SkipEmptyParts);
    for (QString &word : words) {
        if (word.isLower() && (!small.contains(word) || &word == &words.first()))
            word[0] = word.at(0).toUpper();
    }
    return words.join(u' ');
}

Link linkFor(const QString &network, const QString &user)
{
    static const QHash<QString, QString> pages{
        {"linkedin", "linkedin.com/in/"},
        {"github", "github.com/"},
        {"gitlab", "gitlab.com/"},
        {"imdb", "imdb.com/name/"},
        {"instagram", "instagram.com/"},
        {"orcid", "orcid.org/"},
        {"stackoverflow", "stackoverflow.com/users/"},
        {"researchgate", "researchgate.net/profile/"},
        {"youtube", "youtube.com/@"},
        {"googlescholar", "scholar.google.com/citations?user="},
        {"telegram", "t.me/"},
        {"leetcode", "leetcode.com/u/"},
        {"x", "x.com/"},
        {"twitter", "twitter.com/"},
        {"bluesky", "bsky.app/profile/"},
        {"reddit", "reddit.com/user/"}};
    const QString form = matchForm(network);
    if (form == "mastodon" && user.count(u'@') == 2)
        return {network, "https://" + user.section(u'@', 2) + "/@" + user.section(u'@', 1, 1),
                user};
    return {network, pages.contains(form) ? "https://" + pages.value(form) + user : QString(),
            user};
}

LongText paragraphsOf(const QString &markdown)
{
    LongText blocks = longTextFromLines(markdown);
    for (Block &block : blocks)
        block.text = inlineMarkdown(block.text.toString());
    return blocks;
}

/// YAML reads an unquoted "Winner: Ice Prize" as a key with its value.
QString sentenceOf(const Tree &item)
{
    QStringList parts{item.text};
    for (const Tree &child : item.children)
        parts.append(joinFilled({child.name + u':', sentenceOf(child)}, " "));
    return joinFilled(parts, " ");
}

void readPersonKey(EntryBuilder &person, const Tree &key)
{
    const QString &name = key.name;
    const QString value = key.flattened();
    if (name == "name")
        person.setName(inlineMarkdown(value).toString());
    else if (name == "headline" || name == "label")
        person.add(key::headline, inlineMarkdown(value));
    else if (name == "summary")
        person.addText(paragraphsOf(sentenceOf(key)), key::summary);
    else if (name == "email")
        person.addContact({Contact::Type::Email, value});
    else if (name == "phone")
        person.addContact({Contact::Type::Phone, value.section("tel:", -1)});
    else if (name == "location" || name == "address")
        person.addContact({Contact::Type::Address, value});
    else if (name == "website" || name == "url")
        person.addLink({.url = value});
    else if (name == "social_networks")
        person.addLink(linkFor(key["network"].value(), key["username"].value()));
    else if (name == "custom_connections")
        person.addLink({.url = key["url"].value(), .handle = key["placeholder"].value()});
    else if (name != "sections")
        person.keep(name, value);
}

/// An entry does not name its type: its keys tell, and else its section's title.
const Kind &kindOfItem(const Tree &item, const Kind *ofSection)
{
    const auto isUnder = [&](std::initializer_list<KindId> kinds) {
        return ofSection && ofSection->isOneOf(kinds);
    };
    if (item.has("institution"))
        return kindOf(KindId::Education);
    if (item.has("company"))
        return isUnder({KindId::Service}) ? *ofSection : kindOf(KindId::Position);
    if (item.has("authors") && !isUnder({KindId::Talk, KindId::Patent, KindId::Award}))
        return publicationKind();
    if (item.has("label"))
        return isUnder({KindId::Language, KindId::Interest}) ? *ofSection : kindOf(KindId::Skill);
    return ofSection && !isUnder({KindId::News}) ? *ofSection : customKind();
}

void addHighlight(EntryBuilder &entry, const QString &text)
{
    // YAML folds the lines of a nested list into one.
    static const QRegularExpression nested(R"(\s+- (?=[\p{Lu}*\[]))");
    auto level = Block::Level::Bullet;
    for (const QString &part : text.split(nested, Qt::SkipEmptyParts)) {
        entry.addText({{inlineMarkdown(part), level}});
        level = Block::Level::SubBullet;
    }
}

void readKey(EntryBuilder &entry, const Tree &key)
{
    const bool isProse = key.name == "highlights" || key.name == "summary";
    const QString value = isProse ? sentenceOf(key) : key.flattened();
    const QString field = fieldForKey(entry.kind(), key.name);
    if (value.isEmpty() || key.name == "start_date" || key.name == "end_date")
        return;
    if (key.name == "highlights")
        addHighlight(entry, value);
    else if (key.name == "summary" && entry.kind().id == KindId::Language)
        entry.add(key::level, inlineMarkdown(value));
    else if (key.name == "summary")
        entry.addText(paragraphsOf(value));
    else if (!isShownKey(entry.kind(), key.name) || (key.name == "authors" && field.isEmpty()))
        entry.keep(key.name, value);
    else if (key.name == "authors")
        entry.set(field,
                  entry.fields().get<Names>(field) + namesIn(inlineMarkdown(value).toString()));
    else
        entry.add(field, field == key::links || field == key::doi ? value : inlineMarkdown(value),
                  labelForKey(key.name));
}

/// The text of an item that is a single line, a bullet or a numbered line. Empty for any other.
QString lineOf(const Tree &item)
{
    if (item.children.size() != 1)
        return item.value();
    return item["bullet"].value() + item["number"].value() + item["reversed_number"].value();
}

Entry readItem(const Tree &item, const Kind *ofSection)
{
    const QString line = lineOf(item);
    if (!line.isEmpty()) {
        static const QList<KindId> oneLiners{KindId::Award,       KindId::Talk,
                                             KindId::Patent,      KindId::Publication,
                                             KindId::Certificate, KindId::Membership};
        if (ofSection && oneLiners.contains(ofSection->id)) {
            Entry entry = reading::readEntry({{inlineMarkdown(line)}}, {ofSection}).entry;
            entry.origin.source = formatName;
            return entry;
        }
        EntryBuilder entry(customKind());
        entry.addText(item.children.isEmpty()
                          ? paragraphsOf(line)
                          : LongText{{inlineMarkdown(line), Block::Level::Bullet}});
        return entry.finish(formatName);
    }

    EntryBuilder entry(kindOfItem(item, ofSection));
    for (const Tree &key : item.children)
        readKey(entry, key);
    // As in RenderCV, a date of its own replaces the period.
    if (item["date"].value().isEmpty())
        entry.setPeriod(item["start_date"].value(), item["end_date"].value(), true);
    else
        entry.keep("period",
                   joinFilled({item["start_date"].value(), item["end_date"].value()}, " – "));
    return entry.finish(formatName);
}

QString languageOf(const Tree &file)
{
    static const QHash<QString, QString> codes{
        {"german", "de"}, {"spanish", "es"}, {"french", "fr"}, {"mandarin_chinese", "zh"}};
    const QString name = file["locale"]["language"].value();
    return codes.values().contains(name) ? name : codes.value(name, "en");
}

} // namespace

bool recognises(const QString &text)
{
    static const QRegularExpression key(R"(^["']?cv["']?\s*:\s*(?:$|[#{&]))",
                                        QRegularExpression::MultilineOption);
    return text.contains(key);
}

bool recognises(const QJsonValue &json)
{
    return json["cv"].isObject();
}

Result<Warned<Profile>> read(const QByteArray &utf8, const std::optional<QDir> &folder)
{
    const auto file = treeFromYaml(utf8);
    if (!file)
        return std::unexpected(file.error());
    const Tree &cv = (*file)["cv"];
    if (cv.children.isEmpty())
        return failure(Tr::tr("the key “cv” holds neither a name nor sections"),
                       QString::number(std::max(cv.line, 1)));

    Profile start;
    start.variants = {start.fullVariant()};
    start.variants.first().language = languageOf(*file);
    EntryBuilder person(personKind());
    for (const Tree &key : cv.children) {
        const bool isPhoto = key.name == "photo" || key.name == "image";
        const auto photo = isPhoto ? pictureAt(key.value(), folder) : std::nullopt;
        if (photo) {
            start.assets.insert(photo->name(), *photo);
            person.set(key::photo, photo->name());
        } else {
            readPersonKey(person, key);
        }
    }
    start.person = share(person.finish(formatName));

    ProfileBuilder builder;
    std::optional<QString> sectionKey;
    const Kind *kind = nullptr;
    for (const Tree &item : cv["sections"].children) {
        if (sectionKey != item.name) {
            sectionKey = item.name;
            builder.startSection(titleFor(item.name));
            kind = reading::topicOf(titleFor(item.name)).kind;
        }
        builder.add(readItem(item, kind));
    }
    return Warned<Profile>{builder.finish(start)};
}

} // namespace cursus::rendercv

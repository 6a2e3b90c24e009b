#pragma once

#include "record/values/value.h"

namespace cursus {

/// The key of a field whose value is a T. Its text is what native JSON calls the field.
template <class T>
class Key
{
public:
    consteval explicit Key(const char16_t *text)
        : m_text(text)
    {
    }

    /// Allocates nothing.
    operator QString() const { return QString::fromRawData(m_text.data(), m_text.size()); }

    friend bool operator==(const Key &key, const QString &text) { return key.m_text == text; }

private:
    QStringView m_text;
};

/// The parameter for any field: a Key, or a key from the kind table or from a file. A string
/// literal, in which a slip would go unnoticed, does not convert to it.
class FieldKey
{
public:
    FieldKey(const QString &text)
        : m_text(text)
    {
    }

    template <class T>
    FieldKey(Key<T> key)
        : m_text(key)
    {
    }

    operator const QString &() const { return m_text; }

private:
    QString m_text;
};

/// Every field of every kind. The kind table says which kinds have it, and what it means.
namespace key {

constexpr Key<QString> about(u"about");
constexpr Key<QString> acceptanceRate(u"acceptanceRate");
constexpr Key<Names> advisors(u"advisors");
constexpr Key<QString> affiliation(u"affiliation");
constexpr Key<LongText> affiliations(u"affiliations");
constexpr Key<QString> altText(u"altText");
constexpr Key<Money> amount(u"amount");
constexpr Key<QString> arxiv(u"arxiv");
constexpr Key<Names> authors(u"authors");
constexpr Key<RichText> availability(u"availability");
constexpr Key<QString> awarder(u"awarder");
constexpr Key<QString> body(u"body");
constexpr Key<QString> category(u"category");
constexpr Key<QString> citations(u"citations");
constexpr Key<QString> code(u"code");
constexpr Key<Contacts> contacts(u"contacts");
constexpr Key<QString> context(u"context");
constexpr Key<QStringList> courses(u"courses");
constexpr Key<Dates> dates(u"dates");
constexpr Key<QString> degree(u"degree");
constexpr Key<Details> details(u"details");
constexpr Key<QString> distinction(u"distinction");
constexpr Key<QString> doi(u"doi");
constexpr Key<QString> edition(u"edition");
constexpr Key<Names> editors(u"editors");
constexpr Key<QString> enrolment(u"enrolment");
constexpr Key<QString> evaluation(u"evaluation");
constexpr Key<QString> event(u"event");
constexpr Key<QString> field(u"field");
constexpr Key<Dates> filed(u"filed");
constexpr Key<QString> funder(u"funder");
constexpr Key<QString> grade(u"grade");
constexpr Key<Dates> granted(u"granted");
constexpr Key<QString> group(u"group");
constexpr Key<RichText> headline(u"headline");
constexpr Key<QString> hIndex(u"hIndex");
constexpr Key<QString> institution(u"institution");
constexpr Key<Names> inventors(u"inventors");
constexpr Key<Names> investigators(u"investigators");
constexpr Key<QString> isbn(u"isbn");
constexpr Key<QString> issue(u"issue");
constexpr Key<QString> issuer(u"issuer");
constexpr Key<QString> jurisdiction(u"jurisdiction");
constexpr Key<QStringList> keywords(u"keywords");
constexpr Key<QStringList> knownWords(u"knownWords");
constexpr Key<QString> language(u"language");
constexpr Key<Names> leaders(u"leaders");
constexpr Key<QString> level(u"level");
constexpr Key<Links> links(u"links");
constexpr Key<PersonName> name(u"name");
constexpr Key<bool> needsReview(u"needsReview");
constexpr Key<RichText> note(u"note");
constexpr Key<LongText> notes(u"notes");
constexpr Key<QString> number(u"number");
constexpr Key<LongText> objectives(u"objectives");
constexpr Key<QString> office(u"office");
constexpr Key<QString> organization(u"organization");
constexpr Key<RichText> original(u"original");
constexpr Key<Names> otherNames(u"otherNames");
constexpr Key<QString> outcome(u"outcome");
constexpr Key<QString> outlet(u"outlet");
constexpr Key<LongText> overlap(u"overlap");
constexpr Key<Details> ownFields(u"fields");
constexpr Key<QString> pages(u"pages");
constexpr Key<bool> peerReviewed(u"peerReviewed");
constexpr Key<PersonName> person(u"person");
constexpr Key<Details> personMonths(u"personMonths");
constexpr Key<QString> photo(u"photo");
constexpr Key<QString> place(u"place");
constexpr Key<QString> pmid(u"pmid");
constexpr Key<QString> postNominals(u"postNominals");
constexpr Key<QString> prefix(u"prefix");
constexpr Key<QString> provider(u"provider");
constexpr Key<QString> publisher(u"publisher");
constexpr Key<QString> role(u"role");
constexpr Key<QString> series(u"series");
constexpr Key<Money> share(u"share");
constexpr Key<Names> speakers(u"speakers");
constexpr Key<Names> spellings(u"spellings");
constexpr Key<bool> starred(u"starred");
constexpr Key<QString> status(u"status");
constexpr Key<Dates> student(u"student");
constexpr Key<RichText> subtitle(u"subtitle");
constexpr Key<LongText> summary(u"summary");
constexpr Key<QStringList> tags(u"tags");
constexpr Key<LongText> text(u"text");
constexpr Key<RichText> thesis(u"thesis");
constexpr Key<RichText> title(u"title");
constexpr Key<RichText> topic(u"topic");
constexpr Key<QString> totalCitations(u"totalCitations");
constexpr Key<Names> translators(u"translators");
constexpr Key<QString> type(u"type");
constexpr Key<QString> unit(u"unit");
constexpr Key<Details> variables(u"variables");
constexpr Key<QString> venue(u"venue");
constexpr Key<QString> venueShort(u"venueShort");
constexpr Key<QString> volume(u"volume");

// Things have a name under the same key as people, but of another type.
constexpr Key<QString> interestName(u"name");
constexpr Key<RichText> projectName(u"name");

} // namespace key
} // namespace cursus

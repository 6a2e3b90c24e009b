#pragma once

#include "compose/composer.h"
#include "layout/typesetter.h"
#include "workflows/cv_request.h"

#include <map>

namespace cursus {

/// The print pipeline: select → compose → lay out. Kept between requests, it redoes only the
/// entries that changed. One pipeline serves one thread at a time.
class Pipeline
{
public:
    /// Fails for a packet, which is no one document.
    Result<Document> document(const CvRequest &request);
    /// Without no-break spaces, for plain text and Markdown.
    Result<Document> plainDocument(const CvRequest &request);
    Result<Pages> pages(const CvRequest &request);
    /// Lays out no more than the first page needs, and ignores the page limit.
    Result<Pages> firstPage(const CvRequest &request);

    /// Parsed once for as long as the requests agree on it.
    Result<CitationStyle> style(const CvRequest &request);

private:
    Result<Document> compose(const CvRequest &request, const EntryDesign &design);
    Result<EntryNumbers> numbersCitedBy(const CvRequest &request);
    Result<Pages> packetPages(const CvRequest &request);
    Result<int> attachedPages(const PacketPart &part, const Profile &profile);
    Pipeline &pipelineOf(const VariantId &other);

    /// The name, the language and the file that `m_style` was made from.
    std::tuple<QString, QString, QByteArray> m_styleSource;
    Result<CitationStyle> m_style;
    ShownEntries m_shown;
    Composer m_composer;
    Typesetter m_typesetter;
    /// For a packet's parts, and for the CV that a statement cites by.
    std::map<QString, std::unique_ptr<Pipeline>> m_others;
    /// That CV's numbers, which typing in the statement does not change, and what they follow from.
    std::tuple<Profile, VariantId, QDate, std::optional<int>, QByteArray> m_numbersSource;
    Result<EntryNumbers> m_numbers;
    /// The page counts of the attached files that have been read through.
    QList<std::pair<QByteArray, int>> m_attached;
};

/// Starts on another thread what the first pages would otherwise wait for: the list of the system's
/// fonts, and the citation style if it is a built-in one.
void prepareForPages(const QString &citationStyle, const QString &language);

} // namespace cursus

#include "compose/citations.h"

#include "base/tr.h"
#include "compose/numbering.h"
#include "record/documents.h"

#include <QRegularExpression>

namespace cursus {
namespace {

SectionId referencesId()
{
    return SectionId("#references");
}

/// a to z, then aa, bb and so on.
QString lettersFor(qsizetype index)
{
    constexpr int letters = 26;
    return {1 + (index / letters), QChar(u'a' + int(index % letters))};
}

} // namespace

EntryNumbers entryNumbersIn(const QList<DocumentSection> &sections)
{
    const auto bySection = numbersIn(sections);
    QList<EntryNumbers> lists;
    SectionId last;
    for (const DocumentSection &section : sections) {
        if (section.section != last)
            lists.prepend(bySection.value(section.section));
        last = section.section;
    }
    // A later list overwrites an earlier, so the longest wins, and of equals the first in the CV.
    std::ranges::stable_sort(lists, {}, &EntryNumbers::size);
    EntryNumbers numbers;
    for (const EntryNumbers &list : std::as_const(lists)) {
        for (const auto &[id, number] : list.asKeyValueRange())
            numbers.insert(id, number.mid(1, number.size() - 2));
    }
    return numbers;
}

Citations::Citations(const Selection &selection, const EntryNumbers &given)
    : m_selection(selection)
    , m_numbers(given)
{
    for (const EntryPtr &entry : selection.cited) {
        if (given.contains(entry->id))
            continue;
        m_numbers.insert(entry->id, given.isEmpty() ? QString::number(m_references.size() + 1)
                                                    : lettersFor(m_references.size()));
        m_references.append(entry);
    }
}

/// Citations that follow each other share one pair of brackets.
RichText Citations::withNumbers(const RichText &text)
{
    static const QRegularExpression separator(R"(^[\s,;]*$)");
    const QList<Span> &spans = text.spans();
    RichText result;
    for (qsizetype i = 0; i < spans.size(); ++i) {
        Span span = spans[i];
        const EntryId id = citedBy(span);
        if (!id.isNull() && !m_numbers.contains(id))
            m_warnings.append(
                {Tr::tr("the text cites %1, which is no longer in the profile").arg(span.text)});
        if (id.isNull() || !m_numbers.contains(id)) {
            result += span;
            continue;
        }
        QStringList numbers;
        for (qsizetype next = i; next < spans.size(); ++next) {
            if (const QString number = m_numbers.value(citedBy(spans[next])); !number.isEmpty()) {
                numbers.append(number);
                i = next;
            } else if (!spans[next].text.contains(separator)) {
                break;
            }
        }
        numbers.removeDuplicates();
        span.text = u'[' + numbers.join(", ") + u']';
        span.link.clear();
        result += span;
    }
    return result;
}

QList<FilledSection> Citations::sections(const Vocabulary &words)
{
    QList<FilledSection> sections = m_selection.sections;
    forEachSection(sections, [&](FilledSection &filled) {
        forEachText(filled.section, [&](RichText &text) { text = withNumbers(text); });
    });
    if (!m_references.isEmpty()) {
        sections.append({{.id = referencesId(),
                          .title = words.word("worksCited"),
                          .rule = {.kinds = {publicationKind().key}},
                          .mergeRepeats = false,
                          .layout = Section::Layout::RunIn,
                          .nesting = Section::Nesting::None},
                         m_references});
    }
    return sections;
}

bool Citations::endsWithReferences(const QList<DocumentSection> &composed)
{
    return !composed.isEmpty() && composed.last().section == referencesId();
}

void Citations::numberReferences(QList<DocumentSection> &composed) const
{
    if (!endsWithReferences(composed))
        return;
    for (NumberedItem &numbered : composed.last().items)
        numbered.number = u'[' + m_numbers.value(numbered.item->entry) + u']';
}

} // namespace cursus

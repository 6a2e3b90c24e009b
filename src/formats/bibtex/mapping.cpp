#include "formats/bibtex/mapping.h"

#include "record/keys.h"

namespace cursus::bibtex {

const NamePairs &entryTypes()
{
    static const NamePairs pairs{{"article", "article-journal"},
                                 {"inproceedings", "paper-conference"},
                                 {"conference", "paper-conference"},
                                 {"inproceeding", "paper-conference"},
                                 {"book", "book"},
                                 {"mvbook", "book"},
                                 {"collection", "book"},
                                 {"mvcollection", "book"},
                                 {"proceedings", "book"},
                                 {"mvproceedings", "book"},
                                 {"reference", "book"},
                                 {"periodical", "book"},
                                 {"incollection", "chapter"},
                                 {"inbook", "chapter"},
                                 {"bookinbook", "chapter"},
                                 {"suppbook", "chapter"},
                                 {"inreference", "entry-encyclopedia"},
                                 {"phdthesis", "thesis"},
                                 {"mastersthesis", "thesis"},
                                 {"thesis", "thesis"},
                                 {"masterthesis", "thesis"},
                                 {"bachelorsthesis", "thesis"},
                                 {"bachelorthesis", "thesis"},
                                 {"dissertation", "thesis"},
                                 {"techreport", "report"},
                                 {"report", "report"},
                                 {"manual", "report"},
                                 {"unpublished", "manuscript"},
                                 {"dataset", "dataset"},
                                 {"data", "dataset"},
                                 {"software", "software"},
                                 {"review", "review"},
                                 {"online", "webpage"},
                                 {"electronic", "webpage"},
                                 {"www", "webpage"},
                                 {"patent", "patent"},
                                 {"booklet", "pamphlet"},
                                 {"standard", "standard"}};
    return pairs;
}

const QStringList &cslSubtypes()
{
    static const QStringList types =
        QString(
            "bill broadcast classic collection entry entry-dictionary event figure graphic hearing "
            "interview legal_case legislation map motion_picture musical_score performance "
            "periodical personal_communication post post-weblog regulation review-book song speech "
            "treaty")
            .split(u' ');
    return types;
}

const NamePairs &textFields()
{
    static const NamePairs pairs{
        {"series", key::series},     {"edition", key::edition},   {"volume", key::volume},
        {"pages", key::pages},       {"eid", key::pages},         {"article-number", key::pages},
        {"art_number", key::pages},  {"articleno", key::pages},   {"address", key::place},
        {"location", key::place},    {"isbn", key::isbn},         {"pmid", key::pmid},
        {"pubmed_id", key::pmid},    {"abbr", key::venueShort},   {"award_name", key::distinction},
        {"award", key::distinction}, {"origtitle", key::original}};
    return pairs;
}

const NamePairs &variableFields()
{
    static const NamePairs pairs{{"shorttitle", "title-short"},
                                 {"shortjournal", "container-title-short"},
                                 {"issn", "ISSN"},
                                 {"pmcid", "PMCID"},
                                 {"language", "language"},
                                 {"langid", "language"},
                                 {"chapter", "chapter-number"},
                                 {"version", "version"},
                                 {"volumes", "number-of-volumes"},
                                 {"pagetotal", "number-of-pages"},
                                 {"eventtitle", "event-title"},
                                 {"venue", "event-place"},
                                 {"origpublisher", "original-publisher"},
                                 {"origdate", "original-date"}};
    return pairs;
}

const NamePairs &linkFields()
{
    static const NamePairs fields{{"pdf", "PDF"},       {"code", "Code"},   {"slides", "Slides"},
                                  {"poster", "Poster"}, {"video", "Video"}, {"website", "Website"}};
    return fields;
}

const QStringList &monthNames()
{
    static const QStringList names{"jan", "feb", "mar", "apr", "may", "jun",
                                   "jul", "aug", "sep", "oct", "nov", "dec"};
    return names;
}

} // namespace cursus::bibtex

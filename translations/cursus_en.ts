<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>cursus::ActivityDialog</name>
    <message numerus="yes">
        <source>%n entries of the full CV fall in this period. Undated entries are left out, except papers in progress if the period includes today.</source>
        <translation>
            <numerusform>%n entry of the full CV falls in this period. Undated entries are left out, except papers in progress if the period includes today.</numerusform>
            <numerusform>%n entries of the full CV fall in this period. Undated entries are left out, except papers in progress if the period includes today.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ChangeBanner</name>
    <message numerus="yes">
        <source>Your linked files have %n new or changed entries.</source>
        <translation>
            <numerusform>Your linked files have %n new or changed entry.</numerusform>
            <numerusform>Your linked files have %n new or changed entries.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::CollaboratorsDialog</name>
    <message numerus="yes">
        <source>%n rows</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n affiliations were filled in.</source>
        <translation>
            <numerusform>%n affiliation was filled in.</numerusform>
            <numerusform>%n affiliations were filled in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lists of names include a group or “et al.”. The people behind these are not listed here.</source>
        <translation>
            <numerusform>%n list of names includes a group or “et al.”. The people behind it are not listed here.</numerusform>
            <numerusform>%n lists of names include a group or “et al.”. The people behind these are not listed here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries do not count for these tables, such as a master’s student or an unfunded proposal. Hover here to see the names.</source>
        <translation>
            <numerusform>%n entry does not count for these tables, such as a master’s student or an unfunded proposal. Hover here to see the names.</numerusform>
            <numerusform>%n entries do not count for these tables, such as a master’s student or an unfunded proposal. Hover here to see the names.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ColumnsDialog</name>
    <message numerus="yes">
        <source>%n entries</source>
        <translation>
            <numerusform>%n entry</numerusform>
            <numerusform>%n entries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::EntryActions</name>
    <message numerus="yes">
        <source>Star %n Entries</source>
        <translation>
            <numerusform>Star %n Entry</numerusform>
            <numerusform>Star %n Entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unstar %n Entries</source>
        <translation>
            <numerusform>Unstar %n Entry</numerusform>
            <numerusform>Unstar %n Entries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::EntryListPane</name>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n found</numerusform>
            <numerusform>%n found</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::EntryTableModel</name>
    <message numerus="yes">
        <source>Fill %n Entries</source>
        <translation>
            <numerusform>Fill %n Entry</numerusform>
            <numerusform>Fill %n Entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste into %n Entries</source>
        <translation>
            <numerusform>Paste into %n Entry</numerusform>
            <numerusform>Paste into %n Entries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ExportFlow</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::FindDialog</name>
    <message numerus="yes">
        <source>Send the &amp;titles of up to %n papers that lack a DOI, to complete them</source>
        <translation>
            <numerusform>Send the &amp;title of %n paper that lacks a DOI, to complete it</numerusform>
            <numerusform>Send the &amp;titles of up to %n papers that lack a DOI, to complete them</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::FindFlow</name>
    <message numerus="yes">
        <source>Fill in the &amp;affiliations of %n co-authors for NSF’s table</source>
        <translation>
            <numerusform>Fill in the &amp;affiliation of %n co-author for NSF’s table</numerusform>
            <numerusform>Fill in the &amp;affiliations of %n co-authors for NSF’s table</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::MainWindow</name>
    <message numerus="yes">
        <source>%n things to check</source>
        <translation>
            <numerusform>%n thing to check</numerusform>
            <numerusform>%n things to check</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::PaperSearch</name>
    <message numerus="yes">
        <source>%n papers were not searched for by their title: %1</source>
        <translation>
            <numerusform>%n paper was not searched for by its title: %1</numerusform>
            <numerusform>%n papers were not searched for by their title: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::PasteDialog</name>
    <message numerus="yes">
        <source>Looking up sends %n identifiers, and nothing else, to doi.org or PubMed.</source>
        <translation>
            <numerusform>Looking up sends %n identifier, and nothing else, to doi.org or PubMed.</numerusform>
            <numerusform>Looking up sends %n identifiers, and nothing else, to doi.org or PubMed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lines hold no DOI, arXiv id or PMID, and will be left out.</source>
        <translation>
            <numerusform>%n line holds no DOI, arXiv id or PMID, and will be left out.</numerusform>
            <numerusform>%n lines hold no DOI, arXiv id or PMID, and will be left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ReplaceDialog</name>
    <message numerus="yes">
        <source>%n fields will change.</source>
        <translation>
            <numerusform>%n field will change.</numerusform>
            <numerusform>%n fields will change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace in %n Fields</source>
        <translation>
            <numerusform>Replace in %n Field</numerusform>
            <numerusform>Replace in %n Fields</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::ReviewDialog</name>
    <message numerus="yes">
        <source>%n entries</source>
        <translation>
            <numerusform>%n entry</numerusform>
            <numerusform>%n entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of which %n are guesses</source>
        <translation>
            <numerusform>of which %n is a guess</numerusform>
            <numerusform>of which %n are guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries are selected, but this form changes only the one that it shows.</source>
        <translation>
            <numerusform>%n entry is selected, but this form changes only the one that it shows.</numerusform>
            <numerusform>%n entries are selected, but this form changes only the one that it shows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::RuleForm</name>
    <message numerus="yes">
        <source>%1 (%n entries)</source>
        <translation>
            <numerusform>%1 (%n entry)</numerusform>
            <numerusform>%1 (%n entries)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n Papers</source>
        <translation>
            <numerusform>Mark %n Paper</numerusform>
            <numerusform>Mark %n Papers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forget the %n Entries Added by Hand</source>
        <translation>
            <numerusform>Forget the %n Entry Added by Hand</numerusform>
            <numerusform>Forget the %n Entries Added by Hand</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::SectionPane</name>
    <message numerus="yes">
        <source>Remove “%1” and delete its %n entries?</source>
        <translation>
            <numerusform>Remove “%1” and delete its %n entry?</numerusform>
            <numerusform>Remove “%1” and delete its %n entries?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::SelectionForm</name>
    <message numerus="yes">
        <source>Editing %n entries</source>
        <translation>
            <numerusform>Editing %n entry</numerusform>
            <numerusform>Editing %n entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edit %1 of %n Entries</source>
        <translation>
            <numerusform>Edit %1 of %n Entry</numerusform>
            <numerusform>Edit %1 of %n Entries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::SentDialog</name>
    <message numerus="yes">
        <source>%n entries are new or changed since then</source>
        <translation>
            <numerusform>%n entry is new or changed since then</numerusform>
            <numerusform>%n entries are new or changed since then</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::StatusLine</name>
    <message numerus="yes">
        <source>%n pages</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n words</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::Tr</name>
    <message numerus="yes">
        <source>Would create the profile “%1” with %n entries.</source>
        <translation>
            <numerusform>Would create the profile “%1” with %n entry.</numerusform>
            <numerusform>Would create the profile “%1” with %n entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Created the profile “%1” with %n entries.</source>
        <translation>
            <numerusform>Created the profile “%1” with %n entry.</numerusform>
            <numerusform>Created the profile “%1” with %n entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Entries</source>
        <translation>
            <numerusform>Delete Entry</numerusform>
            <numerusform>Delete %n Entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restore %n Entries</source>
        <translation>
            <numerusform>Restore Entry</numerusform>
            <numerusform>Restore %n Entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hide %n Entries</source>
        <translation>
            <numerusform>Hide Entry</numerusform>
            <numerusform>Hide %n Entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n Entries</source>
        <translation>
            <numerusform>Show Entry</numerusform>
            <numerusform>Show %n Entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tag %n Entries</source>
        <translation>
            <numerusform>Tag Entry</numerusform>
            <numerusform>Tag %n Entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n Entries</source>
        <translation>
            <numerusform>Move Entry</numerusform>
            <numerusform>Move %n Entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read as %n names: %1</source>
        <translation>
            <numerusform>Read as %n name: %1</numerusform>
            <numerusform>Read as %n names: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n records repeated another, and were merged into it.</source>
        <translation>
            <numerusform>%n record repeated another, and was merged into it.</numerusform>
            <numerusform>%n records repeated another, and were merged into it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n preprints seem to have a published version; the window can merge them.</source>
        <translation>
            <numerusform>%n preprint seems to have a published version; the window can merge them.</numerusform>
            <numerusform>%n preprints seem to have a published version; the window can merge them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n Entries as Peer Reviewed</source>
        <translation>
            <numerusform>Mark %n Entry as Peer Reviewed</numerusform>
            <numerusform>Mark %n Entries as Peer Reviewed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of the last %n years</source>
        <translation>
            <numerusform>%1 of the last year</numerusform>
            <numerusform>%1 of the last %n years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold %n posts. This seems to be the main one; the window lets you choose another.</source>
        <translation>
            <numerusform>You hold %n post. This seems to be the main one; the window lets you choose another.</numerusform>
            <numerusform>You hold %n posts. This seems to be the main one; the window lets you choose another.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier or undated posts that Full hides are not listed.</source>
        <translation>
            <numerusform>%n earlier or undated post that Full hides is not listed.</numerusform>
            <numerusform>%n earlier or undated posts that Full hides are not listed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n degrees that Full hides are not listed.</source>
        <translation>
            <numerusform>%n degree that Full hides is not listed.</numerusform>
            <numerusform>%n degrees that Full hides are not listed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n CVs</source>
        <translation>
            <numerusform>Only %n CV</numerusform>
            <numerusform>Only %n CVs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is over its page limit by %n lines.</source>
        <translation>
            <numerusform>“%1” is over its page limit by %n line.</numerusform>
            <numerusform>“%1” is over its page limit by %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Even at its tightest, “%1” is over its page limit by %n lines.</source>
        <translation>
            <numerusform>Even at its tightest, “%1” is over its page limit by %n line.</numerusform>
            <numerusform>Even at its tightest, “%1” is over its page limit by %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n pages of this PDF go here, as they are.</source>
        <translation>
            <numerusform>The %n page of this PDF goes here, as it is.</numerusform>
            <numerusform>The %n pages of this PDF go here, as they are.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n affiliations are taken from this file</source>
        <translation>
            <numerusform>%n affiliation is taken from this file</numerusform>
            <numerusform>%n affiliations are taken from this file</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n people in tables 3 to 5 lack an affiliation</source>
        <translation>
            <numerusform>%n person in tables 3 to 5 lacks an affiliation</numerusform>
            <numerusform>%n people in tables 3 to 5 lack an affiliation</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n grants are left out, because they have ended or were not funded.</source>
        <translation>
            <numerusform>%n grant is left out, because it has ended or was not funded.</numerusform>
            <numerusform>%n grants are left out, because they have ended or were not funded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The person-months of %n grants are missing or in doubt.</source>
        <translation>
            <numerusform>The person-months of %n grant are missing or in doubt.</numerusform>
            <numerusform>The person-months of %n grants are missing or in doubt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fields are missing or in doubt, as the worksheet says in brackets</source>
        <translation>
            <numerusform>%n field is missing or in doubt, as the worksheet says in brackets</numerusform>
            <numerusform>%n fields are missing or in doubt, as the worksheet says in brackets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n works</source>
        <translation>
            <numerusform>%n work</numerusform>
            <numerusform>%n works</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n items are not public on ORCID, so they are hidden; to print one, tick it under “Not on this CV”</source>
        <translation>
            <numerusform>%n item is not public on ORCID, so it is hidden; to print it, tick it under “Not on this CV”</numerusform>
            <numerusform>%n items are not public on ORCID, so they are hidden; to print one, tick it under “Not on this CV”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows are hidden in the workbook, so they are hidden here too; to print one, tick it under “Not on this CV”</source>
        <translation>
            <numerusform>%n row is hidden in the workbook, so it is hidden here too; to print it, tick it under “Not on this CV”</numerusform>
            <numerusform>%n rows are hidden in the workbook, so they are hidden here too; to print one, tick it under “Not on this CV”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows lack an affiliation; see the column “Note”. If you type affiliations in the window, Cursus remembers them</source>
        <translation>
            <numerusform>%n row lacks an affiliation; see the column “Note”. If you type affiliations in the window, Cursus remembers them</numerusform>
            <numerusform>%n rows lack an affiliation; see the column “Note”. If you type affiliations in the window, Cursus remembers them</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::UpkeepDialog</name>
    <message numerus="yes">
        <source>%n entries are new or changed</source>
        <translation>
            <numerusform>%n entry is new or changed</numerusform>
            <numerusform>%n entries are new or changed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cursus::UpkeepFlow</name>
    <message numerus="yes">
        <source>%n exports are up to date.</source>
        <translation>
            <numerusform>%n export is up to date.</numerusform>
            <numerusform>%n exports are up to date.</numerusform>
        </translation>
    </message>
</context>
</TS>

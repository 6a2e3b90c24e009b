#pragma once

#include "reading/latex/cited_records.h"
#include "reading/latex/expander.h"
#include "reading/latex/line_writer.h"

namespace cursus::reading {

/// Follows the commands of BibTeX, biblatex and their kin, which put records of .bib files on the
/// page.
class Bibliography
{
public:
    Bibliography(Expander &input, LineWriter &out)
        : m_input(input)
        , m_out(out)
    {
    }

    /// Returns false if the command is none of its own.
    bool run(const QString &command);

    /// Takes the names of .bib files, between commas, and returns them as the records know them.
    QStringList addResources(const QString &names);
    /// Their names, if the document gave any of them only after it had needed a record.
    QString lateResources() const;
    /// What the BibTeX reader has to say.
    const Warnings &warnings() const { return m_warnings; }

private:
    QStringList takeKeys();
    void addLabelledResource();
    void citeInFull();
    void readSourceMap();
    void print(const QStringList &resources);
    void printByOptions();

    Expander &m_input;
    LineWriter &m_out;
    CitedRecords m_records;
    QStringList m_resources;
    QHash<QString, QString> m_labels;
    QHash<QString, QString> m_filters;
    /// Those of the open `refsection`; empty for all.
    QStringList m_ownResources;
    bool m_lacksRecord = false;
    bool m_isResourceLate = false;
    Warnings m_warnings;
};

} // namespace cursus::reading

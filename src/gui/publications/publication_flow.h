#pragma once

#include "editing/workspace.h"
#include "lookup/services.h"
#include "record/identifier.h"

#include <QObject>

namespace cursus {

class ImportFlow;

/// Brings publications in from pasted text and from look-ups, and offers to merge preprints.
class PublicationFlow : public QObject
{
    Q_OBJECT

public:
    PublicationFlow(Workspace &workspace, ImportFlow &import, const LookupServices &services,
                    QWidget *window);

    /// Reviews a pasted bibliography at once. For anything else it asks first, so that nothing
    /// goes to the network unasked.
    void addFrom(const QString &pasted);
    /// For text that is pasted into a section of this kind, and may be identifiers or anything
    /// else.
    void paste(const QString &text, const Kind *kind);
    /// Offers to look up the publications that have an identifier but lack a title, authors or a
    /// date.
    void lookUpMissing();
    void mergePreprints();

private:
    void lookUp(const IdentifierList &list);

    Workspace &m_workspace;
    ImportFlow &m_import;
    LookupServices m_services;
    QWidget *m_window;
};

} // namespace cursus

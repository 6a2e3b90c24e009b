#pragma once

#include "reading/draft.h"

#include <QTabWidget>

class QTextEdit;

namespace cursus {

class SourcePages;

/// What a review's entries were read from: a PDF's pages, the text, and the words that are in no
/// entry.
class SourcePane : public QTabWidget
{
    Q_OBJECT

public:
    /// The draft must outlive it.
    explicit SourcePane(const reading::Draft &draft, QWidget *parent = nullptr);

    void highlight(reading::Extent extent);
    void showText();
    bool showsText() const;
    /// Where the selection begins in the draft's source.
    qsizetype cursorPosition() const;
    QString selectedWords() const;

signals:
    /// The user has pointed at this place in the draft's source.
    void pointedAt(qsizetype position);
    void selectionChanged();
    /// The user wants words that are in no entry to print.
    void keepRequested(const QString &words);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addPages();
    void addText();
    void addLeftOut();
    void followCursor();

    const reading::Draft &m_draft;
    SourcePages *m_pages = nullptr;
    QTextEdit *m_text = nullptr;
};

} // namespace cursus

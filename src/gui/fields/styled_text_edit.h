#pragma once

#include "record/values/rich_text.h"

#include <QTextEdit>

namespace cursus {

/// A text box that grows with its text and holds only what a CV can: spans and, unless it is for
/// one line, paragraphs and bullets.
class StyledTextEdit : public QTextEdit
{
    Q_OBJECT

public:
    StyledTextEdit(bool isOneLine, QWidget *parent = nullptr);

    /// Without blank paragraphs and bullets.
    LongText text();
    /// Does not emit edited().
    void setLongText(const LongText &text);

    /// `home` tells the variants to which a block that is typed now belongs.
    void setHome(const std::function<QList<VariantId>()> &home) { m_home = home; }

    /// `take` is offered what is pasted, and returns true if it has dealt with it.
    void offerPastesTo(const std::function<bool(const QMimeData &)> &take) { m_takePaste = take; }
    /// At the cursor, in place of the selection.
    void insert(const LongText &text);

    /// Bold, italic and link, then bullets, numbers and nesting unless the box is for one line.
    QList<QAction *> mainActions() const { return m_mainActions; }
    QAction *formulaAction() const { return m_formulaAction; }

    /// Replaces the selection. A null formula only removes a formula that is selected.
    void setFormula(const Formula &formula);

    /// Of the selection, or of the link or word at the cursor.
    QString link() const;
    /// An empty address removes the link.
    void setLink(const QString &url);

    /// Makes the box tall, with margins and with space between its paragraphs.
    void useForProse();
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void edited();
    void linkRequested();
    /// Before the context menu for this position in the text is shown.
    void menuOpening(QMenu *menu, int position);
    /// With the TeX of the formula at the cursor, which is then selected, or else the selected
    /// text.
    void formulaRequested(const QString &source);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    QMimeData *createMimeDataFromSelection() const override;
    bool canInsertFromMimeData(const QMimeData *source) const override;
    void insertFromMimeData(const QMimeData *source) override;

private:
    void makeActions();
    QAction *makeAction(const QString &label, const QString &iconName, const QKeySequence &shortcut,
                        const std::function<void()> &run);
    void requestFormula();
    void toggleStyle(bool Span::*style);
    void toggleLevel(Block::Level level, bool numbers);
    void keepCursorInView();
    void spaceParagraphs();
    void moveBlock(int from, int to);
    bool handleListKey(const QKeyEvent &event);
    /// The block whose bullet is at this point; -1 if none is.
    int bulletAt(QPoint position) const;
    void refreshActions();

    std::function<QList<VariantId>()> m_home;
    std::function<bool(const QMimeData &)> m_takePaste;
    /// Where the word ends that is being typed over a selection; -1 if none is.
    int m_endOfRetyping = -1;
    bool m_isOneLine;
    bool m_isProse = false;
    /// The box is changing its own text, which is no edit of the user's.
    bool m_isBusy = false;
    int m_draggedBlock = -1;
    QList<QAction *> m_mainActions;
    QAction *m_formulaAction = nullptr;
};

} // namespace cursus

#include "training/labelled_references.h"

#include "base/plain_text.h"
#include "base/xml_tree.h"

#include <QFile>

namespace cursus::reading {

Result<QList<LabelledReference>> readLabelledReferences(const QString &path)
{
    using enum ReferencePart;
    static const QHash<QString, ReferencePart> parts{
        {"author", Authors},        {"title", Title},    {"journal", Venue},
        {"container-title", Venue}, {"date", Date},      {"volume", Numbers},
        {"pages", Numbers},         {"editor", Editors}, {"publisher", Publisher},
        {"location", Place}};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(file.errorString(), {}, path);
    return treeFromXml(QString::fromUtf8(file.readAll())).transform([](const Tree &set) {
        QList<LabelledReference> references;
        for (const Tree &sequence : set.elements()) {
            LabelledReference reference;
            for (const Tree &field : sequence.elements()) {
                if (!isBlank(field.text))
                    reference.append({parts.value(field.name, Other), field.text.simplified(),
                                      field.name == "journal"});
            }
            if (!reference.isEmpty())
                references.append(reference);
        }
        return references;
    });
}

RichText wholeTextOf(const LabelledReference &reference)
{
    RichText whole;
    for (const Piece &piece : reference)
        whole += RichText(whole.isBlank() ? QString() : QString(" ")) + piece.text;
    return whole;
}

QString textOf(const LabelledReference &reference, ReferencePart part)
{
    QStringList texts;
    for (const Piece &piece : reference) {
        if (piece.part == part)
            texts.append(piece.text.toString());
    }
    return texts.join(u' ');
}

} // namespace cursus::reading

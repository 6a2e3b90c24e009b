#include "support/attachments.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <qpdf/Buffer.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

namespace cursus::test {

QByteArray foreignPdf(int pages, Lock lock)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&file);
    QPainter painter(&pdf);
    for (int page = 1; page <= pages; ++page) {
        if (page > 1)
            pdf.newPage();
        painter.drawText(1000, 1000, QString("Sheet %1").arg(page));
    }
    painter.end();
    if (lock == Lock::None)
        return file.data();

    QPDF plain;
    plain.processMemoryFile("plain", file.data().constData(), file.data().size());
    QPDFWriter writer(plain);
    writer.setOutputMemory();
    writer.setR6EncryptionParameters(lock == Lock::Password ? "user" : "", "owner", true, false,
                                     false, false, false, false, qpdf_r3p_full, true);
    writer.write();
    const auto bytes = writer.getBufferSharedPointer();
    return {reinterpret_cast<const char *>(bytes->getBuffer()), qsizetype(bytes->getSize())};
}

} // namespace cursus::test

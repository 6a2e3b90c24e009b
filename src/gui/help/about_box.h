#pragma once

class QString;
class QWidget;

namespace cursus {

/// Shows the version, where the library is, and the licences of what is built into the program.
void openAboutBox(QWidget *parent, const QString &libraryPath);

} // namespace cursus

#pragma once

#include "base/tree.h"

// XML as a Tree.

namespace cursus {

/// Names lose their prefixes. No external entity is read, and the others expand within the limits.
/// The text is decoded already, so a declaration of the encoding that it once had is ignored.
Result<Tree> treeFromXml(const QString &xml);

/// For XML in which text and elements alternate. Each stretch of text is a child without a name.
Result<Tree> treeFromMixedXml(const QString &xml);

/// The namespace of the first element, which tells what an XML file is. Empty for any other text.
QString rootNamespaceOf(const QString &xml);

} // namespace cursus

#pragma once

#include "base/problem.h"
#include "record/identifier.h"

#include <QNetworkRequest>

class QNetworkReply;

namespace cursus {

// What is asked of a service about an identifier, and what its answer means.

/// No request is redirected more often than this.
constexpr int mostRedirects = 5;

/// It tells the service nothing but the address and the program's name.
QNetworkRequest requestTo(const QUrl &url);

/// 0 if the service never answered.
int statusOf(const QNetworkReply &reply);

/// Stops an answer that grows too large.
void abortPast(QNetworkReply &reply, qint64 bytes);

/// It follows no redirect by itself.
QNetworkRequest requestFor(const Identifier &identifier, const QUrl &service);

/// Null if the answer says that there is no such work. Fails if it is no record at all.
Result<EntryPtr> readAnswer(const Identifier &identifier, const QByteArray &body);

} // namespace cursus

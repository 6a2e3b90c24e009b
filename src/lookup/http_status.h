#pragma once

// The codes of HTTP's answers that lookups tell apart.

namespace cursus::http {

constexpr int noContent = 204;
/// The redirections run from here to badRequest, where the errors begin.
constexpr int firstRedirection = 300;
constexpr int badRequest = 400;
constexpr int unauthorized = 401;
constexpr int forbidden = 403;
constexpr int notFound = 404;
constexpr int notAcceptable = 406;
constexpr int conflict = 409;
constexpr int gone = 410;
constexpr int tooManyRequests = 429;
constexpr int internalServerError = 500;
constexpr int badGateway = 502;
constexpr int serviceUnavailable = 503;
constexpr int gatewayTimeout = 504;

} // namespace cursus::http

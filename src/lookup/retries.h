#pragma once

#include <chrono>
#include <optional>

class QNetworkReply;

namespace cursus {

/// No service is waited for longer than this at a time.
constexpr std::chrono::seconds longestWait(60);

/// Decides whether a request that met a busy or failing service is made again.
class Retries
{
public:
    /// The wait before a first retry if the service names none. It doubles with each further one.
    explicit Retries(std::chrono::milliseconds backoff)
        : m_backoff(backoff)
    {
    }

    /// Empty if this answer is final, and the count then starts anew.
    std::optional<std::chrono::milliseconds> waitAfter(const QNetworkReply &reply);

private:
    std::chrono::milliseconds m_backoff;
    int m_count = 0;
};

} // namespace cursus

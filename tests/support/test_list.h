#pragma once

#include <QTest>

#include <functional>
#include <memory>

// All tests are linked into one program, `cursus_tests`, which runs the one that its first argument
// names. That builds several times faster than a program for each.

namespace cursus::test {

using TestMaker = std::function<std::unique_ptr<QObject>()>;

/// The test is named after its source file. Always returns true.
bool addTest(const char *sourcePath, const TestMaker &make);

} // namespace cursus::test

/// Stands where QTEST_MAIN would.
#define CURSUS_TEST(Class)                                                                         \
    [[maybe_unused]] static const bool has##Class =                                                \
        cursus::test::addTest(__FILE__, [] { return std::make_unique<Class>(); });

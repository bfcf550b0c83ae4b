// Lets each test class announce itself to the one test program.
#pragma once

#include "language/Language.h"

#include <QTest>

#include <map>
#include <memory>

namespace mazewright::testing {

using SuiteFactory = std::unique_ptr<QObject> (*)();

inline std::map<std::string, SuiteFactory>& suites()
{
    static std::map<std::string, SuiteFactory> all;
    return all;
}

template <class Suite>
bool registerSuite(const char* name)
{
    return suites().emplace(name, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); }).second;
}

template <class T>
QString errorOf(const Result<T>& result)
{
    return result ? QString() : translated(result.error());
}

} // namespace mazewright::testing

#define MAZEWRIGHT_SUITE(Suite)                                                                                        \
    namespace {                                                                                                        \
    const bool is##Suite##Registered = mazewright::testing::registerSuite<Suite>(#Suite);                              \
    }

/// QVERIFY for a Result, which shows the error.
#define VERIFY_OK(result) QCOMPARE(mazewright::testing::errorOf(result), QString())
/// QVERIFY for a Result that must fail with a message containing `words`.
#define VERIFY_REFUSED(result, words)                                                                                  \
    do {                                                                                                               \
        const QString message = mazewright::testing::errorOf(result);                                                  \
        QVERIFY2(message.contains(QString::fromUtf8(words)), qPrintable(message));                                     \
    } while (false)
/// QVERIFY for a list of faults, which shows them all.
#define VERIFY_NONE(faults) QVERIFY2((faults).isEmpty(), qPrintable(u'\n' + (faults).join(u'\n')))

// Usage: mazewright-tests SUITE [Qt Test options]
#include "support/Sandbox.h"
#include "support/Suite.h"

int main(int argc, char** argv)
{
    using namespace mazewright::testing;

    const Sandbox sandbox(argc, argv);
    const auto suite = suites().find(argc > 1 ? argv[1] : "");
    if (suite == suites().end()) {
        for (const auto& entry : suites())
            qInfo("%s", entry.first.c_str());
        return 2;
    }
    return QTest::qExec(suite->second().get(), argc - 1, argv + 1);
}

#include "support/Bytes.h"
#include "support/Oracle.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

using namespace mazewright;
using namespace mazewright::testing;

namespace {

Cell addressIn(const QJsonValue& json)
{
    return {json[0].toInt(), json[1].toInt(), json[2].toInt()};
}

Result<Import> readCells(const QByteArray& cells)
{
    return readBack(R"({"tiling": "square", "width": 3, "height": 1, "levels": 1, "cells": [)" + cells + "]}");
}

} // namespace

class GraphJsonTest : public QObject
{
    Q_OBJECT

private slots:
    void linksAreTheMovesAndAllComesBack()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const Project project{withRandomOrigins(randomMaze(random, 8), random)};
            const Maze& maze = project.maze;
            const QByteArray bytes = *written(project, "json");
            const QJsonArray cells = QJsonDocument::fromJson(bytes)[u"cells"].toArray();
            QCOMPARE(cells.size(), std::ssize(oracle::regions(maze)));
            for (const QJsonValue cell : cells) {
                const auto moves = oracle::movesFrom(maze, addressIn(cell[u"at"]));
                const QJsonArray links = cell[u"links"].toArray();
                QCOMPARE(links.size(), std::ssize(moves));
                for (const QJsonValue link : links)
                    QVERIFY(moves.contains(addressIn(link)));
            }
            const Result<Import> opened = readBack(bytes);
            VERIFY_OK(opened);
            QVERIFY2(opened->project == project, bytes.constData());
        }
    }

    void aScriptNeedsOnlyAddressesAndLinks()
    {
        const Result<Import> opened = readCells(
            R"({"at": [0, 0, 0], "links": [[1, 0, 0]]}, {"at": [1, 0, 0], "links": [[0, 0, 0]]}, {"at": [2, 0, 0], "links": []})");
        VERIFY_OK(opened);
        QVERIFY(opened->project.maze.isPassage({0, 0}, East) && !opened->project.maze.isPassage({1, 0}, East));
    }

    void whatIsNoMazeIsRefusedWithItsCause()
    {
        VERIFY_REFUSED(readCells(R"({"at": [0, 0, 0], "links": [[1, 0, 0]]}, {"at": [1, 0, 0], "links": []})"),
                       "no link back");
        VERIFY_REFUSED(readCells(R"({"at": [0, 0, 0], "links": [[2, 0, 0]]}, {"at": [2, 0, 0], "links": [[0, 0, 0]]})"),
                       "No passage");
        VERIFY_REFUSED(readCells(R"({"at": [0, 0, 0]}, {"at": [0, 0, 0]})"), "twice");
        VERIFY_REFUSED(readCells(R"({"at": [3, 0, 0]})"), "no cell (3, 0)");
        VERIFY_REFUSED(readCells("{"), "well-formed");
    }

    void formatsOfSquaresRefuseOtherTilingsByName()
    {
        for (const char* id : {"csv", "line-art", "minecraft"})
            VERIFY_REFUSED(written({grownMaze(sizeOn(TilingId::Hexagon, 5, 4))}, id), "only square cells");
    }
};

MAZEWRIGHT_SUITE(GraphJsonTest)
#include "GraphJsonTest.moc"

// As much of Minecraft as our data packs use: their commands, blocks, entities, scores and ticks. It throws on any
// other command, and on a breach of the game's limits.
#pragma once

#include "formats/minecraft/DataPack.h"

#include <QStringList>

#include <list>
#include <set>

namespace mazewright::testing {

class MinecraftWorld
{
public:
    using Position = std::array<double, 3>;
    using BlockPosition = std::array<int, 3>;

    struct Entity
    {
        Position position;
        QStringList tags;
        QString head = {};
        std::optional<int> score = {};
    };

    explicit MinecraftWorld(const minecraft::DataPack& pack);

    /// As a player who stands there.
    void call(const QString& function, Position at = {});
    /// Runs what is scheduled, and returns false if nothing was.
    bool tick();

    std::vector<const Entity*> tagged(const QString& tag) const;
    QString blockAt(BlockPosition position) const;
    int scoreOf(const QString& name) const { return m_scores.at(name); }

private:
    struct Context
    {
        Position position;
        Entity* self = nullptr;
    };
    using Words = QList<QString>;

    // These three return whether the function that is running has to return.
    bool perform(const Words& words, const Context& context);
    bool execute(const Words& words, qsizetype at, const Context& context);
    bool executeCondition(const Words& words, qsizetype at, const Context& context);
    void runFunction(const QString& name, const Context& context);
    void changeBlocks(const Words& words, const Context& context);
    void changeEntities(const Words& words, const Context& context);
    void changeScores(const Words& words, const Context& context);
    std::vector<Entity*> select(const QString& selector, const Context& context);
    std::optional<int> scoreOf(const QString& holder, const Context& context) const;
    void count();

    std::map<QString, std::vector<Words>> m_functions;
    std::map<QString, QString> m_blockTags;
    std::map<BlockPosition, QString> m_blocks;
    std::list<Entity> m_entities;
    std::map<QString, int> m_scores;
    std::set<QString> m_scheduled;
    int m_commandsInCall = 0;
    int m_ticksUntilLoaded = 0;
};

} // namespace mazewright::testing

// As much of Minecraft as our data packs use: their commands, blocks, entities, scores, chunks and ticks. It throws
// on any other command, and on a breach of the game's limits.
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
    using Chunk = std::array<int, 2>;

    struct Entity
    {
        Position position;
        QStringList tags;
        QString head = {};
        std::map<QString, int> scores = {};
    };

    void install(const minecraft::DataPack& pack);

    /// The chunks around the player are loaded at once, and those left behind are unloaded.
    void movePlayer(Position to);
    /// As the player.
    void call(const QString& function);
    /// Runs what is scheduled, and returns false if nothing was.
    bool tick();

    /// Loaded or not.
    std::vector<const Entity*> tagged(const QString& tag) const;
    QString blockAt(BlockPosition position) const;
    int scoreOf(const QString& holder, const QString& objective) const { return m_scores.at(holder).at(objective); }
    int forcedChunks() const { return int(m_forced.size()); }
    int mostForcedChunks() const { return m_mostForced; }
    /// Of the chunks that had to be loaded or generated for `forceload`.
    int mostLoadsInATick() const { return m_mostLoadsInATick; }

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
    void changeChunks(const Words& words, const Context& context);
    void unloadChunks();
    bool isLoaded(Position position) const;
    std::vector<Entity*> select(const QString& selector, const Context& context);
    std::optional<int> scoreOf(const QString& holder, const QString& objective, const Context& context) const;
    void count();

    std::map<QString, std::vector<Words>> m_functions;
    std::map<QString, QString> m_blockTags;
    std::map<BlockPosition, QString> m_blocks;
    std::list<Entity> m_entities;
    std::set<QString> m_objectives;
    std::map<QString, std::map<QString, int>> m_scores; ///< By holder and objective.
    std::map<QString, int> m_scheduled;                 ///< The tick at which each function is due.
    std::set<Chunk> m_forced;
    std::map<Chunk, int> m_loadedFrom; ///< The tick from which a chunk's entities are there.
    Position m_player{};
    int m_tick = 0;
    int m_commandsInCall = 0;
    int m_mostForced = 0;
    int m_loadsInTick = 0;
    int m_mostLoadsInATick = 0;
};

} // namespace mazewright::testing

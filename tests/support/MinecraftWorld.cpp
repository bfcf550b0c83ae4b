#include "support/MinecraftWorld.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <stdexcept>

namespace mazewright::testing {
namespace {

using namespace Qt::StringLiterals;

[[noreturn]] void refuse(const QString& what)
{
    throw std::runtime_error(what.toStdString());
}

MinecraftWorld::Position positionAt(const QStringList& words, qsizetype at, MinecraftWorld::Position base)
{
    for (std::size_t axis = 0; axis < base.size(); ++axis) {
        const QString& word = words[at + qsizetype(axis)];
        if (!word.startsWith(u'~'))
            refuse(word);
        base[axis] += word.sliced(1).toDouble();
    }
    return base;
}

MinecraftWorld::BlockPosition floorOf(MinecraftWorld::Position position)
{
    return {int(std::floor(position[0])), int(std::floor(position[1])), int(std::floor(position[2]))};
}

MinecraftWorld::Chunk chunkOf(MinecraftWorld::Position position)
{
    return {int(std::floor(position[0] / 16)), int(std::floor(position[2] / 16))};
}

/// "3", "1..2" or "0..".
bool isInRange(int value, const QString& range)
{
    const QStringList ends = range.split(u".."_s);
    return value >= ends.first().toInt() && (ends.last().isEmpty() || value <= ends.last().toInt());
}

constexpr int chunksInSight = 2;
constexpr int ticksToLoad = 3;

} // namespace

void MinecraftWorld::install(const minecraft::DataPack& pack)
{
    for (const auto& [path, content] : pack) {
        const QString space = QString::fromStdString(path).section(u'/', 1, 1) + u':';
        const QString name = QString::fromStdString(path).section(u'/', 3).section(u'.', 0, 0);
        if (path.ends_with(".json"))
            m_blockTags[u'#' + space + QFileInfo(name).fileName()] = QString::fromStdString(content);
        for (const QString& line : path.ends_with(".mcfunction")
                                       ? QString::fromStdString(content).split(u'\n', Qt::SkipEmptyParts)
                                       : QStringList())
            m_functions[space + name].push_back(line.split(u' '));
    }
}

void MinecraftWorld::movePlayer(Position to)
{
    m_player = to;
    const auto [x, z] = chunkOf(to);
    forEachCell(Area::of({x, z}).grown(chunksInSight), 0, [&](Cell chunk) { m_loadedFrom[{chunk.x, chunk.y}] = 0; });
    unloadChunks();
}

void MinecraftWorld::call(const QString& function)
{
    m_commandsInCall = 0;
    runFunction(function, {m_player});
}

bool MinecraftWorld::tick()
{
    ++m_tick;
    m_loadsInTick = 0;
    unloadChunks();
    const bool isBusy = !m_scheduled.empty();
    const auto firstDue = [&] {
        return std::ranges::find_if(m_scheduled, [&](const auto& entry) { return entry.second <= m_tick; });
    };
    for (auto due = firstDue(); due != m_scheduled.end(); due = firstDue()) {
        m_commandsInCall = 0;
        runFunction(m_scheduled.extract(due).key(), {{9999, 70, 9999}}); // At the world's spawn, far from the player.
    }
    return isBusy;
}

void MinecraftWorld::unloadChunks()
{
    const Chunk player = chunkOf(m_player);
    std::erase_if(m_loadedFrom, [&](const auto& entry) {
        const Chunk chunk = entry.first;
        return !m_forced.contains(chunk) &&
               std::max(std::abs(chunk[0] - player[0]), std::abs(chunk[1] - player[1])) > chunksInSight;
    });
}

bool MinecraftWorld::isLoaded(Position position) const
{
    const auto chunk = m_loadedFrom.find(chunkOf(position));
    return chunk != m_loadedFrom.end() && chunk->second <= m_tick;
}

void MinecraftWorld::changeChunks(const Words& words, const Context& context)
{
    const auto corner = [&](qsizetype at) {
        return chunkOf(positionAt({words[at], u"~"_s, words[at + 1]}, 0, context.position));
    };
    const Area chunks{corner(2)[0], corner(2)[1], corner(4)[0] + 1, corner(4)[1] + 1};
    if (chunks.cellCount() > 256)
        refuse(words.join(u' '));
    forEachCell(chunks, 0, [&](Cell cell) {
        const Chunk chunk{cell.x, cell.y};
        if (words[1] == u"remove") {
            m_forced.erase(chunk);
            return;
        }
        m_forced.insert(chunk);
        m_loadsInTick += m_loadedFrom.try_emplace(chunk, m_tick + ticksToLoad).second;
    });
    m_mostForced = std::max(m_mostForced, forcedChunks());
    m_mostLoadsInATick = std::max(m_mostLoadsInATick, m_loadsInTick);
}

std::vector<const MinecraftWorld::Entity*> MinecraftWorld::tagged(const QString& tag) const
{
    std::vector<const Entity*> found;
    for (const Entity& entity : m_entities) {
        if (entity.tags.contains(tag))
            found.push_back(&entity);
    }
    return found;
}

QString MinecraftWorld::blockAt(BlockPosition position) const
{
    const auto block = m_blocks.find(position);
    return block != m_blocks.end() ? block->second : u"minecraft:air"_s;
}

void MinecraftWorld::count()
{
    if (++m_commandsInCall > 65536)
        refuse(u"too many commands in one call"_s);
}

void MinecraftWorld::runFunction(const QString& name, const Context& context)
{
    for (const Words& words : m_functions.at(name)) {
        if (perform(words, context))
            return;
    }
}

std::vector<MinecraftWorld::Entity*> MinecraftWorld::select(const QString& selector, const Context& context)
{
    if (selector == u"@s")
        return context.self ? std::vector{context.self} : std::vector<Entity*>();
    std::vector<Entity*> found;
    for (Entity& entity : m_entities)
        found.push_back(&entity);
    std::erase_if(found, [&](const Entity* entity) { return !isLoaded(entity->position); });
    const auto distanceTo = [&](const Entity* entity) {
        const auto& [x, y, z] = entity->position;
        return std::hypot(x - context.position[0], y - context.position[1], z - context.position[2]);
    };
    for (const QString& filter : selector.sliced(3).chopped(1).split(u',')) {
        const QString value = filter.section(u'=', 1);
        if (filter.startsWith(u"tag="))
            std::erase_if(found, [isNot = value.startsWith(u'!'), tag = QString(value).remove(u'!')](
                                     const Entity* entity) { return entity->tags.contains(tag) == isNot; });
        else if (filter.startsWith(u"distance=.."))
            std::erase_if(found, [&, most = value.sliced(2).toDouble()](const Entity* entity) {
                return distanceTo(entity) > most;
            });
        else if (filter == u"sort=nearest")
            std::ranges::sort(found, {}, distanceTo);
        else if (filter.startsWith(u"limit="))
            found.resize(std::min<std::size_t>(found.size(), value.toInt()));
        else
            refuse(filter);
    }
    return found;
}

std::optional<int> MinecraftWorld::scoreOf(const QString& holder, const QString& objective,
                                           const Context& context) const
{
    if (holder != u"@s" && !m_scores.contains(holder))
        return {};
    const std::map<QString, int>& scores = holder == u"@s" ? context.self->scores : m_scores.at(holder);
    return scores.contains(objective) ? std::optional(scores.at(objective)) : std::nullopt;
}

bool MinecraftWorld::executeCondition(const Words& words, qsizetype at, const Context& context)
{
    const QString& kind = words[at + 1];
    bool holds = false;
    qsizetype next = at + 3;
    if (kind == u"entity") {
        holds = !select(words[at + 2], context).empty();
    } else if (kind == u"loaded") {
        holds = isLoaded(positionAt(words, at + 2, context.position));
        next = at + 5;
    } else if (kind == u"block") {
        const Position position = positionAt(words, at + 2, context.position);
        if (!m_loadedFrom.contains(chunkOf(position)))
            refuse(u"not loaded: "_s + words.join(u' '));
        const QString block = blockAt(floorOf(position));
        const QString& wanted = words[at + 5];
        holds = wanted.startsWith(u'#') ? m_blockTags.at(wanted).contains(u'"' + block + u'"') : block == wanted;
        next = at + 6;
    } else if (const auto score = scoreOf(words[at + 2], words[at + 3], context); words[at + 4] == u"matches") {
        holds = score && isInRange(*score, words[at + 5]);
        next = at + 6;
    } else {
        holds = score && score == scoreOf(words[at + 5], words[at + 6], context);
        next = at + 7;
    }
    return holds == (words[at] == u"if") && execute(words, next, context);
}

bool MinecraftWorld::execute(const Words& words, qsizetype at, const Context& context)
{
    const QString& stage = words[at];
    if (stage == u"run")
        return perform(words.sliced(at + 1), context);
    count();
    if (stage == u"if" || stage == u"unless")
        return executeCondition(words, at, context);
    if (stage == u"positioned")
        return execute(words, at + 4, {positionAt(words, at + 1, context.position), context.self});
    if (stage == u"align") {
        const auto [x, y, z] = floorOf(context.position);
        return execute(words, at + 2, {{double(x), double(y), double(z)}, context.self});
    }
    if (stage != u"as" && stage != u"at")
        refuse(stage);
    return std::ranges::any_of(select(words[at + 1], context), [&](Entity* entity) {
        return execute(words, at + 2,
                       stage == u"as" ? Context{context.position, entity} : Context{entity->position, context.self});
    });
}

void MinecraftWorld::changeBlocks(const Words& words, const Context& context)
{
    const BlockPosition from = floorOf(positionAt(words, 1, context.position));
    const BlockPosition to = words[0] == u"fill" ? floorOf(positionAt(words, 4, context.position)) : from;
    const Size box{to[0] - from[0] + 1, to[1] - from[1] + 1, to[2] - from[2] + 1};
    if (box.cellCount() > 32768)
        refuse(words.join(u' '));
    const QString block = words.last().section(u'[', 0, 0);
    forEachCell(box, [&](Cell offset) {
        const BlockPosition position{from[0] + offset.x, from[1] + offset.y, from[2] + offset.z};
        if (!isLoaded({double(position[0]), 0, double(position[2])}))
            refuse(u"not loaded: "_s + words.join(u' '));
        m_blocks[position] = block;
    });
}

void MinecraftWorld::changeEntities(const Words& words, const Context& context)
{
    if (words[0] == u"summon") {
        static const QRegularExpression tags(uR"(Tags:\[(.*?)\])"_s);
        if (!m_loadedFrom.contains(chunkOf(positionAt(words, 2, context.position))))
            refuse(u"not loaded: "_s + words.join(u' '));
        m_entities.push_back(
            {positionAt(words, 2, context.position), tags.match(words[5]).captured(1).remove(u'"').split(u',')});
        return;
    }
    for (Entity* entity : select(words[words[0] == u"item" ? 3 : 1], context)) {
        if (words[0] == u"kill")
            m_entities.remove_if([entity](const Entity& other) { return &other == entity; });
        else if (words[0] == u"tp")
            entity->position = positionAt(words, 2, context.position);
        else if (words[0] == u"item")
            entity->head = words.last();
        else if (entity->tags.removeAll(words[3]); words[2] == u"add")
            entity->tags << words[3];
    }
}

void MinecraftWorld::changeScores(const Words& words, const Context& context)
{
    if (words[1] == u"objectives") {
        m_objectives.insert(words[3]);
        return;
    }
    if (!m_objectives.contains(words[4]))
        refuse(words.join(u' '));
    const QString& verb = words[2];
    if (verb == u"operation") {
        for (Entity* entity : select(words[3], context))
            entity->scores[words[4]] = scoreOf(words[6], words[7]);
        return;
    }
    int& score = m_scores[words[3]][words[4]];
    score = verb == u"set" ? words[5].toInt() : verb == u"add" ? score + words[5].toInt() : score - words[5].toInt();
}

bool MinecraftWorld::perform(const Words& words, const Context& context)
{
    const QString& command = words[0];
    count();
    if (command == u"execute")
        return execute(words, 1, context);
    if (command == u"return" && words[1] == u"run")
        perform(words.sliced(2), context);
    else if (command == u"function")
        runFunction(words[1], context);
    else if (command == u"schedule" && words[1] == u"clear")
        m_scheduled.erase(words[2]);
    else if (command == u"schedule")
        m_scheduled[words[2]] = m_tick + words[3].chopped(1).toInt();
    else if (command == u"forceload")
        changeChunks(words, context);
    else if (command == u"fill" || command == u"setblock")
        changeBlocks(words, context);
    else if (command == u"scoreboard")
        changeScores(words, context);
    else if (QStringList{u"summon"_s, u"kill"_s, u"tp"_s, u"item"_s, u"tag"_s}.contains(command))
        changeEntities(words, context);
    else if (command != u"title" && command != u"return")
        refuse(command);
    return command == u"return";
}

} // namespace mazewright::testing

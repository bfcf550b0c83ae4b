#include "play/AutomatonText.h"

#include <algorithm>
#include <sstream>

namespace mazewright {
namespace {

using Words = std::vector<std::string>;

/// In lower case, without the comment.
Words statementOf(std::string line)
{
    constexpr std::size_t longestWord = 40;
    line.resize(std::min(line.find('#'), line.size()));
    for (char& letter : line)
        letter = letter == ',' || letter == ';'   ? ' '
                 : letter >= 'A' && letter <= 'Z' ? char(letter - 'A' + 'a')
                                                  : letter;
    Words words;
    std::istringstream stream(line);
    for (std::string word; stream >> word;)
        words.push_back(word.substr(0, longestWord));
    return words;
}

Error unknownWord(const std::string& word, const std::string& known)
{
    return {Phrase("Automaton", "“%1” is unknown. Expected one of: %2.").arg(word).arg(known)};
}

template <class Enum>
Result<Enum> meaningOf(const std::string& word)
{
    if (const auto* choice = findById(choices<Enum>(), word))
        return choice->value;
    return unknownWord(word, listIds(choices<Enum>()));
}

Error expected(const char* form)
{
    return {Phrase("Automaton", "Expected: %1").arg(form)};
}

Status readState(Automaton& automaton, const Words& words)
{
    const std::string role = words.size() == 5 ? words[4] : "";
    if (words.size() != 4 && role != "initial" && role != "final")
        return expected("state NAME ANIMATION MOVEMENT [initial | final]");
    const Result<Animation> animation = meaningOf<Animation>(words[2]);
    const Result<Movement> movement = meaningOf<Movement>(words[3]);
    if (!animation || !movement)
        return animation ? movement.error() : animation.error();
    return automaton.addState({words[1], *animation, *movement, role == "initial", role == "final"});
}

Status readTransition(Automaton& automaton, const Words& words)
{
    if (words.size() != 4)
        return expected("on STATE EVENT TARGET");
    const Result<Event> event = meaningOf<Event>(words[2]);
    return event ? automaton.addTransition(words[1], *event, words[3]) : event.error();
}

Status readSequence(Automaton& automaton, const Words& words)
{
    std::vector<Event> inputs;
    for (const std::string& word : std::span(words).subspan(1)) {
        if (word != "move" && word != "crouch" && word != "jump")
            return unknownWord(word, "move, crouch, jump");
        inputs.push_back(*meaningOf<Event>(word));
    }
    automaton.setSequence(std::move(inputs));
    return {};
}

Status readStatement(Automaton& automaton, const Words& words)
{
    if (words.front() == "state")
        return readState(automaton, words);
    if (words.front() == "on")
        return readTransition(automaton, words);
    if (words.front() == "sequence")
        return readSequence(automaton, words);
    return unknownWord(words.front(), "state, sequence, on");
}

} // namespace

Result<Automaton> parseAutomaton(std::string_view text)
{
    if (text.size() > maxAutomatonBytes)
        return Error{Phrase("Automaton", "An automaton has at most %1 bytes.").arg(std::int64_t(maxAutomatonBytes))};
    Automaton automaton;
    // Transitions come second, so that they may name a state that is declared further down.
    for (const bool transitions : {false, true}) {
        std::istringstream lines{std::string(text)};
        std::int64_t number = 1;
        for (std::string line; std::getline(lines, line); ++number) {
            const Words words = statementOf(line);
            if (words.empty() || (words.front() == "on") != transitions)
                continue;
            if (const Status status = readStatement(automaton, words); !status)
                return Error{status.error().cause, number};
        }
    }
    if (std::ranges::none_of(automaton.states(), &Automaton::State::isInitial))
        return Error{Phrase("Automaton", "No state is marked as initial.")};
    return automaton;
}

std::string declarationsOf(const Automaton& automaton)
{
    std::ostringstream text;
    for (const Automaton::State& state : automaton.states()) {
        text << "state " << state.name << ' ' << choiceOf(state.animation).id << ' ' << choiceOf(state.movement).id
             << (state.isInitial ? " initial\n"
                 : state.isFinal ? " final\n"
                                 : "\n");
    }
    text << "sequence";
    for (const Event input : automaton.sequence())
        text << ' ' << choiceOf(input).id;
    text << '\n';
    return text.str();
}

std::string textOf(const Automaton& automaton)
{
    std::ostringstream text;
    text << declarationsOf(automaton);
    for (const auto& [from, event, to] : automaton.transitions())
        text << "on " << automaton.states()[from].name << ' ' << choiceOf(event).id << ' '
             << automaton.states()[to].name << '\n';
    return text.str();
}

} // namespace mazewright

#include "app/help.h"

namespace mazewright {
namespace {

QString helpRow(const QString& term, const QString& meaning) {
    constexpr int kTermWidth = 16;
    return "\n  " + term.leftJustified(kTermWidth) + "  " + meaning;
}

}  // namespace

QString spellingOf(const QCommandLineOption& option) {
    const QString name = option.names().constFirst();
    return ((name.size() == 1 ? "-" : "--") + name + ' ' + option.valueName()).trimmed();
}

QString usageOf(const Command& command) {
    QStringList words{"mazewright"};
    if (!command.name.isEmpty()) words << command.name;
    for (const Argument& argument : command.arguments) {
        words << (argument.isOptional ? '[' + argument.name + ']' : argument.name);
    }
    for (const QCommandLineOption& option : command.options) words << '[' + spellingOf(option) + ']';
    return words.join(' ');
}

QString helpFor(const Command& command) {
    QString help = Commands::tr("Usage: %1").arg(usageOf(command)) + "\n\n" + command.summary + '\n';
    for (const Argument& argument : command.arguments) help += helpRow(argument.name, argument.help);
    for (const QCommandLineOption& option : command.options) help += helpRow(spellingOf(option), option.description());
    return help + helpRow("-h, --help", Commands::tr("Shows this help."));
}

QString overviewOf(const std::vector<Command>& commands) {
    QString help = Commands::tr("Mazewright is a level editor for 3D mazes.\n\nUsage:");
    for (const Command& command : commands) help += "\n  " + usageOf(command) + "\n      " + command.summary;
    return help + Commands::tr(
                      "\n  mazewright COMMAND --help\n      Explains a command."
                      "\n  mazewright --version\n      Prints the version."
                      "\n\nExit status: 0 fine, 1 the level falls short, 2 the input or the call cannot be used.");
}

}  // namespace mazewright

#pragma once

#include <vector>

#include <QCommandLineParser>
#include <QCoreApplication>

namespace mazewright {

enum class ExitStatus {
    Fine = 0,
    FallsShort = 1,  ///< The level was read, but is not what was asked for.
    Unusable = 2     ///< The input or the call cannot be used.
};

/// The translation context of the commands.
class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

struct Argument {
    QString name;  ///< `LEVEL`
    QString help;
    bool isOptional = false;
    bool repeats = false;  ///< Only the last argument may.
};

/// One way to call the program. Its help and the checks of a call are made from this.
struct Command {
    QString name;  ///< Empty for the command that runs when none is named.
    QString summary;
    std::vector<Argument> arguments = {};
    QList<QCommandLineOption> options = {};
    bool needsDisplay = false;  ///< Runs under a QApplication, in place of a QCoreApplication.
    /// Whether a call needs fonts but no display, and so runs under an offscreen QGuiApplication.
    bool (*drawsText)(const QCommandLineParser& call) = nullptr;
    /// Called only with known options and the right number of positional arguments.
    ExitStatus (*run)(const QCommandLineParser& call) = nullptr;
};

/// In the order of the help.
std::vector<Command> allCommands();

Command editCommand();
Command playCommand();
Command renderCommand();
Command benchCommand();
Command bakeCommand();
Command convertCommand();
Command schemaCommand();
Command generateCommand();
Command simulateCommand();
Command checkCommand();
Command packCommand();
Command routeCommand();

}  // namespace mazewright

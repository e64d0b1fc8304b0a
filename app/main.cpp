#include <iostream>

#include <QApplication>

#include "app/console.h"
#include "app/display.h"
#include "app/help.h"
#include "app/man_page.h"

namespace mazewright {
namespace {

ExitStatus refuseCall(const QString& cause, const Command& command) {
    refuse(cause);
    printNote(Commands::tr("Usage: %1").arg(usageOf(command)));
    if (command.name.isEmpty()) printNote(Commands::tr("`mazewright --help` lists the commands."));
    return ExitStatus::Unusable;
}

std::optional<QString> objectionToArguments(const Command& command, const QStringList& given) {
    if (given.size() > std::ssize(command.arguments)) {
        if (!command.arguments.empty() && command.arguments.back().repeats) return std::nullopt;
        if (command.name.isEmpty()) return Commands::tr("there is no command `%1`").arg(given.front());
        return Commands::tr("`%1` is one argument too many").arg(given.at(std::ssize(command.arguments)));
    }
    if (given.size() == std::ssize(command.arguments)) return std::nullopt;
    const Argument& next = command.arguments[static_cast<std::size_t>(given.size())];
    if (next.isOptional) return std::nullopt;
    return Commands::tr("%1 is missing").arg(next.name);
}

/// Qt looks there for signs of a sandbox, and would warn on every server that has no such folder.
void hideRuntimeFolderNotice() {
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith(u"QStandardPaths: XDG_RUNTIME_DIR not set")) usual(type, context, message);
        });
}

ExitStatus runCommand(const Command& command, const QCommandLineParser& call, char* program) {
    if (command.needsDisplay && !hasDisplay()) {
        return refuse(Commands::tr("this needs a display, and there is none; on a server, put `xvfb-run -a` in front"));
    }
    QCoreApplication::setOrganizationName("Mazewright");
    QCoreApplication::setApplicationName("Mazewright");
    QCoreApplication::setApplicationVersion(MAZEWRIGHT_VERSION);
    hideRuntimeFolderNotice();
    // Qt sees no arguments, because it would take some of them, such as `-style`, for its own.
    int count = 1;
    std::array<char*, 2> arguments{program, nullptr};
    if (command.needsDisplay) {
        const std::unique_ptr<QApplication> application = openDisplay(count, arguments.data());
        return command.run(call);
    }
    if (command.drawsText != nullptr && command.drawsText(call)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QGuiApplication::setDesktopSettingsAware(false);
        const QGuiApplication application(count, arguments.data());
        return command.run(call);
    }
    const QCoreApplication application(count, arguments.data());
    return command.run(call);
}

/// On Windows `argv` is in an 8-bit code page, and Qt asks the system for the real words.
QStringList wordsOfCall(int count, char** arguments) {
    const QCoreApplication application(count, arguments);
    return QCoreApplication::arguments();
}

ExitStatus runProgram(QStringList words, char* program) {
    const std::vector<Command> commands = allCommands();
    if (words.mid(1) == QStringList{"--man-page"}) {
        printLine(manPageOf(commands).toStdString());
        return ExitStatus::Fine;
    }
    auto found = std::ranges::find(commands, words.value(1), &Command::name);
    if (found == commands.end()) found = std::ranges::find(commands, QString(), &Command::name);
    const Command& command = *found;
    if (!command.name.isEmpty()) words.removeAt(1);

    QCommandLineParser call;
    call.addOptions(command.options);
    call.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});
    const bool understood = call.parse(words);
    if (call.isSet("help")) {
        printLine((command.name.isEmpty() ? overviewOf(commands) : helpFor(command)).toStdString());
        return ExitStatus::Fine;
    }
    if (call.isSet("version")) {
        printLine("Mazewright " MAZEWRIGHT_VERSION);
        return ExitStatus::Fine;
    }
    if (!understood) return refuseCall(call.errorText(), command);
    if (const auto objection = objectionToArguments(command, call.positionalArguments())) {
        return refuseCall(*objection, command);
    }

    return runCommand(command, call, program);
}

}  // namespace
}  // namespace mazewright

int main(int argc, char** argv) {
    using namespace mazewright;
    ExitStatus status = runProgram(wordsOfCall(argc, argv), argv[0]);
    if (!std::cout.flush()) status = refuse(Commands::tr("the results could not be written to standard output"));
    return static_cast<int>(status);
}

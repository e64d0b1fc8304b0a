#include "app/man_page.h"

#include <QRegularExpression>

#include "app/help.h"

namespace mazewright {
namespace {

/// A line that roff prints as it stands. `\&` keeps a leading point from being a request.
QString roffLine(QString text) {
    text.replace('\\', "\\e").replace('-', "\\-").replace('\n', ' ');
    return "\\&" + text.replace(QRegularExpression("`([^`]*)`"), R"(\fB\1\fR)") + '\n';
}

QString roffItem(const QString& term, const QString& meaning) {
    return ".TP\n.B " + roffLine(term) + roffLine(meaning);
}

QString roffSection(const QString& title) { return ".SH " + title + '\n'; }

QString roffCommand(const Command& command) {
    QString text = roffItem(usageOf(command), command.summary);
    if (command.needsDisplay) text += roffLine(Commands::tr("It needs a display."));
    text += ".RS\n";
    for (const Argument& argument : command.arguments) text += roffItem(argument.name, argument.help);
    for (const QCommandLineOption& option : command.options) text += roffItem(spellingOf(option), option.description());
    return text + ".RE\n";
}

}  // namespace

QString manPageOf(const std::vector<Command>& commands) {
    QString page = ".TH MAZEWRIGHT 1 \"\" \"Mazewright " MAZEWRIGHT_VERSION "\"\n.nh\n.ad l\n";
    page += roffSection("NAME") + "mazewright \\- " + Commands::tr("level editor for 3D mazes") + '\n';
    page += roffSection("SYNOPSIS") + roffLine("`mazewright` [LEVEL]") + ".br\n" +
            roffLine("`mazewright` COMMAND ARGUMENT... [OPTION...]");
    page += roffSection("DESCRIPTION") +
            roffLine(Commands::tr("Mazewright draws, plays and checks 3D mazes, and keeps each as one YAML file. "
                                  "Results go to standard output, and warnings and errors to standard error."));
    page += roffSection("COMMANDS");
    for (const Command& command : commands) page += roffCommand(command);
    page += roffSection("OPTIONS") +
            roffItem("-h, --help", Commands::tr("Lists the commands, or explains the one that is named.")) +
            roffItem("--version", Commands::tr("Prints the version.")) +
            roffItem("--man-page", Commands::tr("Prints the source of this page."));
    page += roffSection("EXIT STATUS") + roffItem("0", Commands::tr("Fine, perhaps with warnings.")) +
            roffItem("1", Commands::tr("The level falls short.")) +
            roffItem("2", Commands::tr("The input or the call cannot be used."));
    return page + roffSection("SEE ALSO") +
           roffLine(Commands::tr("The manual and the sample levels, in `share/doc/mazewright` under the prefix of the "
                                 "installation, such as `/usr`."))
               .trimmed();
}

}  // namespace mazewright

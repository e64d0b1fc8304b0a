#include "app/command.h"

namespace mazewright {

std::vector<Command> allCommands() {
    return {
        simulateCommand(),
        checkCommand(),
        routeCommand(),
        convertCommand(),
        schemaCommand(),
        generateCommand(),
        bakeCommand(),
    };
}

}  // namespace mazewright

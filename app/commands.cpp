#include "app/command.h"

namespace mazewright {

std::vector<Command> allCommands() {
    return {
        editCommand(),    playCommand(),   simulateCommand(), checkCommand(),  routeCommand(), packCommand(),
        convertCommand(), schemaCommand(), generateCommand(), renderCommand(), bakeCommand(),  benchCommand(),
    };
}

}  // namespace mazewright

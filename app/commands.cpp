#include "app/command.h"

namespace mazewright {

std::vector<Command> allCommands() {
    return {
        simulateCommand(),
        convertCommand(),
        schemaCommand(),
        generateCommand(),
    };
}

}  // namespace mazewright

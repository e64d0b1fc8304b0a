#include "editor/document/part_names.h"

#include <QCoreApplication>

namespace mazewright {

QString translated(const char* words) { return QCoreApplication::translate("Fields", words); }

QString titleOf(Part part) {
    if (isEntity(part)) return translated(kindOf(part).title);
    const std::array titles{translated("Start"),    translated("Level"),       translated("Maze"),
                            translated("Style"),    translated("Environment"), translated("Physics"),
                            translated("Mover"),    translated("Camera"),      translated("Weapon"),
                            translated("Material"), translated("Sheet")};
    static_assert(titles.size() == static_cast<std::size_t>(Part::FirstKind));
    return titles.at(static_cast<std::size_t>(part));
}

// The build lists the icons' files, so that a kind without one does not compile.
static_assert(std::ranges::all_of(
                  kEntityParts,
                  [](Part part) {
                      return std::string_view(MAZEWRIGHT_ICONS).find('/' + std::string(kindOf(part).noun) + ".svg") !=
                             std::string::npos;
                  }),
              "a kind needs resources/icons/NOUN.svg");

QString iconOf(Part part) {
    if (!isEntity(part)) return QStringLiteral("start");
    return QString::fromStdString(std::string(kindOf(part).noun));
}

}  // namespace mazewright

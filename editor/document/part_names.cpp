#include "editor/document/part_names.h"

#include <QCoreApplication>

namespace mazewright {

QString translated(const char* words) { return QCoreApplication::translate("Fields", words); }

QString titleOf(Part part) {
    if (isEntity(part)) return translated(kindOf(part).title);
    const std::array titles{translated("Start"),   translated("Level"),    translated("Maze"),
                            translated("Storey"),  translated("Style"),    translated("Environment"),
                            translated("Physics"), translated("Mover"),    translated("Camera"),
                            translated("Weapon"),  translated("Material"), translated("Sheet"),
                            translated("Model"),   translated("Type")};
    static_assert(titles.size() == static_cast<std::size_t>(Part::FirstKind));
    return titles.at(static_cast<std::size_t>(part));
}

// The build lists the icons' names, so that a kind without one does not compile.
constexpr auto kIcons = std::to_array<std::string_view>({MAZEWRIGHT_ICONS});
constexpr bool hasIcon(Part part) { return std::ranges::count(kIcons, std::string_view(kindOf(part).noun)) == 1; }
static_assert(std::ranges::all_of(kEntityParts, hasIcon), "a kind needs resources/icons/NOUN.svg");

QString iconOf(Part part) {
    if (!isEntity(part)) return QStringLiteral("start");
    return QString::fromStdString(std::string(kindOf(part).noun));
}

}  // namespace mazewright

#include "core/format/sections.h"

#include "core/edit/definitions.h"
#include "core/format/versions.h"
#include "core/level/catalogue.h"

namespace mazewright {
namespace {

template <class Kind>
Section sectionOf(std::string path, Section::Shape shape, std::string help, int version = 1) {
    static const Kind defaults{};
    return {std::move(path), shape, std::move(help), RecordView(defaults), version};
}

}  // namespace

std::vector<Section> levelSections() {
    using enum Section::Shape;
    std::vector<Section> all{
        sectionOf<Settings>("", One, "A Mazewright level."),
        sectionOf<Player>("player", One, "The start, and the player's body."),
        sectionOf<Maze>("maze", One, "The grid of floors, walls and blocks on the ground."),
        sectionOf<Style>("maze.legend", Named,
                         "Styles of wall, block and ceiling, by their letter or digit in the pictures."),
        sectionOf<Storey>("storeys", List,
                          "The storeys above the ground, numbered from 1. Each has pictures like the maze's.",
                          kHeightVersion),
    };
    forEachKind([&]<class Kind>() {
        all.push_back(sectionOf<Kind>(std::string(Kind::kKind.listKey), List, Kind::kKind.help, Kind::kKind.version));
    });
    forEachCatalogue([&]<class T>(const Catalogue<T>& catalogue) {
        all.push_back(sectionOf<T>(std::string(catalogue.key), Named, catalogue.help, catalogue.version));
    });
    const std::vector<Section> settings{
        sectionOf<Environment>("environment", One, "Fog, sky, floor and light."),
        sectionOf<Physics>("physics", One, "The simulation."),
        sectionOf<WalkTuning>("movers.walk", One, "On foot."),
        sectionOf<CarTuning>("movers.car", One, "A car, which steers only while it rolls."),
        sectionOf<RacerTuning>("movers.racer", One, "A vehicle that turns on the spot and keeps its speed."),
        sectionOf<DriftTuning>("movers.drift", One, "A hovercraft, whose velocity does not turn with it."),
        sectionOf<FirstPersonTuning>("cameras.first-person", One, "The camera at the eye."),
        sectionOf<ThirdPersonTuning>("cameras.third-person", One, "The camera on an arm behind the aim."),
        sectionOf<FollowTuning>("cameras.follow", One, "The camera that trails the player on a leash."),
        sectionOf<Weapon>("weapons", Named, "Tuning of the built-in weapons, and new weapons, by name."),
    };
    all.insert(all.end(), settings.begin(), settings.end());
    return all;
}

std::vector<std::string> builtInNames(Refers refers) { return namesFor(Level(), refers); }

}  // namespace mazewright

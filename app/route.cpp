#include "core/analysis/route.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/console.h"
#include "core/base/number_text.h"

namespace mazewright {
namespace {

std::optional<RouteEnd> readPlaceAloud(const QCommandLineParser& call, const QString& option) {
    const QStringList parts = call.value(option).split(',');
    const std::optional<double> x = parseNumber(parts.value(0).trimmed().toStdString());
    const std::optional<double> z = parseNumber(parts.value(1).trimmed().toStdString());
    bool isWhole = false;
    const int storey = parts.value(2, "0").toInt(&isWhole);
    if (x && z && isWhole && storey >= 0 && parts.size() <= 3) return RouteEnd{{*x, *z}, storey};
    refuse(call.isSet(option)
               ? Commands::tr("--%1 takes a place in metres, such as 3,4.5, or with a storey 3,4.5,1, not `%2`")
                     .arg(option, call.value(option))
               : Commands::tr("--%1 X,Z is missing").arg(option));
    return std::nullopt;
}

std::string routeJson(const Route& route) {
    nlohmann::ordered_json json{{"length", nullptr}, {"points", nlohmann::ordered_json::array()}};
    if (route.outcome == RouteOutcome::Found) json["length"] = route.length;
    for (const Vec2 point : route.points) json["points"].push_back({point.x, point.z});
    json["heights"] = route.heights;
    return json.dump();
}

QString whyNoRoute(RouteOutcome outcome) {
    if (outcome == RouteOutcome::NoWay)
        return Commands::tr("There is no route: the body finds no way between the two places.");
    return Commands::tr(
               "There is no route: at %1 the body would be in a solid, over the rim or falling out of the level.")
        .arg(outcome == RouteOutcome::StartBlocked ? "--from" : "--to");
}

ExitStatus runRoute(const QCommandLineParser& call) {
    const std::optional<RouteEnd> from = readPlaceAloud(call, "from");
    const std::optional<RouteEnd> to = readPlaceAloud(call, "to");
    if (!from || !to) return ExitStatus::Unusable;
    const std::optional<ReadLevel> read = openLevelAloud(call.positionalArguments().at(0));
    if (!read) return ExitStatus::Unusable;

    const Maze& maze = read->level.maze;
    if (const int storey = std::max(from->storey, to->storey); storey >= maze.storeyCount()) {
        refuse(
            Commands::tr("There is no storey %1: the level's highest is %2").arg(storey).arg(maze.storeyCount() - 1));
        return ExitStatus::Unusable;
    }

    const Route route = findRoute(read->level, *from, *to, Budget());
    if (call.isSet("json")) {
        printLine(routeJson(route));
    } else if (route.outcome == RouteOutcome::Found) {
        printLine(fmt::format("{:.3f} m", route.length));
        const bool isLevel = std::ranges::all_of(route.heights, [](double height) { return height == 0; });
        for (std::size_t index = 0; index < route.points.size(); ++index) {
            printLine(fmt::format("{:.4f},{:.4f}", route.points[index].x, route.points[index].z) +
                      (isLevel ? "" : fmt::format(" at {:.3f} m", route.heights[index])));
        }
    }
    if (route.outcome == RouteOutcome::Found) return ExitStatus::Fine;
    printNote(whyNoRoute(route.outcome));
    return ExitStatus::FallsShort;
}

}  // namespace

Command routeCommand() {
    return {.name = "route",
            .summary = Commands::tr("Prints the shortest walk for the player's body, with the doors shut."),
            .arguments = {{"LEVEL", Commands::tr("A level, or a maze that can be imported.")}},
            .options = {{"from", Commands::tr("Where it starts, in metres. Required."), "X,Z[,STOREY]"},
                        {"to", Commands::tr("Where it ends. Required."), "X,Z[,STOREY]"},
                        {"json", Commands::tr("Prints the length, the points and their heights as JSON.")}},
            .run = runRoute};
}

}  // namespace mazewright

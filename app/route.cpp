#include "core/analysis/route.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/console.h"
#include "core/base/number_text.h"

namespace mazewright {
namespace {

std::optional<Vec2> readPlaceAloud(const QCommandLineParser& call, const QString& option) {
    const QStringList parts = call.value(option).split(',');
    const std::optional<double> x = parseNumber(parts.value(0).trimmed().toStdString());
    const std::optional<double> z = parseNumber(parts.value(1).trimmed().toStdString());
    if (x && z && parts.size() == 2) return Vec2{*x, *z};
    refuse(call.isSet(option)
               ? Commands::tr("--%1 takes a place in metres, such as 3,4.5, not `%2`").arg(option, call.value(option))
               : Commands::tr("--%1 X,Z is missing").arg(option));
    return std::nullopt;
}

std::string routeJson(const Route& route) {
    nlohmann::ordered_json json{{"length", nullptr}, {"points", nlohmann::ordered_json::array()}};
    if (route.outcome == RouteOutcome::Found) json["length"] = route.length;
    for (const Vec2 point : route.points) json["points"].push_back({point.x, point.z});
    return json.dump();
}

QString whyNoRoute(RouteOutcome outcome) {
    if (outcome == RouteOutcome::NoWay)
        return Commands::tr("There is no route: the body finds no way between the two places.");
    return Commands::tr("There is no route: at %1 the body would be in a solid or over the rim.")
        .arg(outcome == RouteOutcome::StartBlocked ? "--from" : "--to");
}

ExitStatus runRoute(const QCommandLineParser& call) {
    const std::optional<Vec2> from = readPlaceAloud(call, "from");
    const std::optional<Vec2> to = readPlaceAloud(call, "to");
    if (!from || !to) return ExitStatus::Unusable;
    const std::optional<ReadLevel> read = openLevelAloud(call.positionalArguments().at(0));
    if (!read) return ExitStatus::Unusable;

    const Route route = findRoute(read->level, *from, *to, Budget());
    if (call.isSet("json")) {
        printLine(routeJson(route));
    } else if (route.outcome == RouteOutcome::Found) {
        printLine(fmt::format("{:.3f} m", route.length));
        for (const Vec2 point : route.points) printLine(fmt::format("{:.4f},{:.4f}", point.x, point.z));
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
            .options = {{"from", Commands::tr("Where it starts, in metres. Required."), "X,Z"},
                        {"to", Commands::tr("Where it ends. Required."), "X,Z"},
                        {"json", Commands::tr("Prints the length and the points as JSON.")}},
            .run = runRoute};
}

}  // namespace mazewright

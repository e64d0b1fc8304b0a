#include "core/exchange/export/plan_legend.h"

#include <QPainter>

#include "core/base/number_text.h"
#include "core/exchange/messages.h"
#include "core/level/references.h"
#include "core/rules/rules.h"

namespace mazewright {
namespace {

constexpr Vec2 kSwatchCentre{1, 1};  // Of a cell of the default size.

void addMarkEntries(const Maze& maze, std::vector<LegendEntry>& entries) {
    std::array<std::array<bool, 256>, 2> isUsed{};  // As a wall and as a block, by mark.
    for (int storey = 0; storey < maze.storeyCount(); ++storey) {
        forEachMark(maze, {{0, 0, storey}, {maze.columns(), maze.rows()}}, [&](Site site, Mark mark) {
            isUsed[site.layer == Layer::Block ? 1 : 0][static_cast<unsigned char>(mark)] = true;
        });
    }
    std::vector<Mark> marks{kPlain};
    for (const auto& style : maze.legend) marks.push_back(style.first);
    for (const Mark mark : marks) {
        for (const bool isBlock : {false, true}) {
            if (!isUsed[isBlock ? 1 : 0][static_cast<unsigned char>(mark)]) continue;
            Maze swatch;
            swatch.material = maze.material;
            swatch.legend = maze.legend;
            swatch.set({isBlock ? Layer::Block : Layer::WestEdge, 0, 0}, mark);
            const QString material = QString::fromStdString(maze.materialOf(mark));
            const QString height = QString::fromStdString(numberText(maze.heightOf(mark)));
            const std::array<QString, 4> openings{QString(), Files::tr(", with a doorway"),
                                                  Files::tr(", with a window"), Files::tr(", with an arch")};
            const QString& opening = openings.at(static_cast<std::size_t>(maze.styleOf(mark).opening));
            const QString solid = isBlock ? Files::tr("Block: %1, %2 m high") : Files::tr("Wall: %1, %2 m high");
            const double damage = isBlock ? maze.styleOf(mark).damage : 0;
            const QString harm = damage > 0 ? Files::tr(", damage %1/s").arg(damage) : QString();
            entries.push_back({(maze.heightOf(mark) == 0 ? Files::tr("Floor: %1").arg(material)
                                                         : solid.arg(material, height) + opening) +
                                   harm,
                               [](PlanPainter& plan) { plan.paintMaze(); }, swatch});
        }
    }
}

void addFloorEntries(const Maze& maze, std::vector<LegendEntry>& entries) {
    const auto add = [&](const QString& label, Mark example, auto matches) {
        bool isUsed = false;
        for (int storey = 0; storey < maze.storeyCount(); ++storey) {
            for (const auto& entry : maze.floorMarks(storey)) isUsed = isUsed || matches(risesOf(entry.first));
        }
        Maze swatch;
        swatch.set({Layer::Floor, 0, 0}, example);
        if (isUsed) entries.push_back({label, [](PlanPainter& plan) { plan.paintMaze(); }, swatch});
    };
    add(Files::tr("Raised floor, in metres"), '6', [](std::optional<int> rises) { return rises > 0; });
    add(Files::tr("Sunken floor, in metres"), 'F', [](std::optional<int> rises) { return rises && *rises < 0; });
    add(Files::tr("Hole"), kHole, [](std::optional<int> rises) { return !rises; });
}

/// Adds the example if the level has an entity that it stands for.
template <class Kind, class Matches>
void addEntityEntry(const Level& level, const QString& label, Kind example, Matches matches,
                    std::vector<LegendEntry>& entries) {
    example.at = kSwatchCentre;
    example.storey = 0;
    if (std::ranges::none_of(*level.list<Kind>(), matches)) return;
    entries.push_back({label, [example](PlanPainter& plan) { plan.paint(example); }});
}

LegendEntry lineEntry(const QString& label, QRgb color, Qt::PenStyle style) {
    return {label, [=](PlanPainter& plan) {
                plan.setPen(color, 1.2, style);
                plan.painter().drawLine(QPointF(0, kSwatchCentre.z), QPointF(2 * kSwatchCentre.x, kSwatchCentre.z));
            }};
}

const auto anyEntity = [](const Placed& /*entity*/) { return true; };

/// A kind with one look has one entry. The others have overloads.
template <class Kind>
void addEntries(const Level& level, Kind example, std::vector<LegendEntry>& entries) {
    if constexpr (std::is_same_v<Kind, Sprite>) example.radius = 0.7;
    addEntityEntry(level, Files::tr(Kind::kKind.title), example, anyEntity, entries);
}

void addEntries(const Level& level, Target target, std::vector<LegendEntry>& entries) {
    target.radius = 0.7;
    const auto add = [&](const QString& label) {
        const auto looksAlike = [&](const Target& each) {
            return each.isEnemy() ? target.isEnemy() && (each.chase > 0) == (target.chase > 0)
                                  : !target.isEnemy() && each.required == target.required;
        };
        addEntityEntry(level, label, target, looksAlike, entries);
    };
    add(Files::tr("Target"));
    target.required = false;
    add(Files::tr("Optional target"));
    target.required = true;
    target.radius = 0.6;
    target.attack.weapon = Weapon{}.base;
    add(Files::tr("Enemy that shoots"));
    target.chase = 1;
    add(Files::tr("Enemy that chases"));
    if (std::ranges::any_of(*level.targets, [](const Target& each) { return !each.patrol.path.empty(); }))
        entries.push_back(lineEntry(Files::tr("Patrol path"), ink::kTarget, Qt::DashLine));
}

void addEntries(const Level& level, Pickup example, std::vector<LegendEntry>& entries) {
    addEntityEntry(
        level, Files::tr("Pickup"), example, [](const Pickup& each) { return each.health == 0; }, entries);
    example.health = 1;
    addEntityEntry(
        level, Files::tr("Health"), example, [](const Pickup& each) { return each.health > 0; }, entries);
}

void addEntries(const Level& level, Trigger example, std::vector<LegendEntry>& entries) {
    const auto isPlain = [&](const Trigger& each) { return !isCheckpoint(level, each); };
    addEntityEntry(level, Files::tr("Trigger"), example, isPlain, entries);
    example.at = kSwatchCentre;
    if (isRace(level))
        entries.push_back(
            {Files::tr("Checkpoint, in order"), [example](PlanPainter& plan) { plan.paintCheckpoint(example, {}); }});
}

void addEntries(const Level& level, const Door& example, std::vector<LegendEntry>& entries) {
    addEntityEntry(level, Files::tr("Door"), example, anyEntity, entries);
    std::set<LinkSense> senses;
    forEachLink(level, [&](const Arrow& arrow) { senses.insert(arrow.sense); });
    if (senses.contains(LinkSense::Enables)) entries.push_back(lineEntry(Files::tr("Opens"), ink::kDoor, Qt::DotLine));
    if (senses.contains(LinkSense::Shuts))
        entries.push_back(lineEntry(Files::tr("Closes"), ink::kTarget, Qt::DashLine));
    if (senses.contains(LinkSense::LeadsTo))
        entries.push_back(lineEntry(Files::tr("Leads to"), ink::kTeleporter, Qt::DotLine));
    if (senses.contains(LinkSense::Summons))
        entries.push_back(lineEntry(Files::tr("Brings out"), ink::kTrigger, Qt::DotLine));
}

void addEntries(const Level& level, Ramp example, std::vector<LegendEntry>& entries) {
    example.size = {1.6, 1, 2};
    addEntityEntry(level, Files::tr("Ramp or stairs, pointing up"), example, anyEntity, entries);
}

void addEntries(const Level& level, Box example, std::vector<LegendEntry>& entries) {
    for (const bool isOverhead : {false, true}) {
        const auto matches = [&](const Box& box) { return (box.elevation >= level.player.height) == isOverhead; };
        const auto found = std::ranges::find_if(*level.boxes, matches);
        if (found == level.boxes->end()) continue;
        example = *found;
        example.size = {1.5, 1, 1.5};
        example.facing = 0;
        addEntityEntry(level, isOverhead ? Files::tr("Box overhead") : Files::tr("Box"), example, anyEntity, entries);
    }
}

}  // namespace

std::vector<LegendEntry> legendOf(const Level& level) {
    std::vector<LegendEntry> entries{
        {Files::tr("Start"), [](PlanPainter& plan) { plan.paintPlayer(kSwatchCentre, 0); }}};
    addEntries(level, Exit(), entries);  // Beside the start.
    forEachKind([&]<class Kind>() {
        if (!std::is_same_v<Kind, Exit>) addEntries(level, Kind(), entries);
    });
    addMarkEntries(level.maze, entries);
    addFloorEntries(level.maze, entries);
    return entries;
}

}  // namespace mazewright

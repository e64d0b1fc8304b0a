#include "editor/view/hud.h"

#include <QPainterPath>

#include "core/base/printable.h"
#include "core/edit/regions.h"
#include "core/sim/fittings.h"
#include "editor/plan/play_marks.h"
#include "editor/widgets/painting.h"

namespace mazewright {
namespace {

/// Keeps a painter off some cells and their walls, except the walls that they share with other floor.
void clipOut(QPainter& painter, const Maze& maze, const std::set<Cell>& cells, const Area& visible) {
    if (cells.empty()) return;
    QPainterPath shown;
    shown.setFillRule(Qt::WindingFill);
    forEachCell(clippedTo(maze, maze.cellsNear(visible, cells.begin()->storey)), [&](Cell cell) {
        if (!cells.contains(cell)) shown.addRect(toRect(areaOf(maze, {cell, cell}).grown(maze.cell / 8)));
    });
    painter.setClipPath(shown, Qt::IntersectClip);
}

HudFigure clockFigure(const Level& level, std::int64_t tick) {
    constexpr double kHurry = 10;  // Seconds.
    const double seconds = static_cast<double>(tick) / level.settings.physics.tickRate;
    if (!level.settings.timeLimit) return {Hud::tr("Time"), clockText(seconds)};
    const double left = std::max(*level.settings.timeLimit - seconds, 0.0);
    return {Hud::tr("Time left"), clockText(left), left < kHurry ? kHudAlarm : 0xffffffff};
}

void addRaceFigures(Hud::Figures& figures, const Level& level, const State& state) {
    const std::int64_t inLap = std::ssize(state.wiring->checkpoints);
    if (inLap == 0) return;
    const int laps = level.settings.race.laps;
    const std::int64_t due = std::min(state.race.passed, inLap * laps - 1);
    const QString count = QStringLiteral("%1 / %2");
    if (laps > 1) figures.push_back({Hud::tr("Lap"), count.arg(due / inLap + 1).arg(laps)});
    if (inLap > 1) figures.push_back({Hud::tr("Checkpoint"), count.arg(due % inLap + 1).arg(inLap), ink::kCheckpoint});
}

/// With its top left corner at `left`: along the top of the view if the card there leaves room, and else below that.
Panel besideOrBelow(const Panel& card, const QImage& image, double left) {
    const QSizeF taken = card.image.deviceIndependentSize();
    const bool collides = !card.image.isNull() && left < taken.width() + 2 * kHudMargin;
    return {image, {left, collides ? taken.height() + 1.5 * kHudMargin : kHudMargin}};
}

}  // namespace

std::vector<Panel> Hud::panels(const PlaySession& session, const Pose& pose, const HudStatus& status) {
    if (const std::uint64_t revision = session.recording().revision();
        std::exchange(usesFoundAt_, revision) != revision)
        uses_ = usesOf(session.level());
    // A narrow view gets as many of the hint's parts as fit.
    QString words = status.hint;
    const QFontMetricsF metrics(hudFont(12, QFont::Normal));
    while (words.contains(u'·') && metrics.horizontalAdvance(words) + 5 * kHudMargin > status.view.width())
        words = words.left(words.lastIndexOf(u'·')).trimmed();

    const HudMarks::Scene scene{session, pose, status.view, status.pixelRatio};
    const bool isOn = !status.endScreen;
    const Panel progress = place(progress_, progressOf(session, uses_, status.ending), {0, 0}, 19, status);
    const Panel gear = place(gear_, gearOf(session, uses_), {0, 1}, 15, status);
    const Panel bar = health(session, status, gear);
    Panel hint = place(hint_, words.isEmpty() ? Figures{} : Figures{{words, {}}}, {0.5, 0.86}, 24, status);
    if (!bar.image.isNull() && hint.corner.x() < bar.corner.x() + bar.image.deviceIndependentSize().width())
        hint.corner.ry() =
            std::min(hint.corner.y(), bar.corner.y() - hint.image.deviceIndependentSize().height() - kHudMargin / 2);
    const QImage pointer = isOn ? marks_.checkpointPointer(scene) : QImage();
    std::vector<Panel> panels{
        isOn ? marks_.floorDamage(scene) : Panel{},
        isOn && (uses_.shots || !session.state().shotsFired.empty()) ? marks_.crosshair(scene) : Panel{},
        progress,
        gear,
        bar,
        besideOrBelow(progress, pointer, (status.view.width() - pointer.deviceIndependentSize().width()) / 2),
        status.minimap ? minimap(session, status, progress) : Panel{},
        hint,
        place(prompt_, isOn ? promptOf(session, status.useKey) : Figures{}, {0.5, 0.66}, 17, status)};
    panels.push_back(isOn ? place(banner_, bannerOf(session, status), {0.5, 0.28}, 28, status) : endScreen(status));
    for (const HudMarks::Several& several : {marks_.damage(scene), marks_.warnings(scene)}) {
        for (const Panel& mark : several) panels.push_back(isOn ? mark : Panel{});
    }
    return panels;
}

Panel Hud::place(Card& card, const Figures& figures, QPointF corner, int valuePixels, const HudStatus& status) {
    if (figures.empty()) return {};
    const int widest = std::max(qRound((status.view.width() - 2 * kHudMargin) * status.pixelRatio), 1);
    const QImage& image = card.of({figures, widest}, status.pixelRatio, [&] {
        const QImage whole = cardImage(figures, valuePixels, status.pixelRatio);
        return whole.width() <= widest ? whole : whole.scaledToWidth(widest, Qt::SmoothTransformation);
    });
    const QSizeF room = status.view - image.deviceIndependentSize() - QSizeF(2, 2) * kHudMargin;
    return {image, {kHudMargin + room.width() * corner.x(), kHudMargin + room.height() * corner.y()}};
}

Panel Hud::health(const PlaySession& session, const HudStatus& status, const Panel& gear) {
    const std::optional<double> left = session.state().health;
    const std::optional<double> full = session.level().player.health;
    if (!uses_.health || !left || !full) return {};
    const auto shown = static_cast<qint64>(std::ceil(*left));  // It reads 0 only when it is.
    const double share = std::ceil(*left / *full * 100) / 100;
    const QImage& image = health_.of({shown, share}, status.pixelRatio,
                                     [&] { return healthImage(QString::number(shown), share, status.pixelRatio); });
    const double bottom = gear.image.isNull() ? status.view.height() - kHudMargin : gear.corner.y() - kHudMargin / 2;
    return {image, {kHudMargin, bottom - image.deviceIndependentSize().height()}};
}

Panel Hud::endScreen(const HudStatus& status) {
    if (!status.endScreen) return {};
    const EndScreen& screen = *status.endScreen;
    const QSizeF room = status.view - QSizeF(2, 2) * kHudMargin;
    const QImage& image = endScreen_.of({screen, room}, status.pixelRatio,
                                        [&] { return endScreenImage(screen, room, status.pixelRatio); });
    const QSizeF spare = status.view - image.deviceIndependentSize();
    return {image, {spare.width() / 2, spare.height() * 0.45}};
}

Hud::Figures Hud::progressOf(const PlaySession& session, const LevelUses& uses, const std::optional<Ending>& ending) {
    const State& state = session.state();
    Figures figures;
    if (uses.requiredTargets)
        figures.push_back(
            {tr("Targets left"), QString::number(state.targetsLeft), state.targetsLeft > 0 ? kHudAlarm : ink::kExit});
    addRaceFigures(figures, session.level(), state);
    if (uses.clock) figures.push_back(clockFigure(session.level(), ending ? ending->tick : state.tick));
    if (uses.score) figures.push_back({tr("Score"), QString::number(state.score)});
    if (ending && !state.isOver()) figures.push_back({tr("No way to win"), tr("Stuck"), ink::kTarget});
    const std::int64_t offAt = state.offAt.empty() ? 0 : std::ranges::max(state.offAt);
    if (offAt > state.tick)
        figures.push_back(
            {tr("Timer"),
             QString::number(static_cast<double>(offAt - state.tick) * session.level().settings.physics.tickSeconds(),
                             'f', 1),
             ink::kSwitch});
    return figures;
}

Hud::Figures Hud::gearOf(const PlaySession& session, const LevelUses& uses) {
    const State& state = session.state();
    const std::array rigs{tr("First person"), tr("Third person"), tr("Follow")};
    Figures figures;
    if (const Rig rig = session.camera().rig; rig != session.level().player.camera)
        figures.push_back({tr("Camera"), rigs.at(static_cast<std::size_t>(rig))});
    if (uses.shots) figures.push_back({tr("Weapon"), QString::fromStdString(state.weapon).left(24)});
    if (const auto ammo = ammoLeft(session.level(), state, state.weapon); ammo && uses.shots)
        figures.push_back({tr("Ammo"), QString::number(*ammo), *ammo > 0 ? ink::kShot : ink::kTarget});
    if (const Maze& maze = session.level().maze; maze.storeyCount() > 1)
        figures.push_back({tr("Storey"), QString::number(storeyAt(maze, state.body.feet))});
    if (session.level().player.mover != Mover::Walk)
        figures.push_back({tr("Speed, m/s"), QString::number(length(state.body.velocity), 'f', 1)});
    constexpr std::size_t kMostFigures = 10;
    for (const auto& [name, count] : state.keys) {
        if (figures.size() == kMostFigures) break;
        const QString shown = QString::fromStdString(printable(name)).left(12);
        figures.push_back({tr("Key"), count > 1 ? tr("%1 ×%2").arg(shown).arg(count) : shown, inkOfKey(name)});
    }
    return figures;
}

Hud::Figures Hud::promptOf(const PlaySession& session, const QString& cap) {
    const State& state = session.state();
    const std::optional<Thing> thing = usableFrom(session.world(), state);
    if (!thing || state.lostAt) return {};
    if (thing->part == partOf<Switch>()) {
        const Switch& control = (*session.level().switches)[thing->index];
        if (control.kind == SwitchKind::Lever) return {{tr("Pull the lever"), cap, ink::kSwitch}};
        if (state.facts[state.wiring->factOf<Switch>(thing->index)] && !control.isTimed()) return {};
        return {{tr("Press the button"), cap, ink::kSwitch}};
    }
    const Door& door = (*session.level().doors)[thing->index];
    if (isSecret(session.level(), state, thing->index)) return {};
    if (!door.key) return {{tr("Open the door"), cap, ink::kDoor}};
    const QString name = QString::fromStdString(printable(*door.key)).left(24);
    if (!hasKeyFor(state, thing->index))
        return {{tr("It needs the %1 key").arg(name), tr("Locked"), inkOfKey(*door.key)}};
    return {{(door.usesKey ? tr("Spend a %1 key") : tr("Unlock with the %1 key")).arg(name), cap, inkOfKey(*door.key)}};
}

Hud::Figures Hud::bannerOf(const PlaySession& session, const HudStatus& status) {
    const State& state = session.state();
    if (!status.notice.isEmpty()) return {{tr("Tick %1").arg(state.tick), status.notice}};
    const int laps = session.level().settings.race.laps;
    const std::int64_t done = std::ssize(state.race.lapEnds);
    const auto isLap = [](const PlaySession::PastEvent& past) { return past.event.type == EventType::Lap; };
    if (done == 0 || done >= laps || std::ranges::none_of(session.pastEvents(), isLap)) return {};
    return {{tr("Lap %1 took %2").arg(done).arg(clockText(lapTimes(session.level(), state).back(), 2)),
             done + 1 == laps ? tr("Last lap") : tr("Lap %1").arg(done + 1)}};
}

Panel Hud::minimap(const PlaySession& session, const HudStatus& status, const Panel& progress) {
    constexpr double kMostCells = 17;
    constexpr double kLeastCell = 7;  // Pixels. Smaller cells are painted without the glass showing through.
    constexpr double kPace = 0.03;    // Seconds of play between pictures. At rest, any redrawing may follow an edit.
    const double age = session.drawnSeconds() - minimapSeconds_;
    if (status.isRunning && age > 0 && age < kPace && !minimap_.image.isNull()) return minimap_;
    minimapSeconds_ = session.drawnSeconds();
    const Maze& maze = session.level().maze;
    const double side = std::round(std::clamp(std::min(status.view.width(), status.view.height()) * 0.24, 64.0, 180.0));
    const double span =
        maze.cell * std::min({kMostCells, side / kLeastCell, std::max(maze.columns(), maze.rows()) + 1.0});
    // It follows the player, but does not scroll past the maze.
    const Vec2 play = maze.area().size() / 2 - Vec2{1, 1} * (span - maze.cell) / 2;
    const Vec2 slack{std::max(play.x, 0.0), std::max(play.z, 0.0)};
    const Vec2 centre = Area{maze.area().centre() - slack, maze.area().centre() + slack}.nearest(session.drawnPlace());

    QImage image = blankPanel({side, side}, status.pixelRatio);
    QPainter painter(&image);
    fillRounded(painter, QRectF(0, 0, side, side), kHudRadius, QColor::fromRgba(kHudGlass));
    painter.setClipRect(QRectF(3, 3, side - 6, side - 6));
    painter.translate(side / 2, side / 2);
    painter.scale(side / span, side / span);
    painter.translate(-toPoint(centre));
    const PlanStyle style{Qt::transparent, Qt::transparent, Qt::transparent, PlanStyle::dark().wall};
    Level shown = session.level();
    if (status.keepsSecrets) {
        secrets_.follow(shown, session.state());
        shown.maze = secrets_.disguised();
        clipOut(painter, maze, secrets_.cells(), Area{centre, centre}.grown(span / 2));
    }
    PlanPainter plan(painter, shown, style, colors_, Area{centre, centre}.grown(span / 2), side / span,
                     storeyAt(maze, session.drawnFeet()));

    plan.paintMaze();
    paintPlayMarks(plan, session, status.keepsSecrets);
    painter.end();
    return minimap_ = besideOrBelow(progress, image, status.view.width() - side - kHudMargin);
}

}  // namespace mazewright

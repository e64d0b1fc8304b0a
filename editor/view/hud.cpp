#include "editor/view/hud.h"

#include <QGuiApplication>
#include <QPainterPath>

#include "core/base/printable.h"
#include "core/edit/regions.h"
#include "core/sim/fittings.h"
#include "editor/plan/play_marks.h"
#include "editor/widgets/keyboard.h"
#include "editor/widgets/painting.h"

namespace mazewright {
namespace {

constexpr double kViewMargin = 12;
constexpr double kCornerRadius = 9;
constexpr QRgb kGlass = 0xc010131a;

QFont hudFont(int pixels, QFont::Weight weight) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

/// Figures side by side, each a value over its caption.
QImage cardImage(const std::vector<Hud::Figure>& figures, int valuePixels, double pixelRatio) {
    constexpr double kGap = 16;
    constexpr double kPadding = 7;
    const QFont captionFont = hudFont(std::max(11, valuePixels / 2), QFont::Normal);
    const QFont valueFont = hudFont(valuePixels, QFont::Bold);
    const QFontMetricsF captions(captionFont);
    const QFontMetricsF values(valueFont);
    const double valueHeight = figures.front().value.isEmpty() ? 0 : values.height();
    const auto widthOf = [&](const Hud::Figure& figure) {
        return std::ceil(std::max(captions.horizontalAdvance(figure.caption), values.horizontalAdvance(figure.value)));
    };
    QSizeF size(kGap, valueHeight + captions.height() + 2 * kPadding);
    for (const Hud::Figure& figure : figures) size.rwidth() += widthOf(figure) + kGap;

    QImage image = blankPanel(size, pixelRatio);
    QPainter painter(&image);
    fillRounded(painter, QRectF({}, size), kCornerRadius, QColor::fromRgba(kGlass));
    double left = kGap;
    for (const Hud::Figure& figure : figures) {
        painter.setFont(valueFont);
        painter.setPen(QColor(figure.ink));
        painter.drawText(QRectF(left, kPadding, widthOf(figure), valueHeight), Qt::AlignCenter | Qt::TextDontClip,
                         figure.value);
        painter.setFont(captionFont);
        painter.setPen(QColor(0xc3cad8));
        painter.drawText(QRectF(left, kPadding + valueHeight, widthOf(figure), captions.height()),
                         Qt::AlignCenter | Qt::TextDontClip, figure.caption);
        left += widthOf(figure) + kGap;
    }
    return image;
}

QImage crosshairImage(double pixelRatio) {
    QImage image = blankPanel({28, 28}, pixelRatio);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(14, 14);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 4, Qt::SolidLine, Qt::RoundCap),
                            QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap)}) {
        painter.setPen(pen);
        painter.drawPoint(QPointF());
        for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            painter.drawLine(arm * 6, arm * 11);
    }
    return image;
}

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

/// The clock stops at the win or the loss.
QString clockOf(const PlaySession& session) {
    const std::int64_t tenths = session.state().wonAt.value_or(session.state().lostAt.value_or(session.state().tick)) *
                                10 / session.level().settings.physics.tickRate;
    return QStringLiteral("%1:%2.%3").arg(tenths / 600).arg(tenths / 10 % 60, 2, 10, QChar('0')).arg(tenths % 10);
}

}  // namespace

std::vector<Panel> Hud::panels(const PlaySession& session, const Pose& pose, const HudStatus& status) {
    // A narrow view gets as many of the hint's parts as fit.
    QString words = status.hint;
    const QFontMetricsF metrics(hudFont(12, QFont::Normal));
    while (words.contains(u'·') && metrics.horizontalAdvance(words) + 5 * kViewMargin > status.view.width())
        words = words.left(words.lastIndexOf(u'·')).trimmed();
    const auto hint = words.isEmpty() ? std::vector<Figure>{} : std::vector<Figure>{{words, {}}};
    return {crosshair(session, pose, status),
            place(progress_, progressOf(session, status), {0, 0}, 19, status),
            place(gear_, gearOf(session), {0, 1}, 15, status),
            place(banner_, bannerOf(session, status), {0.5, 0.28}, 28, status),
            place(hint_, hint, {0.5, 0.86}, 24, status),
            status.minimap ? minimap(session, status) : Panel{},
            place(prompt_, promptOf(session), {0.5, 0.66}, 17, status)};
}

Panel Hud::place(Card& card, std::vector<Figure> figures, QPointF corner, int valuePixels, const HudStatus& status) {
    if (figures.empty()) return {};
    if (figures != card.figures || card.image.devicePixelRatio() != status.pixelRatio) {
        card.image = cardImage(figures, valuePixels, status.pixelRatio);
        card.figures = std::move(figures);
    }
    const QSizeF room = status.view - card.image.deviceIndependentSize() - QSizeF(2, 2) * kViewMargin;
    return {card.image, {kViewMargin + room.width() * corner.x(), kViewMargin + room.height() * corner.y()}};
}

std::vector<Hud::Figure> Hud::progressOf(const PlaySession& session, const HudStatus& status) {
    const State& state = session.state();
    std::vector<Figure> figures{
        {tr("Targets left"), QString::number(state.targetsLeft), state.targetsLeft > 0 ? 0xffff8078 : ink::kExit},
        {tr("Time"), clockOf(session)},
        {tr("Score"), QString::number(state.score)}};
    if (status.isStuck && !state.lostAt) figures.push_back({tr("No way to win"), tr("Stuck"), ink::kTarget});
    const std::int64_t offAt = state.offAt.empty() ? 0 : std::ranges::max(state.offAt);
    if (offAt > state.tick)
        figures.push_back(
            {tr("Timer"),
             QString::number(static_cast<double>(offAt - state.tick) * session.level().settings.physics.tickSeconds(),
                             'f', 1),
             ink::kSwitch});
    return figures;
}

std::vector<Hud::Figure> Hud::gearOf(const PlaySession& session) {
    const State& state = session.state();
    const std::array rigs{tr("First person"), tr("Third person"), tr("Follow")};
    std::vector<Figure> figures{{tr("Camera"), rigs.at(static_cast<std::size_t>(session.camera().rig))},
                                {tr("Weapon"), QString::fromStdString(state.weapon).left(24)}};
    if (const auto ammo = ammoLeft(session.level(), state, state.weapon))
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

std::vector<Hud::Figure> Hud::promptOf(const PlaySession& session) {
    const State& state = session.state();
    const std::optional<Thing> thing = usableFrom(session.world(), state);
    if (!thing || state.wonAt || state.lostAt) return {};
    static const QString cap = keyCapsAt("F").isEmpty() ? "F" : keyCapsAt("F");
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

std::vector<Hud::Figure> Hud::bannerOf(const PlaySession& session, const HudStatus& status) {
    if (session.state().wonAt)
        return {{tr("Time %1  ·  Score %2").arg(clockOf(session)).arg(session.state().score), tr("Level won!"),
                 ink::kExit}};
    if (session.state().lostAt) return {{tr("You fell out of the level"), tr("Level lost"), ink::kTarget}};
    if (!status.notice.isEmpty()) return {{tr("Tick %1").arg(session.state().tick), status.notice}};
    return {};
}

Panel Hud::crosshair(const PlaySession& session, const Pose& pose, const HudStatus& status) {
    if (crosshair_.isNull() || crosshair_.devicePixelRatio() != status.pixelRatio)
        crosshair_ = crosshairImage(status.pixelRatio);
    std::optional<QPointF> centre = QRectF({}, status.view).center();
    if (session.camera().rig == Rig::Follow) {
        constexpr double kSeconds = 3;
        centre =
            projected(pose, status.view,
                      forecastShot(session.world(), session.state(), session.shotDirection(), kSeconds).firstContact);
    }
    if (!centre || !QRectF({}, status.view).contains(*centre)) return {};
    return {crosshair_, *centre - QRectF({}, crosshair_.deviceIndependentSize()).center()};
}

Panel Hud::minimap(const PlaySession& session, const HudStatus& status) {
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
    fillRounded(painter, QRectF(0, 0, side, side), kCornerRadius, QColor::fromRgba(kGlass));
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
    const double left = status.view.width() - side - kViewMargin;
    const QSizeF card = progress_.image.deviceIndependentSize();
    return minimap_ = {image,
                       {left, left < card.width() + 2 * kViewMargin ? card.height() + 1.5 * kViewMargin : kViewMargin}};
}

}  // namespace mazewright

#pragma once

#include <functional>
#include <map>

#include <QImage>

#include "core/exchange/plan/plan_style.h"
#include "core/level/outline.h"
#include "core/level/references.h"

class QPainter;

namespace mazewright {

/// Remembers the colours of materials, some of which take reading an image. Make a new one when the settings change.
class MaterialColors {
public:
    const QColor& of(const Settings& settings, const std::string& material);

private:
    std::map<std::string, QColor> known_;
};

/// The maze from above, one sample a pixel, with `colorOf` each mark, and bare floors by their heights if
/// `floorColorOf` is given. It costs the same for any size of maze.
QImage mazePicture(const Maze& maze, const Area& area, QSize pixels, const std::array<QRgb, 128>& colorOf,
                   int storey = 0, const std::array<QRgb, 128>* floorColorOf = nullptr);

/// Draws one storey from above, with a painter whose units are metres and whose scale is `pixelsPerMetre`.
class PlanPainter {
public:
    PlanPainter(QPainter& painter, const Level& level, const PlanStyle& style, MaterialColors& colors,
                const Area& visible, double pixelsPerMetre, int storey = 0);

    /// The floors with their heights, the grid, walls and blocks, and the walls of the storey below as a ghost.
    void paintMaze();
    /// All entities and the start, as they stand before play.
    void paintEntities(bool withLinks = true);
    void paint(const Arrow& arrow, double width = 1.5);
    /// The entities in view of every kind but these.
    void paintEntitiesBut(std::initializer_list<Part> leftOut);

    void paint(const Entity& entity);
    void paint(const Target& target, Vec2 at);
    void paintCheckpoint(const Trigger& trigger, const QString& label);
    void paintPlayer(Vec2 at, double facing);
    void paintDisc(Vec2 at, double radius, const QColor& color);
    /// A line of any length with the painter's own pen. Only what is in view costs time.
    void paintPath(const std::vector<Vec2>& points);
    /// The same through the storeys. The parts on other storeys are faint.
    void paintPath(const std::vector<Vec3>& points);
    /// Runs `paint` for something on a storey: fully on this one, as a ghost on the one below, and else not at all.
    void paintOn(int storey, const std::function<void()>& paint);
    /// Runs `paint` with a share of the painter's opacity.
    void paintFaded(double opacity, const std::function<void()>& paint);
    /// A shape with the painter's own pen and brush, `margin` pixels larger all round.
    void paintShape(const Solid& solid, double margin = 0);
    /// The pen for a line so many pixels wide.
    void setPen(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine);
    /// A length in pixels, as metres.
    double pixels(double count) const { return count / scale_; }

    int storey() const { return storey_; }
    bool isOnStorey(Vec3 point) const { return storeyAt(level_.maze, point) == storey_; }
    QPainter& painter() const { return painter_; }
    const PlanStyle& style() const { return style_; }
    bool isInView(const Area& area) const { return area.overlaps(visible_.grown(pixels(8))); }

private:
    QColor colorOf(Mark mark);
    QColor standingOut(const QColor& color);
    QColor floorColorOf(Mark mark) const;
    void paintFloors(const CellRange& cells);
    void paintDrops(const CellRange& cells);
    void paintHeights(const CellRange& cells);
    /// Runs `paint(toView)` with the painter in pixels, and a font for numbers in cells.
    void paintNumbers(const QColor& color, const std::function<void(const QTransform&)>& paint);
    void paintGrid(const CellRange& cells);
    void paintSites(const CellRange& cells);
    // In plan_danger.cpp.
    void paintHarmfulFloors(const CellRange& cells);
    void paintEnemy(const Target& target, Vec2 at, double radius, const QColor& color);
    // In plan_rooms.cpp.
    void paintCeilings(const CellRange& cells);
    void paintFacesAndOpening(Site site);
    void paintFromAfar(const Area& area);
    void paintRing(Vec2 at, double radius, const QColor& color, Qt::PenStyle style = Qt::SolidLine);
    void paintLayer(PlanLayer layer, std::initializer_list<Part> leftOut = {});
    void paintPatrol(const Target& target);
    void paintPointer(Vec2 at, double radius, double facing, const QColor& color);
    // In plan_entities.cpp.
    void paintKind(const Target& target);
    void paintKind(const Exit& exit);
    void paintKind(const Door& door);
    void paintKind(const Box& box);
    void paintKind(const Ramp& ramp);
    void paintKind(const Sprite& sprite);
    // In plan_fittings.cpp.
    void paintKind(const Key& key);
    void paintKind(const Pickup& pickup);
    void paintKind(const Switch& control);
    void paintKind(const Trigger& trigger);
    void paintKind(const Teleporter& teleporter);
    void paintKind(const Light& light);
    // In plan_props.cpp.
    void paintKind(const Prop& prop);
    // In plan_groups.cpp.
    void paintKind(const Object& object);
    void paintKind(const Group& group);

    QPainter& painter_;
    const Level& level_;
    PlanStyle style_;
    MaterialColors& colors_;
    Area visible_;
    double scale_;
    int storey_;
};

}  // namespace mazewright

#include "core/edit/entities.h"
#include "core/edit/regions.h"
#include "core/edit/sites.h"
#include "editor/tools/tool.h"

namespace mazewright {
namespace {

/// Works on every site that a drag passes over, however fast.
class TouchTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        last_ = pointer.at;
        before_ = maze();
        drag(pointer);
    }

    Overlay drag(const Pointer& pointer) override {
        const Area near = maze().area().grown(maze().cell);
        const Vec2 from = near.nearest(std::exchange(last_, pointer.at));
        const Vec2 to = near.nearest(pointer.at);
        const int samples = 1 + static_cast<int>(distance(from, to) / maze().cell * 8);
        std::vector<Site> sites;
        for (int sample = 0; sample <= samples; ++sample) {
            const Site site = siteMet(mix(from, to, 1.0 * sample / samples), to - from, pointer.reach());
            if (maze().contains(site) && (sites.empty() || sites.back() != site)) sites.push_back(site);
        }
        touch(sites, from, pointer);
        return {};
    }

protected:
    virtual void touch(const std::vector<Site>& sites, Vec2 from, const Pointer& pointer) = 0;

    Site siteUnder(const Pointer& pointer) const { return siteAt(maze(), pointer.at, pointer.reach()); }

    Overlay marking(const Pointer& pointer, bool erasing) const {
        if (!maze().contains(siteUnder(pointer))) return {};
        return {{solidOf(maze(), siteUnder(pointer))}, erasing};
    }

private:
    /// A stroke along a wall spares the walls that branch off it.
    Site siteMet(Vec2 place, Vec2 way, double reach) const {
        const Site site = siteAt(before_, place, reach);
        const Layer along = std::abs(way.x) >= std::abs(way.z) ? Layer::NorthEdge : Layer::WestEdge;
        if (site.layer == Layer::Block || site.layer == along || way == Vec2{}) return site;
        const Site behind = siteAt(before_, place - normalized(way) * (before_.cell / 3), reach);
        return behind.layer == along ? behind : site;
    }

    Maze before_;  ///< At the press, so that one click takes one wall.
    Vec2 last_;
};

/// A stroke takes what it began on: things, patches of floor, or else walls and blocks.
class EraserTool : public TouchTool {
public:
    using TouchTool::TouchTool;

    Overlay hover(const Pointer& pointer) const override {
        return isOverEntity(pointer) ? Overlay{outlinesOf(level(), {*pointer.over}), true} : marking(pointer, true);
    }

    void press(const Pointer& pointer) override {
        erasedAt_.reset();
        takesSites_ = !isOverEntity(pointer);
        takesFloor_ = isPatchOfFloor(siteUnder(pointer));
        TouchTool::press(pointer);
    }

    QString release(const Pointer& /*pointer*/) override { return tr("Erase"); }

private:
    static bool isOverEntity(const Pointer& pointer) { return pointer.over && isEntity(pointer.over->part); }
    bool isPatchOfFloor(Site site) const { return maze().at(site) != kOpen && !maze().isSolid(site); }

    void touch(const std::vector<Site>& sites, Vec2 from, const Pointer& pointer) override {
        std::vector<Site> taken = takesSites_ ? sites : std::vector<Site>{};
        std::erase_if(taken, [&](Site site) { return !takesFloor_ && isPatchOfFloor(site); });
        document().preview(paintSites(maze(), taken, kOpen));
        if (takesSites_) return;

        constexpr double kMostSamples = 256;
        // A click takes only the first of several that are stacked.
        if (pointer.at == std::exchange(erasedAt_, pointer.at)) return;
        std::vector<Subject> met;
        if (isOverEntity(pointer)) met.push_back(*pointer.over);
        const int samples = static_cast<int>(std::min(distance(from, pointer.at) / pointer.reach(), kMostSamples));
        for (int sample = 1; sample < samples; ++sample) {
            const auto subject =
                subjectUnder(document(), mix(from, pointer.at, 1.0 * sample / samples), pointer.reach());
            if (subject) met.push_back(*subject);
        }
        document().preview(removeEntities(level(), met));
    }

    bool takesSites_ = true;
    bool takesFloor_ = false;
    std::optional<Vec2> erasedAt_;
};

/// A stroke that begins on a wall or block paints those, and keeps their heights. Any other paints the floor.
class PaintTool : public TouchTool {
public:
    using TouchTool::TouchTool;

    Overlay hover(const Pointer& pointer) const override { return marking(pointer, pointer.alternate); }

    void press(const Pointer& pointer) override {
        paintsSolids_ = maze().isSolid(siteUnder(pointer));
        style_ = pointer.alternate ? Style{} : bench().wallStyle();
        TouchTool::press(pointer);
    }

    QString release(const Pointer& /*pointer*/) override {
        return paintsSolids_ ? tr("Paint Walls") : tr("Paint Floor");
    }

private:
    Mark markAt(Site site) {
        if (!paintsSolids_) return style_.material ? bench().markFor({style_.material, 0.0}) : kOpen;
        Style style = style_;
        const auto old = maze().legend.find(maze().at(site));
        if (style.material && !style.height && old != maze().legend.end()) style.height = old->second.height;
        return bench().markFor(style);
    }

    void touch(const std::vector<Site>& sites, Vec2 /*from*/, const Pointer& /*pointer*/) override {
        for (const Site site : sites) {
            if (maze().isSolid(site) != paintsSolids_) continue;
            const Mark mark = markAt(site);
            document().preview(paintSites(maze(), {site}, mark));
        }
    }

    bool paintsSolids_ = false;
    Style style_;
};

class EyedropperTool : public TouchTool {
public:
    using TouchTool::TouchTool;

    Overlay hover(const Pointer& pointer) const override {
        return hasOwnLook(pointer) ? Overlay{outlinesOf(level(), {*pointer.over})} : marking(pointer, false);
    }

    QString release(const Pointer& pointer) override {
        Brush& brush = bench().brush;
        if (const auto found = hasOwnLook(pointer) ? findEntity(level(), *pointer.over) : std::nullopt) {
            if (const auto* box = std::get_if<Box>(&found->entity)) brush.style = {box->material, {}};
            if (const auto* sprite = std::get_if<Sprite>(&found->entity)) brush.sheet = sprite->sheet;
            return {};
        }
        const Mark mark = maze().at(siteUnder(pointer));
        brush.style = maze().legend.contains(mark) ? maze().legend.at(mark) : Style{};
        if (mark == kOpen) brush.style = {level().settings.environment.floor, 0.0};
        return {};
    }

private:
    static bool hasOwnLook(const Pointer& pointer) {
        return pointer.over && (pointer.over->part == Part::Box || pointer.over->part == Part::Sprite);
    }

    void touch(const std::vector<Site>& /*sites*/, Vec2 /*from*/, const Pointer& /*pointer*/) override {}
};

class FillTool : public Tool {
public:
    using Tool::Tool;

    Overlay hover(const Pointer& pointer) const override {
        constexpr int kMostPreviewed = 128 * 128;  // Cells; a larger maze would make the pointer lag.
        if (!maze().area().contains(pointer.at)) return {};
        const Cell cell = bench().nearestCell(pointer);
        std::vector<Site> sites{{Layer::Block, cell.column, cell.row}};
        if (maze().columns() * maze().rows() <= kMostPreviewed) sites = flooded(cell);
        std::sort(sites.begin(), sites.end(),
                  [](Site a, Site b) { return std::tie(a.row, a.column) < std::tie(b.row, b.column); });
        Overlay overlay{{}, pointer.alternate};
        if (!pointer.alternate) overlay.caption = styleAt(cell).height == 0.0 ? tr("Floor") : tr("Blocks");
        for (std::size_t first = 0, last = 0; first < sites.size(); first = ++last) {
            while (last + 1 < sites.size() &&
                   sites[last + 1] == Site{Layer::Block, sites[last].column + 1, sites[last].row})
                ++last;
            overlay.shapes.push_back(outlineOf(
                maze(), CellRange{{sites[first].column, sites[first].row}, {sites[last].column, sites[last].row}}));
        }
        return overlay;
    }

    void press(const Pointer& pointer) override {
        if (!maze().area().contains(pointer.at)) return;
        const Cell cell = bench().nearestCell(pointer);
        const Mark mark = pointer.alternate ? kOpen : bench().markFor(styleAt(cell));
        document().preview(paintSites(maze(), flooded(cell), mark));
    }

    Overlay drag(const Pointer& /*pointer*/) override { return {}; }
    QString release(const Pointer& /*pointer*/) override { return tr("Flood Fill"); }

private:
    /// A bare material paints what is there, so on the floor it makes floor.
    Style styleAt(Cell cell) const {
        Style style = bench().brush.style;
        if (style.material && !style.height && !maze().isSolid({Layer::Block, cell.column, cell.row}))
            style.height = 0.0;
        return style;
    }

    /// Doors hold a flood back like walls.
    std::vector<Site> flooded(Cell from) const {
        Maze shut = maze();
        for (const Door& door : *level().doors) {
            const Solid slab = solidOf(shut, door);
            const double reach = std::min(slab.halfSize.x - shut.cell / 4, length(shut.area().size()));
            for (int step = 0; step == 0 || step * shut.cell / 2 <= reach; ++step) {
                for (const double side : {-0.5, 0.5}) {
                    const Vec2 place = door.at + rightOf(slab.forward) * (side * step * shut.cell);
                    const Site edge = nearestEdge(shut, place);
                    if (distance(solidOf(shut, edge).centre, place) < shut.cell * 0.3) shut.set(edge, kPlain);
                }
            }
        }
        return floodedBlocks(shut, from);
    }
};

}  // namespace

std::unique_ptr<Tool> makeEraserTool(Workbench& bench) { return std::make_unique<EraserTool>(bench); }
std::unique_ptr<Tool> makePaintTool(Workbench& bench) { return std::make_unique<PaintTool>(bench); }
std::unique_ptr<Tool> makeEyedropperTool(Workbench& bench) { return std::make_unique<EyedropperTool>(bench); }
std::unique_ptr<Tool> makeFillTool(Workbench& bench) { return std::make_unique<FillTool>(bench); }

}  // namespace mazewright

#include "core/edit/danger.h"
#include "core/edit/entities.h"
#include "core/edit/sites.h"
#include "core/level/ceiling.h"
#include "core/level/cells.h"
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
        const Area nearby = maze().area().grown(maze().cell);
        const Vec2 from = nearby.nearest(std::exchange(last_, pointer.at));
        const Vec2 to = nearby.nearest(pointer.at);
        const int samples = 1 + static_cast<int>(distance(from, to) / maze().cell * 8);
        std::vector<Site> sites;
        for (int sample = 0; sample <= samples; ++sample) {
            const Site site = siteMet(mix(from, to, 1.0 * sample / samples), to - from, pointer.tolerance());
            if (maze().contains(site) && (sites.empty() || sites.back() != site)) sites.push_back(site);
        }
        touch(sites);
        return {};
    }

protected:
    virtual void touch(const std::vector<Site>& sites) = 0;

    Site siteUnder(const Pointer& pointer) const { return siteAt(maze(), pointer.at, pointer.tolerance(), storey()); }

    Overlay marking(const Pointer& pointer, bool erasing) const {
        if (!maze().contains(siteUnder(pointer))) return {};
        return {{solidOf(maze(), siteUnder(pointer))}, erasing};
    }

private:
    /// A stroke along a wall spares the walls that branch off it.
    Site siteMet(Vec2 place, Vec2 way, double tolerance) const {
        const Site site = siteAt(before_, place, tolerance, storey());
        const Layer along = std::abs(way.x) >= std::abs(way.z) ? Layer::NorthEdge : Layer::WestEdge;
        if (site.layer == Layer::Block || site.layer == along || way == Vec2{}) return site;
        const Site behind = siteAt(before_, place - normalized(way) * (before_.cell / 3), tolerance, storey());
        return behind.layer == along ? behind : site;
    }

    Maze before_;  ///< At the press, so that one click takes one wall.
    Vec2 last_;
};

/// A stroke that begins on a thing takes things. Any other takes walls and blocks, and floors if it began on one.
class EraserTool : public TouchTool {
public:
    using TouchTool::TouchTool;

    Overlay hover(const Pointer& pointer) const override {
        const Overlay thing = delete_->hover(pointer);
        return thing.shapes.empty() ? marking(pointer, true) : thing;
    }

    void press(const Pointer& pointer) override {
        takesThings_ = !delete_->hover(pointer).shapes.empty();
        takesFloor_ = isPatchOfFloor(siteUnder(pointer));
        takesThings_ ? delete_->press(pointer) : TouchTool::press(pointer);
    }

    Overlay drag(const Pointer& pointer) override {
        return takesThings_ ? delete_->drag(pointer) : TouchTool::drag(pointer);
    }

    QString release(const Pointer& /*pointer*/) override { return tr("Erase"); }

private:
    bool isPatchOfFloor(Site site) const { return maze().at(site) != kOpen && !maze().isSolid(site); }

    void touch(const std::vector<Site>& sites) override {
        document().preview(takesFloor_ ? paintSites(maze(), sites, kOpen) : eraseSolids(maze(), sites));
    }

    std::unique_ptr<Tool> delete_ = makeDeleteTool(bench(), {kEntityParts.begin(), kEntityParts.end()});
    bool takesThings_ = false;
    bool takesFloor_ = false;
};

/// A stroke paints what it began on: boxes and ramps, ceilings, the floor, or walls and blocks, which keep their
/// heights and openings. It may paint only the faces that look the way of the first.
class PaintTool : public TouchTool {
public:
    using TouchTool::TouchTool;

    bool usesMaterial() const override { return true; }

    Overlay hover(const Pointer& pointer) const override {
        const std::optional<Subject> box = builtUnder(pointer);
        if (box) return {outlinesOf(level(), {*box}), pointer.alternate};
        if (const auto cell = ceilingUnder(pointer)) return {{solidOf(maze(), ceilingOf(*cell))}, pointer.alternate};
        Overlay overlay = marking(pointer, pointer.alternate);
        if (!bench().paintsOneSide || !maze().isSolid(siteUnder(pointer))) return overlay;
        Solid& face = overlay.shapes.front();
        const Vec2 outward = directionOf(90.0 * static_cast<double>(faceAt(maze(), siteUnder(pointer), pointer.at)));
        double& depth = outward.x == 0 ? face.halfSize.z : face.halfSize.x;
        face.centre = face.centre + outward * std::exchange(depth, maze().wallThickness / 4);
        return overlay;
    }

    void press(const Pointer& pointer) override {
        paintsBoxes_ = builtUnder(pointer).has_value();
        paintsCeilings_ = !paintsBoxes_ && ceilingUnder(pointer);
        paintsSolids_ = maze().isSolid(siteUnder(pointer));
        side_ = faceAt(maze(), siteUnder(pointer), pointer.at);
        style_ = pointer.alternate ? Style{} : bench().wallStyle();
        damage_ = bench().brush.style.damage;
        TouchTool::press(pointer);
    }

    Overlay drag(const Pointer& pointer) override {
        if (paintsCeilings_) {
            Restyler restyler(maze());
            if (const auto cell = ceilingUnder(pointer)) restyler.layCeiling(*cell, style_.material, 0);
            bench().restyle(restyler);
            return {};
        }
        if (!paintsBoxes_) return TouchTool::drag(pointer);
        if (const std::optional<Subject> box = builtUnder(pointer)) {
            document().preview(changeEntities(level(), {*box}, [&](Entity& painted) {
                const Record record = recordOf(painted);
                record.set(*findField(record.fields(), "material"), style_.material.value_or(maze().material));
            }));
        }
        return {};
    }

    QString release(const Pointer& /*pointer*/) override {
        if (paintsBoxes_) return tr("Paint Boxes");
        if (paintsCeilings_) return tr("Paint Ceiling");
        return paintsSolids_ ? tr("Paint Walls") : tr("Paint Floor");
    }

private:
    static std::optional<Subject> builtUnder(const Pointer& pointer) {
        return pointer.only({partOf<Box>(), partOf<Ramp>()}).front();
    }

    /// Only the 3D view can point at one, from below.
    std::optional<Cell> ceilingUnder(const Pointer& pointer) const {
        const Cell cell = maze().cellAt(pointer.at, storey());
        const std::optional<double> height = ceilingHeight(maze(), cell);
        const bool isAtIt = pointer.ray.y > 0 && height && std::abs(pointer.height - *height) < maze().cell / 500;
        return isAtIt ? std::optional(cell) : std::nullopt;
    }

    void paintSolid(Restyler& restyler, Site site) const {
        if (!bench().paintsOneSide) {
            restyler.change(site, [&](Style& style) {
                if (style_.height || !style_.material) style.height = style_.height;
                style.material = style_.material;
                style.faces = {};
            });
        } else if (site.layer == Layer::Block || (site.layer == Layer::NorthEdge) == (side_ % 2 == 0)) {
            restyler.paintFace(site, side_, style_.material);
        }
    }

    void touch(const std::vector<Site>& touched) override {
        std::vector<Site> sites = touched;
        std::erase_if(sites, [&](Site site) { return maze().isSolid(site) != paintsSolids_; });
        if (sites.empty()) return;
        if (!paintsSolids_) {
            const Mark mark = style_.material
                                  ? bench().markFor({.material = style_.material, .height = 0, .damage = damage_})
                                  : kOpen;
            return document().preview(paintSites(maze(), sites, mark));
        }
        Restyler restyler(maze());
        for (const Site site : sites) paintSolid(restyler, site);
        bench().restyle(restyler);
    }

    bool paintsBoxes_ = false;
    bool paintsCeilings_ = false;
    bool paintsSolids_ = false;
    std::size_t side_ = 0;
    Style style_;
    double damage_ = 0;
};

/// Lays harmful floor: the palette's style if that is harmful, or else the level's first.
class HazardTool : public TouchTool {
public:
    using TouchTool::TouchTool;

    Overlay hover(const Pointer& pointer) const override {
        const Site site = blockOf(maze().cellAt(pointer.at, storey()));
        if (!maze().area().contains(pointer.at) || !takes(site, pointer.alternate)) return {};
        return {floorShapesOf(maze(), {cellOf(site)}), pointer.alternate,
                pointer.alternate ? QString() : tr("%1 health a second").arg(style().damage)};
    }

    void press(const Pointer& pointer) override {
        clears_ = pointer.alternate;
        TouchTool::press(pointer);
    }

    QString release(const Pointer& /*pointer*/) override {
        return clears_ ? tr("Remove Harmful Floor") : tr("Lay Harmful Floor");
    }

private:
    Style style() const {
        const Style& chosen = bench().brush.style;
        return chosen.damage > 0 && chosen.height == 0.0 ? chosen : harmfulFloorOf(maze());
    }

    bool takes(Site site, bool clears) const {
        return site.layer == Layer::Block && !maze().isSolid(site) &&
               (clears ? maze().styleOf(maze().at(site)).damage > 0 : floorHeight(maze(), cellOf(site)).has_value());
    }

    void touch(const std::vector<Site>& touched) override {
        std::vector<Site> sites = touched;
        std::erase_if(sites, [&](Site site) { return !takes(site, clears_); });
        if (sites.empty()) return;
        const Mark mark = clears_ ? kOpen : bench().markFor(style());
        if (bench().refusal.isEmpty()) document().preview(paintSites(maze(), sites, mark));
    }

    bool clears_ = false;
};

class EyedropperTool : public TouchTool {
public:
    using TouchTool::TouchTool;

    bool takesLooks() const override { return true; }

    Overlay hover(const Pointer& pointer) const override {
        const std::optional<Subject> thing = pointer.only({partOf<Box>(), partOf<Sprite>()}).front();
        return thing ? Overlay{outlinesOf(level(), {*thing})} : marking(pointer, false);
    }

    QString release(const Pointer& /*pointer*/) override { return {}; }

private:
    void touch(const std::vector<Site>& /*sites*/) override {}
};

}  // namespace

std::unique_ptr<Tool> makeEraserTool(Workbench& bench) { return std::make_unique<EraserTool>(bench); }
std::unique_ptr<Tool> makePaintTool(Workbench& bench) { return std::make_unique<PaintTool>(bench); }
std::unique_ptr<Tool> makeHazardTool(Workbench& bench) { return std::make_unique<HazardTool>(bench); }
std::unique_ptr<Tool> makeEyedropperTool(Workbench& bench) { return std::make_unique<EyedropperTool>(bench); }

}  // namespace mazewright

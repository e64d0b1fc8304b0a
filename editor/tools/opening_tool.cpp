#include "core/edit/sites.h"
#include "core/level/aperture.h"
#include "editor/tools/tool.h"

namespace mazewright {
namespace {

/// A click cuts the kind of opening that was cut last. A click on that one makes it the next kind.
class OpeningTool : public Tool {
public:
    using Tool::Tool;

    Overlay hover(const Pointer& pointer) const override {
        const Site site = siteUnder(pointer);
        if (!maze().contains(site)) return {};
        if (!maze().isSolid(site))
            return {
                {solidOf(maze(), nearestEdge(maze(), pointer.at, storey()))}, false, tr("Point at a wall or block")};
        const Opening kind = kindFor(site, pointer);
        Restyler restyler(maze());
        restyler.change(site, [&](Style& style) { style.opening = kind; });
        const std::optional<Aperture> aperture = apertureOf(restyler.maze(), site);
        return {{aperture ? aperture->hole : solidOf(maze(), site)}, pointer.alternate, nameOf(kind)};
    }

    void press(const Pointer& pointer) override {
        cutting_.reset();
        drag(pointer);
    }

    Overlay drag(const Pointer& pointer) override {
        const Site site = siteUnder(pointer);
        // A drag cuts a row of them, and spares the walls that branch off.
        if (!maze().isSolid(site) || (cutting_ && site.layer != layer_)) return {};
        if (!cutting_) cutting_ = kindFor(site, pointer);
        layer_ = site.layer;
        if (*cutting_ != Opening::None) last_ = *cutting_;
        if (maze().styleOf(maze().at(site)).opening == *cutting_) return {};
        const std::optional<std::string> pane =
            cutting_ == Opening::Window && bench().glazesWindows ? std::optional(glass()) : std::nullopt;
        Restyler restyler(maze());
        restyler.change(site, [&](Style& style) {
            style = {.material = style.material,
                     .height = style.height,
                     .faces = style.faces,
                     .opening = *cutting_,
                     .pane = pane};
        });
        bench().restyle(restyler);
        return {};
    }

    QString release(const Pointer& /*pointer*/) override {
        return cutting_ == Opening::None ? tr("Close Opening") : tr("Cut %1").arg(nameOf(last_));
    }

private:
    static QString nameOf(Opening kind) {
        return std::array{tr("Wall"), tr("Doorway"), tr("Window"), tr("Arch")}.at(static_cast<std::size_t>(kind));
    }

    Site siteUnder(const Pointer& pointer) const {
        return siteAt(maze(), pointer.at, 2 * pointer.tolerance(), storey());
    }

    Opening kindFor(Site site, const Pointer& pointer) const {
        if (pointer.alternate) return Opening::None;
        const Opening now = maze().styleOf(maze().at(site)).opening;
        if (now == Opening::None) return last_;
        return now == Opening::Arch ? Opening::Doorway : Opening{static_cast<int>(now) + 1};
    }

    /// The level gets it as part of the edit, if it has none.
    std::string glass() const {
        std::string name = "glass";
        Settings settings = level().settings;
        settings.materials.try_emplace(name, Material{.color = {0xbfe0f0}, .texture = {}, .opacity = 0.25});
        document().preview(replacement(level().settings, std::move(settings)));
        return name;
    }

    Opening last_ = Opening::Doorway;
    std::optional<Opening> cutting_;
    Layer layer_ = Layer::Block;
};

}  // namespace

std::unique_ptr<Tool> makeOpeningTool(Workbench& bench) { return std::make_unique<OpeningTool>(bench); }

}  // namespace mazewright

#include "core/exchange/import/map/map_cells.h"

#include <set>

#include "core/exchange/import/leftovers.h"

namespace mazewright::maps {
namespace {

using Sense = Meaning::Kind;

Meaning meaningOfRole(const TileKind& kind) {
    if (kind.role == Role::Key) return {Sense::Key, qualifierOf(kind.label).toStdString()};
    if (kind.role == Role::Door) return {Sense::Door, qualifierOf(kind.label).toStdString()};
    if (kind.role == Role::Start) return {Sense::Start};
    return {kind.role == Role::Exit ? Sense::Exit : Sense::Target};
}

struct Verdict {
    std::optional<bool> isSolid;  ///< Nothing leaves it to the legend's guess.
    bool isDoubtful = false;
};

/// An IntGrid's values are made to differ, so each is judged by its own name.
Verdict judgeValue(const SurveyedLayer& layer, const TileKind& kind) {
    if (kind.isSolid) return {kind.isSolid};
    const bool isOnSolidLayer = layer.source->isSolid == true;
    if (namesFloor(kind.label)) return {false, isOnSolidLayer};  // In a side view it is solid.
    if (kind.seemsSolid) return {kind.seemsSolid, *kind.seemsSolid != isOnSolidLayer || namesScenery(kind.label)};
    if (layer.leavesWallsToLegend && layer.seemingSolid == 0) return {};
    if (isOnSolidLayer && !layer.leavesWallsToLegend) return {true, !layer.isUniform};
    if (namesFloor(layer.source->path)) return {false};
    return {layer.solid == 0 && !layer.leavesWallsToLegend, true};
}

/// `isAlone`: no other layer has tiles.
Verdict judgeTile(const SurveyedLayer& layer, const TileKind& kind, bool isAlone) {
    const bool isOnSolidLayer = layer.source->isSolid == true;
    if (layer.leavesWallsToLegend) {
        if (kind.isSolid || layer.isUniform) return {false};
        return layer.seemingSolid > 0 ? Verdict{kind.seemsSolid == true, true} : Verdict{};
    }
    if (layer.solid == 0) return {isOnSolidLayer || kind.isSolid != false || layer.isUniform};
    if (kind.isSolid) return {kind.isSolid, kind.isSlight && !isOnSolidLayer};
    if (layer.shareFilled >= 1) return {false};
    // A tile without a mark goes by its layer, which is doubtful where the marks suggest otherwise.
    const bool areMostMarked = 2 * layer.solid >= layer.filled;
    return {isOnSolidLayer, isOnSolidLayer ? areMostMarked : isAlone && !areMostMarked};
}

class TilePainter {
public:
    TilePainter(const Frame& frame, const Legend& legend, MazeDraft& draft, bool hasOneLayer)
        : frame_(frame), legend_(legend), grid_(draft.grid), hasOneLayer_(hasOneLayer) {}

    void paint(const SurveyedLayer& layer) {
        const QRect all(0, 0, grid_.columns(), grid_.rows());
        indices_.clear();
        for (const TilePatch& patch : layer.patches) {
            forEachRun(patch, [&](int x, int y, int length, std::uint32_t tile) {
                if (!layer.isChosen && layer.source->kindOf(tile).role == Role::None) return;
                const QRect cells =
                    cellsOfRun(*layer.source, frame_.cell, x, y, length).translated(-frame_.corner.toPoint());
                if (cells.isEmpty()) return;
                const QRect inside = cells & all;
                // A coarse layer's last tiles may reach over the edge.
                const double lost =
                    layer.source->tileSize == frame_.cell ? length - inside.width() : (inside.isEmpty() ? length : 0);
                for (int count = 0; count < lost; ++count) outside.add(0);
                if (!inside.isEmpty()) fill(inside, indexOf(layer, tile));
            });
        }
    }

    Leftovers outside;

private:
    /// A block covers a floor, whichever layer is on top, unless the user asked for that floor. A start or a door
    /// covers both.
    int rankOf(const Symbol& symbol) const {
        if (becomesBlock(symbol, legend_)) return 2;
        const auto chosen = legend_.find(symbol.name);
        const Meaning meaning = chosen == legend_.end() ? symbol.meaning.value_or(Meaning{}) : chosen->second;
        if (meaning.kind != Sense::Floor) return 3;
        return chosen == legend_.end() ? 1 : 2;
    }

    void fill(const QRect& cells, SymbolGrid::Index index) {
        checkTileCount(painted_ += qint64{cells.width()} * cells.height());
        forEachCell({{cells.left(), cells.top()}, {cells.right(), cells.bottom()}}, [&](Cell cell) {
            if (ranks_[index] >= ranks_[grid_.at(cell)]) grid_.set(cell, index);
        });
    }

    Symbol symbolOf(const SurveyedLayer& layer, std::uint32_t tile) const {
        const TileKind& kind = layer.source->kindOf(tile);
        Symbol symbol{.name = QString::number(tile), .label = kind.label, .color = kind.color};
        const Verdict verdict = layer.source->holds == MapLayer::Holds::Values ? judgeValue(layer, kind)
                                                                               : judgeTile(layer, kind, hasOneLayer_);
        if (kind.role != Role::None) {
            symbol.meaning = meaningOfRole(kind);
        } else if (verdict.isSolid) {
            symbol.meaning = Meaning{*verdict.isSolid ? Sense::Block : Sense::Floor};
            symbol.isDoubtful = verdict.isDoubtful;
        }
        return symbol;
    }

    SymbolGrid::Index indexOf(const SurveyedLayer& layer, std::uint32_t tile) {
        constexpr std::size_t kMostSymbols = 10'000;  // A picture cut into tiles has no two alike.
        if (const auto known = indices_.constFind(tile); known != indices_.cend()) return *known;
        Symbol symbol = symbolOf(layer, tile);
        if (ranks_.size() > kMostSymbols) {
            return add({"other " + textOf(symbol.meaning.value_or(Meaning{})), symbol.meaning, symbol.isDoubtful});
        }
        // One number may be two things on two layers.
        for (QString prefix = layer.source->path.left(100).remove('=') + '/';; prefix = "/") {
            const std::optional<SymbolGrid::Index> same = grid_.find(symbol.name);
            if (!same || (grid_.symbol(*same).meaning == symbol.meaning && grid_.symbol(*same).label == symbol.label))
                return indices_[tile] = add(symbol);
            symbol.name.prepend(prefix);
        }
    }

    SymbolGrid::Index add(const Symbol& symbol) {
        const SymbolGrid::Index index = grid_.add(symbol);
        if (index == ranks_.size()) ranks_.push_back(rankOf(symbol));
        return index;
    }

    const Frame& frame_;
    const Legend& legend_;
    SymbolGrid& grid_;
    bool hasOneLayer_;
    std::vector<int> ranks_{0};                        ///< By symbol. Any tile covers an empty cell.
    QHash<std::uint32_t, SymbolGrid::Index> indices_;  ///< Of the layer in hand.
    qint64 painted_ = 0;
};

/// Where it is mostly the floor that is drawn, the rest is solid.
void judgeEmptyCells(const std::vector<SurveyedLayer>& layers, SymbolGrid& grid) {
    bool showsFloor = false;
    for (const SurveyedLayer& layer : layers) {
        if (!layer.isChosen || layer.filled == 0) continue;
        if (!layer.holdsTiles()) return;
        showsFloor |= layer.source->holds == MapLayer::Holds::Values && namesFloor(layer.source->path);
    }
    int floorsOverBlocks = -grid.symbol(0).count;
    for (const Symbol& symbol : grid.symbols()) {
        showsFloor |= symbol.count > 0 && symbol.is(Sense::Floor) && namesFloor(symbol.label);
        floorsOverBlocks += symbol.is(Sense::Block) ? -symbol.count : symbol.count;
    }
    if (!showsFloor) return;
    if (floorsOverBlocks > 0) grid.symbol(0).meaning = Meaning{Sense::Block};
    grid.symbol(0).isDoubtful = true;
}

/// A `red door` needs the `red key`, but a `wooden door` needs none.
void lockDoors(SymbolGrid& grid) {
    std::set<std::string> keys;
    for (const Symbol& symbol : grid.symbols()) {
        if (symbol.count > 0 && symbol.is(Sense::Key)) keys.insert(symbol.meaning->name);
    }
    for (SymbolGrid::Index index = 0; index < grid.symbols().size(); ++index) {
        Symbol& symbol = grid.symbol(index);
        if (symbol.is(Sense::Door) && !keys.contains(symbol.meaning->name)) symbol.meaning = Meaning{Sense::Door};
    }
}

}  // namespace

QRect cellsOfRun(const MapLayer& layer, double cell, int x, int y, int length) {
    constexpr double kFarthest = 1e8;  // Cells. It keeps every sum within an int.
    const auto lineAt = [&](double offset, int tiles) {
        const double cells = std::round(offset / cell) + std::round(tiles * layer.tileSize / cell);
        return static_cast<int>(std::clamp(cells, -kFarthest, kFarthest));
    };
    const QPointF offset = layer.offset;
    return {QPoint(lineAt(offset.x(), x), lineAt(offset.y(), y)),
            QPoint(lineAt(offset.x(), x + length) - 1, lineAt(offset.y(), y + 1) - 1)};
}

bool becomesBlock(const Symbol& symbol, const Legend& legend) {
    const auto chosen = legend.find(symbol.name);
    return chosen == legend.end() ? symbol.is(Sense::Block) : chosen->second.isBlock();
}

void layTiles(const std::vector<SurveyedLayer>& layers, const Frame& frame, const Legend& legend, MazeDraft& draft) {
    const auto hasTiles = [](const SurveyedLayer& layer) { return layer.holdsTiles() && layer.filled > 0; };
    TilePainter painter(frame, legend, draft, std::ranges::count_if(layers, hasTiles) == 1);
    QStringList shifted;
    for (const SurveyedLayer& layer : layers) {
        if (!hasTiles(layer) || (!layer.isChosen && !layer.hasRoles)) continue;
        painter.paint(layer);
        const auto isWhole = [&](double length) { return std::fmod(length, frame.cell) == 0; };
        const MapLayer& source = *layer.source;
        if (layer.isChosen && !(isWhole(source.offset.x()) && isWhole(source.offset.y()) && isWhole(source.tileSize)))
            shifted << source.path;
    }
    painter.outside.report(Files::tr("tiles that a layer's offset moves off the map are left out (%1 in all)"),
                           draft.warnings);
    if (!shifted.isEmpty()) draft.warn(Files::tr("offsets are rounded to whole tiles in: %1").arg(listed(shifted)));
    lockDoors(draft.grid);
    draft.knowsWalls = std::ranges::all_of(draft.grid.symbols(), [](const Symbol& one) { return !!one.meaning; });
    if (draft.knowsWalls) judgeEmptyCells(layers, draft.grid);
}

}  // namespace mazewright::maps

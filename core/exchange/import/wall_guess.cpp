#include "core/exchange/import/wall_guess.h"

#include "core/exchange/import/conventions.h"
#include "core/exchange/import/grid_shape.h"
#include "core/exchange/import/text/strokes.h"

namespace mazewright {
namespace {

using SymbolIndex = SymbolGrid::Index;

constexpr double kClosedBorder = 0.7;  // The share of the border from which a symbol encloses the maze.

bool isNumeral(const Symbol& symbol) {
    bool isNumber = false;
    symbol.name.toInt(&isNumber);
    return isNumber;
}

class WallGuesser {
public:
    explicit WallGuesser(SymbolGrid& grid) : grid_(grid), border_(borderShares(grid)) {
        for (SymbolIndex index = 0; index < grid.symbols().size(); ++index) {
            if (symbol(index).count > 0) byCount_.push_back(index);
        }
        std::stable_sort(byCount_.begin(), byCount_.end(),
                         [&](SymbolIndex one, SymbolIndex other) { return symbol(one).count > symbol(other).count; });
    }

    WallAndFloor guess() {
        for (const SymbolIndex index : byCount_) {
            if (!symbol(index).meaning && conventionAt(index) == Convention::Wall)
                settle(index, {Meaning::Kind::Block}, false);
        }
        std::optional<SymbolIndex> wall =
            commonest([&](SymbolIndex index) { return symbol(index).is(Meaning::Kind::Block); });
        bool isGuessed = false;
        bool isClose = false;
        // A stray `#` is no reason to pass over the symbol that the border is made of.
        if (!wall || shareOf(*wall) < 0.02) {
            const std::vector<std::pair<double, SymbolIndex>> ranking = rankedWalls();
            isGuessed = !ranking.empty() && (!wall || border_[ranking[0].second] > 0.3);
            isClose = ranking.size() > 1 && ranking[0].first < ranking[1].first + 2 &&
                      shareOf(ranking[0].second) + shareOf(ranking[1].second) > 0.8;
            if (isGuessed) wall = ranking[0].second;
            if (isGuessed && ranking.size() > 1 && isToss(ranking[0], ranking[1]))
                return {&symbol(*wall), &symbol(ranking[1].second), true};
            if (isGuessed) settle(*wall, {Meaning::Kind::Block}, true);
        }
        const std::optional<SymbolIndex> floor = likeliestFloor();
        const bool isSure = !isGuessed || (!isClose && conventionAt(*wall) == Convention::OftenWall &&
                                           shareOf(*wall) < 0.8 && (!floor || enclosesWithout(*floor)));
        if (isGuessed) symbol(*wall).isDoubtful = !isSure;
        if (floor && !symbol(*floor).meaning) {
            const Convention usual = conventionAt(*floor);
            settle(*floor, {}, usual != Convention::Floor && !(isSure && usual == Convention::OftenFloor));
        }
        if (wall) addBorderWalls(*wall);
        if (wall && floor) addWallTypes(*wall, *floor);
        return {wall ? &symbol(*wall) : nullptr, floor ? &symbol(*floor) : nullptr};
    }

private:
    Symbol& symbol(SymbolIndex index) { return grid_.symbol(index); }
    Convention conventionAt(SymbolIndex index) {
        const bool isTileId = symbol(index).line == 0 && isNumeral(symbol(index));  // Nobody chose it.
        return isTileId ? Convention::None : conventionOf(symbol(index).name);
    }
    double shareOf(SymbolIndex index) { return static_cast<double>(symbol(index).count) / grid_.cellCount(); }
    bool isOpen(SymbolIndex index) { return !symbol(index).meaning && conventionAt(index) != Convention::Floor; }

    std::optional<SymbolIndex> commonest(auto test) {
        const auto found = std::ranges::find_if(byCount_, test);
        return found == byCount_.end() ? std::nullopt : std::optional(*found);
    }

    void settle(SymbolIndex index, const Meaning& meaning, bool isDoubtful) {
        symbol(index).meaning = meaning;
        symbol(index).isDoubtful = isDoubtful;
    }

    FreeSpace spaceWithWalls(auto isWall) {
        std::vector<bool> solid;
        for (SymbolIndex index = 0; index < grid_.symbols().size(); ++index)
            solid.push_back(symbol(index).is(Meaning::Kind::Block) || isWall(index));
        return freeSpaceOf(grid_, solid);
    }

    /// Whether the symbol is on the rim only where a maze would have its openings.
    bool enclosesWithout(SymbolIndex index) const {
        return cellsOnRim(grid_, index) <= std::max(3, (grid_.columns() + grid_.rows()) / 6);
    }

    /// The weights were chosen so that each kind of evidence can be outvoted by the others together.
    double evidenceForWall(SymbolIndex wall) {
        const FreeSpace space = spaceWithWalls([&](SymbolIndex index) { return index == wall; });
        const Convention usual = conventionAt(wall);
        // `1` is a path far more often than `X` is.
        const double trust = isNumeral(symbol(wall)) ? 0.7 : 1.3;
        double evidence = usual == Convention::OftenWall ? trust : (usual == Convention::OftenFloor ? -0.3 : 0);
        evidence += 2.5 * space.joinedShare + (space.joinsCorners ? 0.5 : 0) + (space.piecesWithMarks > 1 ? -1.5 : 0);
        if (usual == Convention::OftenWall && border_[wall] > std::max(shareOf(wall), 0.8)) evidence += 0.6;
        // A symbol that is everywhere is on the border too, and that says nothing.
        const double preference = std::max((border_[wall] - shareOf(wall)) / (1 - shareOf(wall)), -0.25);
        // Without a border, the floor runs round most of the rim.
        const double gaps = (1 - border_[wall]) * 2 * (grid_.columns() + grid_.rows());
        evidence += (usual == Convention::OftenFloor && gaps > 4.5 ? 0.5 : 2) * preference;
        return evidence - (usual == Convention::OftenWall ? 3 : 6) * std::max(shareOf(wall) - 0.7, 0.0);
    }

    /// The likeliest first.
    std::vector<std::pair<double, SymbolIndex>> rankedWalls() {
        constexpr std::size_t kMostTried = 3;
        std::vector<std::pair<double, SymbolIndex>> ranking;
        for (const SymbolIndex index : byCount_) {
            const bool isOneAmongZeros = symbol(index).name == u"1" && symbol(byCount_.front()).name == u"0";
            // A rare symbol leaves the rest in one piece whatever it is.
            const bool isCommon =
                ranking.size() < 2 ? symbol(index).count > 1 || isOneAmongZeros : shareOf(index) > 0.15;
            const bool isItem = byCount_.size() > 2 && !ranking.empty() && shareOf(index) + border_[index] < 0.1 &&
                                conventionAt(index) == Convention::None;
            if (isOpen(index) && isCommon && !isItem && ranking.size() < kMostTried) ranking.emplace_back(0, index);
        }
        // Dots are floor, unless they are all that encloses the spaces.
        const auto enclosesSpaces = [&](SymbolIndex index) {
            return symbol(index).name == u"." && border_[index] > 0.85 && shareOf(index) < 0.8;
        };
        if (const auto dots = commonest(enclosesSpaces); dots && ranking.empty()) return {{0, *dots}};
        // The only symbol of a grid is its floor, unless it is known as a wall.
        if (ranking.size() == 1 && shareOf(ranking[0].second) > 0.85 &&
            conventionAt(ranking[0].second) != Convention::OftenWall)
            return {};
        for (auto& [evidence, index] : ranking) evidence = ranking.size() > 1 ? evidenceForWall(index) : 0;
        std::stable_sort(ranking.begin(), ranking.end(), [](auto one, auto other) { return one.first > other.first; });
        return ranking;
    }

    bool isToss(std::pair<double, SymbolIndex> best, std::pair<double, SymbolIndex> next) {
        const SymbolIndex usual = byCount_.front();
        double drawn = 0;
        for (const SymbolIndex index : byCount_)
            drawn += conventionAt(index) < Convention::OftenFloor ? shareOf(index) : 0;
        // Many symbols in like shares, with no border round them, are heights or costs.
        const auto isInnerFloor = [&](SymbolIndex index) { return shareOf(index) > 0.2 && border_[index] < 0.1; };
        const bool isEnclosed = border_[best.second] >= kClosedBorder || commonest(isInnerFloor);
        if (byCount_.size() > 5 && !isEnclosed && shareOf(best.second) < 0.3 * drawn) return true;
        return (best.second == usual || next.second == usual) && best.first - next.first < 0.25 &&
               conventionAt(best.second) == conventionAt(next.second);
    }

    /// The one whose cells make the largest piece, among the commonest.
    std::optional<SymbolIndex> likeliestFloor() {
        std::vector<SymbolIndex> candidates;
        for (const SymbolIndex index : byCount_) {
            const bool isFree = !symbol(index).meaning || symbol(index).is(Meaning::Kind::Floor);
            const bool isCommon = candidates.empty()
                                      ? symbol(index).count > 2 || conventionAt(index) != Convention::None
                                      : 4 * symbol(index).count > symbol(candidates[0]).count;
            if (isFree && isCommon && candidates.size() < 3) candidates.push_back(index);
        }
        if (candidates.size() < 2) return candidates.empty() ? std::nullopt : std::optional(candidates[0]);
        return *std::ranges::max_element(candidates, {}, [&](SymbolIndex floor) {
            const double piece =
                spaceWithWalls([&](SymbolIndex index) { return index != floor; }).joinedShare * shareOf(floor);
            return piece * (conventionAt(floor) >= Convention::OftenFloor ? 2 : 1) * (1.1 - border_[floor]);
        });
    }

    /// Such as `|` at the sides of a maze whose top is `-`.
    void addBorderWalls(SymbolIndex wall) {
        double enclosed = 0;
        for (const SymbolIndex index : byCount_)
            enclosed += isOpen(index) || symbol(index).is(Meaning::Kind::Block) ? border_[index] : 0;
        for (const SymbolIndex index : byCount_) {
            const bool encloses =
                enclosed > 0.85 && border_[index] > 0.12 && symbol(index).count > 3 && !isNumeral(symbol(index));
            if (isOpen(index) && (encloses || (isStrokeCell(symbol(wall).name) && isStrokeCell(symbol(index).name))))
                settle(index, {Meaning::Kind::Block}, true);
        }
    }

    /// In a raycaster's map, every number but the floor's is a wall with its own texture. Numbers that lie scattered
    /// are items instead, and those that cut the floor to pieces are a route or pellets.
    void addWallTypes(SymbolIndex wall, SymbolIndex floor) {
        const auto numberOf = [&](SymbolIndex index) { return symbol(index).name.toInt(); };
        const auto isNumber = [&](SymbolIndex index) {
            const bool isNothing =
                numberOf(index) <= 0 && numberOf(floor) != 1 && (numberOf(floor) == 0 || border_[index] == 0);
            return !symbol(index).meaning && isNumeral(symbol(index)) && !isNothing;
        };
        const auto isSingle = [&](SymbolIndex index) { return isNumber(index) && symbol(index).count == 1; };
        const bool hasEnds = std::ranges::count_if(byCount_, isSingle) == 2;  // A start and an exit.
        const auto isType = [&](SymbolIndex index) { return isNumber(index) && !(hasEnds && isSingle(index)); };
        std::vector<SymbolIndex> types;
        std::ranges::copy_if(byCount_, std::back_inserter(types), isType);
        if (types.empty() || !isNumeral(symbol(wall))) return;

        const std::vector<double> clumped = clumpedShares(grid_);
        const auto isBuilt = [&](SymbolIndex index) {
            return symbol(index).count > 2 && (clumped[index] > 0.7 || border_[index] > 0.12);
        };
        if (std::ranges::none_of(types, isBuilt)) return;
        if (spaceWithWalls(isType).joinedShare < 0.7 * spaceWithWalls([](SymbolIndex) { return false; }).joinedShare)
            return;
        for (const SymbolIndex index : types)
            symbol(index).isDoubtful = border_[index] < 0.04 || symbol(index).count < 2;
        types.push_back(wall);
        // Other numbers than digits take the first materials, so that they differ too.
        const bool areDigits =
            std::ranges::all_of(types, [&](SymbolIndex index) { return numberOf(index) > 0 && numberOf(index) < 10; });
        int rank = 0;
        for (const SymbolIndex index : types) symbol(index).meaning = blockOfType(areDigits ? numberOf(index) : ++rank);
    }

    SymbolGrid& grid_;
    std::vector<double> border_;
    std::vector<SymbolIndex> byCount_;
};

}  // namespace

WallAndFloor guessWalls(SymbolGrid& grid) { return WallGuesser(grid).guess(); }

}  // namespace mazewright

#include "editor/scene/detail.h"

namespace mazewright {
namespace {

// Pixels that a cell spans where its next stand-in takes over.
constexpr double kCoarsePixels = 20;
constexpr double kEditedCoarsePixels = 12;
constexpr double kLitCoarsePixels = 8;  // Its light is blurred, so it starts later.
constexpr double kLevelReliefPixels = 6;
constexpr double kReliefPixels = 4;

// In cells. They bound the work in a very large view.
constexpr double kFarthestFull = 128;
constexpr double kFarthestCoarse = 384;
constexpr double kPlayedCoarse = 128;  // At least, as play in a small view has time for it.
constexpr int kWholeUpTo = 64;
constexpr int kLitWholeUpTo = 130;
constexpr int kLitRoundFocus = 28;
constexpr int kWidestCoarse = 64;
constexpr int kWidestRelief = 128;  // An edit paints one again.

}  // namespace

Detail::Detail(const Maze& maze, const Frame& frame, const ViewCone& cone, bool isLit)
    : maze_(maze),
      eye_(frame.pose.position),
      focalLength_(cone.focalLength()),
      isLit_(isLit),
      isWhole_(std::max(maze.columns(), maze.rows()) <= (isLit ? kLitWholeUpTo : kWholeUpTo)),
      fullRange_(maze.cell * std::min(focalLength_ / (frame.editing ? kEditedCoarsePixels
                                                      : isLit       ? kLitCoarsePixels
                                                                    : kCoarsePixels),
                                      kFarthestFull)),
      coarseRange_(maze.cell *
                   std::clamp(focalLength_ / kReliefPixels, frame.editing ? 0 : kPlayedCoarse, kFarthestCoarse)) {
    if (isLit && frame.editing && distance(eye_, onGround(maze, frame.focus)) < coarseRange_)
        focus_ = Area{frame.focus, frame.focus}.grown(kLitRoundFocus * maze.cell);
}

double Detail::distanceTo(const Tile& tile, HeightRange heights) const {
    const Vec2 nearest = areaOf(maze_, tile.cells(maze_)).nearest(onFloor(eye_));
    return distance(eye_, atHeight(nearest, std::clamp(eye_.y, heights.low, heights.high)));
}

bool Detail::isFull(const Tile& tile, double away) const {
    return isWhole_ || away < fullRange_ || (focus_ && focus_->overlaps(areaOf(maze_, tile.cells(maze_))));
}

bool Detail::fitsRelief(const Tile& tile) const {
    return tile.side <= std::max(kWidestRelief, Tile::round(maze_).side / 8) && maze_.contains(blockOf(tile.first));
}

Detail::Choice Detail::of(const Tile& tile, HeightRange heights) const {
    const double away = distanceTo(tile, heights);
    if (isFull(tile, away)) return tile.isChunk() ? Choice::Full : Choice::Quarters;
    // A relief is solid, so it would close the far end of a hall.
    const bool isIndoors =
        eye_.y < heights.high && (maze_.storeyCount() > 1 || maze_.ceiling || maze_.hasOwnCeilings());
    if (away >= (isIndoors ? kFarthestCoarse * maze_.cell : coarseRange_) && fitsRelief(tile)) return Choice::Relief;
    // A small tile wastes less outside the view, and a large one takes fewer draw calls.
    const bool isSmall = tile.isChunk() || (tile.side <= kWidestCoarse && 2 * tile.side * maze_.cell <= away);
    return isSmall || !maze_.contains(blockOf(tile.first)) ? Choice::Coarse : Choice::Quarters;
}

DistantView Detail::viewOf(const Tile& tile, HeightRange heights) const {
    constexpr double kSteep = 0.4;       // The sine of the angle at which the eye looks down.
    constexpr double kDetailPixels = 6;  // That a metre spans.
    const double away = distanceTo(tile, heights);
    return {Bearing::of(eye_, areaOf(maze_, tile.cells(maze_)).grown(maze_.wallThickness), heights),
            eye_.y - heights.high > kSteep * away, focalLength_ > kDetailPixels * away};
}

bool Detail::takesLevelRelief(const Tile& tile, HeightRange heights) const {
    constexpr double kGrazed = 0.25;  // Pixels from the near edge of a cell to its far one.
    const double away = distanceTo(tile, heights);
    const double above = eye_.y - heights.high;
    return !isLit_ && !isFull(tile, away) && above > 0 && fitsRelief(tile) &&
           (away >= reliefRange() || maze_.cell * above * focalLength_ < kGrazed * away * away);
}

double Detail::reliefRange() const {
    return isWhole_ ? 1e30 : coarseRange_ * (isLit_ ? 1 : kReliefPixels / kLevelReliefPixels);
}

Area Detail::fullArea() const {
    const Area nearby = Area{onFloor(eye_), onFloor(eye_)}.grown(fullRange_);
    return isWhole_ ? maze_.area() : nearby.joined(focus_.value_or(nearby));
}

}  // namespace mazewright

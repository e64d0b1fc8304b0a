#pragma once

#include <functional>

#include "core/level/patch.h"

namespace mazewright {

/// The mark of a style, which is added to the legend if need be, under its material's initial where that is free.
Mark markNamedAfter(Maze& maze, const Style& style);

/// Changes the marks of a maze by way of their styles, and keeps the legend in step.
class Restyler {
public:
    explicit Restyler(const Maze& maze) : before_(maze), maze_(maze) {}

    /// Gives a site the style that `change` makes of its own. With the legend full, the site stays as it is.
    void change(Site site, const std::function<void(Style&)>& change);
    /// Gives the face of a wall or block that looks toward a side a material, or else that of the rest of it.
    void paintFace(Site site, std::size_t side, const std::optional<std::string>& material);
    /// Paints all faces that look into a cell.
    void paintAround(Cell cell, const std::optional<std::string>& material);
    /// Covers a cell, at the height of any ceiling that it has, or else a wall's height above `floor`.
    void layCeiling(Cell cell, const std::optional<std::string>& material, double floor);
    /// Moves a cell's ceiling, if it has one. It stays above the floor.
    void raiseCeiling(Cell cell, int rises);
    void removeCeiling(Cell cell);

    const Maze& maze() const { return maze_; }
    /// Whether a site had to stay as it was.
    bool isFull() const { return isFull_; }
    /// The styles that this edit took out of use, and that only differed in a face, an opening or a ceiling's height,
    /// leave the legend with it.
    Patch patch() const;

private:
    void setCeiling(Cell cell, const std::string& material, double height);

    Maze before_;
    Maze maze_;
    std::set<Mark> replaced_;
    bool isFull_ = false;
};

}  // namespace mazewright

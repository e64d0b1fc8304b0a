#pragma once

#include <QMatrix4x4>

#include "core/exchange/model/model.h"

namespace mazewright {

/// Builds a model out of boards and turned shapes.
class ModelMaker {
public:
    /// A wooden texture has this many boards, one above the other, with the grain along them.
    static constexpr int kBoards = 4;

    /// One circle of a turned shape.
    struct Ring {
        float radius = 0;
        float height = 0;
        QColor color = Qt::white;
    };

    /// What is added from now on has this finish.
    void finishWith(model::Finish finish) { model_.finishes.push_back(std::move(finish)); }

    /// A box around the origin of `place`. The grain runs along the longer side of each face, and `boards` of the
    /// texture lie across it.
    void box(const QMatrix4x4& place, QVector3D size, const QColor& color, int boards = 1);
    /// A smooth shape about the upright of `place`, seen from outside where the rings go up. Each side is one board.
    void turn(const QMatrix4x4& place, const std::vector<Ring>& rings, int sides);
    /// A level circle of boards that looks up, or down.
    void lid(const QMatrix4x4& place, Ring ring, int sides, bool looksUp = true);

    const model::Model& model() const { return model_; }

private:
    std::uint32_t addCorner(const QMatrix4x4& place, QVector3D position, QVector3D normal, QVector2D uv,
                            const QColor& color);
    void addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);

    model::Model model_;
    int nextBoard_ = 0;
};

/// A place, turned by so many degrees about an axis.
QMatrix4x4 placedAt(QVector3D origin, float degrees = 0, QVector3D axis = {0, 1, 0});

}  // namespace mazewright

#pragma once

#include <QWidget>

#include "core/exchange/plan/plan_painter.h"

namespace mazewright {

/// A whole level from above, or a picture, or the reason why there is none.
class LevelPreview : public QWidget {
    Q_OBJECT

public:
    LevelPreview();

    /// `outline` is drawn over it, and kept in view.
    void showLevel(const Level& level, const std::optional<Area>& outline = {}, int storey = 0);
    void showImage(const QImage& image);
    void showText(const QString& text);
    const std::optional<Level>& level() const { return level_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Level> level_;
    std::optional<Area> outline_;
    int storey_ = 0;
    QImage image_;
    QString text_;
    MaterialColors colors_;
};

/// The plan's colours in the theme of a widget.
PlanStyle planStyleOf(const QWidget& widget);

}  // namespace mazewright

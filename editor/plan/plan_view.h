#pragma once

#include <QTimer>
#include <QWidget>

#include "core/exchange/plan/plan_painter.h"
#include "editor/tools/toolbox.h"

namespace mazewright {

class PlaySession;

/// The level from above, north up.
class PlanView : public QWidget {
    Q_OBJECT

public:
    using Layer = std::function<void(PlanPainter&)>;

    PlanView(Document& document, Toolbox& toolbox);

    /// Shows the whole level, and goes on doing so until the view is moved.
    void fit();
    void frame(const Area& area);
    /// Scrolls and zooms no more than it takes to see a place well.
    void reveal(Vec2 place);
    void zoom(double factor, QPointF around);
    /// The play-test to show in place of the entities at rest; null for none.
    void showSession(const PlaySession* session);
    /// Call when the play-test has moved on.
    void followSession();
    /// Those of the selection always show.
    void showAllLinks(bool on) { showsAllLinks_ = on; }
    /// More to paint, under and over the entities.
    void setLayers(Layer under, Layer over);

    QPointF toView(Vec2 place) const;
    Vec2 toWorld(QPointF point) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// What is painted of the maze, which is kept until the maze or the view changes.
    struct Backdrop {
        QImage image;
        Area visible;
        QColor outside;
    };

    Pointer pointerAt(Vec2 place, Qt::KeyboardModifiers modifiers, bool rightButton = false) const;
    Pointer pointerOf(const QMouseEvent& event) const;
    void beginDrag(const QMouseEvent& event, QPointF from);
    void pan(QPointF pixels);
    Area visibleArea() const;
    void setScale(double scale);
    void enterWorld(QPainter& painter) const;
    void paintBackdrop(const PlanStyle& style);

    Document& document_;
    Toolbox& toolbox_;
    const PlaySession* session_ = nullptr;
    bool showsAllLinks_ = true;
    Layer under_;
    Layer over_;
    MaterialColors colors_;
    Backdrop backdrop_;
    Vec2 centre_;
    double scale_ = 20;  ///< Pixels a metre.
    bool fitted_ = true;
    std::optional<QPointF> panningFrom_;
    std::optional<QPointF> rightPress_;  ///< Until it is clear whether that is a click or a drag.
    std::optional<Vec2> keyPointer_;     ///< Stands in for the mouse while the keyboard draws.
    QTimer sessionPace_;
};

}  // namespace mazewright

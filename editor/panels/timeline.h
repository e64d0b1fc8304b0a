#pragma once

#include <QSlider>

#include "editor/view/play_mode.h"

namespace mazewright {

/// Scrubs through the running play-test. Hits, keys, switches, crashes and the win are marked along it.
class Timeline : public QSlider {
    Q_OBJECT

public:
    explicit Timeline(PlayMode& play);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}

private:
    void follow();
    QRectF track() const;

    PlayMode& play_;
    QTimer pace_;
};

}  // namespace mazewright

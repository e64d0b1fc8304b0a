#pragma once

#include <QSlider>

#include "editor/checks/lost_run.h"
#include "editor/view/play_mode.h"

namespace mazewright {

/// Scrubs through the running play-test. Hits, keys, switches, crashes, laps and the end are marked along it, and so
/// is the stretch in which the level can no longer be won.
class Timeline : public QSlider {
    Q_OBJECT

public:
    Timeline(PlayMode& play, const LostRun& lostRun);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}

private:
    void follow();
    QRectF track() const;

    PlayMode& play_;
    const LostRun& lostRun_;
    QTimer pace_;
};

}  // namespace mazewright

#include "editor/panels/timeline.h"

#include <QMouseEvent>

#include "editor/widgets/painting.h"

namespace mazewright {
namespace {

constexpr std::int64_t kLongestTimeline = 3'600'000;  // Ticks. A jump plays all those that it has not seen.

std::optional<QRgb> timelineInk(EventType type) {
    if (type == EventType::TargetDown) return ink::kDoor;
    if (type == EventType::PickedUp || type == EventType::Switched || type == EventType::DoorUnlocked)
        return ink::kSwitch;
    if (type == EventType::Crash || type == EventType::Lost) return ink::kTarget;
    if (type == EventType::Lap) return ink::kTrigger;
    return type == EventType::Won ? std::optional(ink::kExit) : std::nullopt;
}

}  // namespace

Timeline::Timeline(PlayMode& play, const LostRun& lostRun) : QSlider(Qt::Horizontal), play_(play), lostRun_(lostRun) {
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Drag to go back and forth in this play-test. A click in the 3D view plays on from there."));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMinimumWidth(100);
    pace_.setSingleShot(true);
    connect(&pace_, &QTimer::timeout, this, &Timeline::follow);
    connect(&play, &PlayMode::stateChanged, this, &Timeline::follow);
    connect(&play, &PlayMode::advanced, this, [this] {
        if (play_.isPaused()) follow();
        if (!play_.isPaused() && !pace_.isActive()) pace_.start(100);
    });
    connect(&lostRun, &LostRun::changed, this, &Timeline::follow);
    connect(this, &QSlider::valueChanged, &play, &PlayMode::seek);
    follow();
}

void Timeline::follow() {
    const PlaySession* session = play_.session();
    const QSignalBlocker quiet(this);
    setEnabled(session != nullptr);
    update();
    if (session == nullptr) return;
    setRange(0, static_cast<int>(std::min(session->recording().length(), kLongestTimeline)));
    setValue(static_cast<int>(std::min(session->state().tick, kLongestTimeline)));
    setPageStep(session->level().settings.physics.tickRate);
}

QRectF Timeline::track() const {
    return {12, height() / 2.0 - 2, width() - 28.0 - fontMetrics().horizontalAdvance("000.0 s"), 4};
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const PlaySession* session = play_.session();
    if (session == nullptr) return;
    const QRectF bar = track();
    const auto across = [&](std::int64_t tick) {
        return bar.left() + bar.width() * static_cast<double>(tick) / std::max(maximum(), 1);
    };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawText(rect().adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter,
                     tr("%1 s").arg(1.0 * value() / pageStep(), 0, 'f', 1));
    fillRounded(painter, bar, 2, palette().mid());
    fillRounded(painter, QRectF(bar.topLeft(), QPointF(across(value()), bar.bottom())), 2, palette().highlight());
    for (const Recording::Incident& incident : session->recording().incidents()) {
        if (const auto color = timelineInk(incident.event.type)) {
            painter.fillRect(QRectF(across(incident.tick) - 1, bar.top() - 4, 2, 12), QColor(*color));
        }
    }
    if (const std::optional<NoReturn>& moment = lostRun_.moment()) {
        const double left = across(moment->tick);
        fillRounded(painter, QRectF(QPointF(left, bar.top()), bar.bottomRight()), 2, QColor(ink::kTarget));
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(ink::kTarget));
        painter.drawPolygon(
            QPolygonF{QPointF(left, bar.top()), QPointF(left - 5, bar.top() - 8), QPointF(left + 5, bar.top() - 8)});
    }
    painter.setBrush(hasFocus() ? palette().highlight() : palette().text());
    painter.drawEllipse(QPointF(across(value()), bar.center().y()), 6, 6);
}

void Timeline::mousePressEvent(QMouseEvent* event) { mouseMoveEvent(event); }

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const double share = std::clamp((event->position().x() - track().left()) / track().width(), 0.0, 1.0);
    play_.seek(qRound(share * maximum()));
}

}  // namespace mazewright

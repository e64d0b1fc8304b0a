#include "editor/widgets/level_preview.h"

#include "editor/widgets/painting.h"

namespace mazewright {

LevelPreview::LevelPreview() {
    setMinimumSize(200, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Preview"));
}

void LevelPreview::showLevel(const Level& level, const std::optional<Area>& outline, int storey) {
    storey_ = storey;
    level_ = level;
    outline_ = outline;
    colors_ = {};
    update();
}

void LevelPreview::showImage(const QImage& image) {
    showText({});
    image_ = image;
}

void LevelPreview::showText(const QString& text) {
    level_.reset();
    image_ = {};
    text_ = text;
    update();
}

void LevelPreview::paintEvent(QPaintEvent* /*event*/) {
    constexpr int kMargin = 14;
    const PlanStyle style = planStyleOf(*this);
    QPainter painter(this);
    fillRounded(painter, rect(), 8, style.outside);
    const QRectF room = rect().adjusted(kMargin, kMargin, -kMargin, -kMargin);
    if (!level_ && !image_.isNull()) {
        QRectF fitted({}, QSizeF(image_.size()).scaled(room.size(), Qt::KeepAspectRatio));
        fitted.moveCenter(room.center());
        return painter.drawImage(fitted, image_.scaled((fitted.size() * devicePixelRatioF()).toSize(),
                                                       Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    if (!level_) {
        painter.setPen(palette().text().color());
        return painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, text_);
    }
    const QRectF shown = toRect(level_->maze.area()) | toRect(outline_.value_or(level_->maze.area()));
    const double scale = std::min(room.width() / shown.width(), room.height() / shown.height());
    painter.translate(room.center());
    painter.scale(scale, scale);
    painter.translate(-shown.center());
    PlanPainter plan(painter, *level_, style, colors_, {toPlace(shown.topLeft()), toPlace(shown.bottomRight())}, scale,
                     storey_);
    plan.paintMaze();
    plan.paintEntities();
    plan.setPen(ink::kSelection, 1.5, Qt::DashLine);
    painter.setBrush(Qt::NoBrush);
    if (outline_) painter.drawRect(toRect(*outline_));
}

PlanStyle planStyleOf(const QWidget& widget) {
    return widget.palette().window().color().lightness() < 128 ? PlanStyle::dark() : PlanStyle::light();
}

}  // namespace mazewright

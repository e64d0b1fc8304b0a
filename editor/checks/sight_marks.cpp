#include "editor/checks/sight_marks.h"

#include <QPainter>

#include "editor/widgets/painting.h"

namespace mazewright {
namespace {

std::uint32_t inkOf(const SightStrip& strip) { return strip.isUnderFire ? ink::kTarget : ink::kDoor; }
double opacityOf(const SightStrip& strip) { return strip.isUnderFire ? 0.36 : 0.14; }

}  // namespace

SightMarks::SightMarks(Document& document) : document_(document) {
    for (const auto signal : {&Document::replaced, &Document::storeyChanged, &Document::selectionChanged})
        connect(&document, signal, this, &SightMarks::follow);
    connect(&document, &Document::changed, this, &SightMarks::follow);
}

void SightMarks::follow() {
    const std::optional<Subject> selected = document_.onlySelected(partOf<Target>());
    const std::optional<FoundEntity> found = selected ? findEntity(document_.level(), *selected) : std::nullopt;
    const std::optional<Target> before = std::exchange(enemy_, {});
    if (found && std::get<Target>(found->entity).isEnemy()) enemy_ = std::get<Target>(found->entity);
    if (!before && !enemy_) return;
    if (!before || !enemy_ || before->serial != enemy_->serial) {
        worker_.cancel();
        isWorking_ = false;
        strips_.clear();
    }
    // An edit does not cancel the work, so that the marks keep up with a drag.
    isOutdated_ = true;
    if (!isWorking_) start();
    emit changed();
}

void SightMarks::start() {
    isWorking_ = std::exchange(isOutdated_, false) && enemy_;
    if (!isWorking_ || !enemy_) return;
    const auto work = [level = document_.level(), enemy = *enemy_,
                       storey = document_.storey()](const std::stop_token& stop) {
        constexpr double kSeconds = 30;
        return sightOfEnemy(level, enemy, storey, Budget(kSeconds, stop));
    };
    worker_.start(work, [this](const std::vector<SightStrip>& strips) {
        strips_ = strips;
        start();
        emit changed();
    });
}

void SightMarks::paint(PlanPainter& plan) const {
    if (!enemy_) return;
    QPainter& painter = plan.painter();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const SightStrip& strip : strips_)
        painter.fillRect(toRect(strip.area), faded(inkOf(strip), static_cast<int>(opacityOf(strip) * 255)));
    painter.setRenderHint(QPainter::Antialiasing);
    if (!enemy_->attack.weapon) return;
    plan.setPen(ink::kTarget, 1.2, Qt::DashLine);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(toPoint(enemy_->at), enemy_->attack.range, enemy_->attack.range);
}

void SightMarks::add(DrawList& draws) const {
    constexpr int kPieces = 72;
    for (const SightStrip& strip : strips_)
        draws.add(Shape::Plate, {atHeight(strip.area.centre(), strip.height)}, {},
                  atHeight(strip.area.size() / 2, 1e-3), {inkOf(strip), opacityOf(strip) * 1.2, Finish::Glow});
    if (!enemy_ || !enemy_->attack.weapon) return;
    const Vec3 centre = positionOf(draws.maze(), *enemy_);
    const auto onRim = [&](int piece) {
        return centre + atHeight(directionOf(360.0 * piece / kPieces) * enemy_->attack.range, 0);
    };
    for (int piece = 0; piece < kPieces; ++piece)
        draws.line(onRim(piece), onRim(piece + 1), {ink::kTarget, 0.7, Finish::Glow, true});
}

}  // namespace mazewright

#include "editor/checks/shot_coverage.h"

namespace mazewright {

ShotCoverage::ShotCoverage(Document& document) : document_(document) {
    constexpr int kPause = 100;  // Milliseconds without an edit, so that a drag does not flicker.
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &ShotCoverage::start);
    connect(&document, &Document::changed, this, [this] { outdate(kPause); });
    connect(&document, &Document::storeyChanged, this, [this] { outdate(); });
    connect(&document, &Document::selectionChanged, this, [this] { outdate(); });
}

void ShotCoverage::setEnabled(bool enabled) {
    if (enabled != std::exchange(enabled_, enabled)) outdate();
}

void ShotCoverage::useWeapon(const std::optional<std::string>& weapon) {
    if (weapon != std::exchange(weapon_, weapon)) outdate();
}

void ShotCoverage::outdate(int pause) {
    worker_.cancel();
    if (coverage_) show({});
    pause_.start(pause);
}

void ShotCoverage::start() {
    const std::optional<Subject> selected = document_.onlySelected(partOf<Target>());
    if (!enabled_ || !selected) return;
    const Level& level = document_.level();
    const std::optional<FoundEntity> target = findEntity(level, *selected);
    if (!target) return;
    const auto work = [this, level, storey = document_.storey(), index = target->index,
                       weapon = weapon_.value_or(level.player.weapon)](const std::stop_token& stop) {
        constexpr double kSeconds = 30;
        const auto showCoarse = [&](Coverage coarse) {
            worker_.deliver(stop, [this, coarse = std::move(coarse)] { show(coarse); });
        };
        return coverageOf(level, index, weapon, Budget(kSeconds, stop), storey, showCoarse);
    };
    worker_.start(work, [this](const std::optional<Coverage>& coverage) { show(coverage); });
}

void ShotCoverage::show(std::optional<Coverage> coverage) {
    coverage_ = std::move(coverage);
    world_.reset();
    arc_.reset();
    // A coarse sample is too wide to say whether the place under the pointer is in reach, or how high.
    if (coverage_ && !coverage_->isCoarse) world_.emplace(document_.level());
    hover(place_);
    emit changed();
}

void ShotCoverage::hover(std::optional<Vec2> place) {
    place_ = place;
    if (!coverage_ || !world_) return;
    const bool hadArc = arc_.has_value();
    const bool inReach = place && coverage_->at(*place).value_or(Cover::Unreachable) != Cover::Unreachable;
    arc_ = inReach ? shotFrom(*world_, *coverage_, *place) : std::nullopt;
    if (hadArc || arc_) emit changed();
}

QString ShotCoverage::caption() const {
    if (!coverage_) return {};
    const QString weapon = QString::fromStdString(coverage_->weapon);
    if (coverage_->isCoarse) return tr("With %1: a rough picture, while the details are worked out.").arg(weapon);
    if (!arc_)
        return tr("With %1: plain green floor has a direct shot, dotted amber a lob, and hatched red none.")
            .arg(weapon);
    const QString aim = tr("heading %1°, pitch %2°").arg(arc_->aim.heading, 0, 'f', 0).arg(arc_->aim.pitch, 0, 'f', 1);
    return (arc_->cover == Cover::Lob ? tr("A lob with %1 hits from here: %2.")
                                      : tr("A direct shot with %1 hits from here: %2."))
        .arg(weapon, aim);
}

}  // namespace mazewright

#include "editor/panels/field_slider.h"

#include <algorithm>
#include <cmath>

#include <QMouseEvent>

namespace mazewright {
namespace {

/// The next of 1, 2, 5, 10, 20 and so on, for a number above 0.
double roundedUp(double number) {
    const double decade = std::pow(10, std::floor(std::log10(number)));
    for (const double factor : {1, 2, 5}) {
        if (number <= factor * decade) return factor * decade;
    }
    return 10 * decade;
}

std::pair<double, double> usefulRange(const Field& field, const Value& byDefault) {
    constexpr double kTimesTheDefault = 3;
    const std::string_view unit = field.unit;
    if (unit == "°") return {30, 120};
    if (field.max <= 1) return {field.min, field.max};
    const double* usual = std::get_if<double>(&byDefault);
    const double withoutDefault = field.type == FieldType::Integer ? 100 : unit == "m" || unit == "s" ? 2 : 20;
    const double high =
        usual != nullptr && *usual != 0 ? roundedUp(kTimesTheDefault * std::abs(*usual)) : withoutDefault;
    return {std::max(field.min, -high), std::min(field.max, high)};
}

}  // namespace

FieldSlider::FieldSlider(const Field& field, const Value& byDefault) : QSlider(Qt::Horizontal), field_(field) {
    std::tie(low_, high_) = usefulRange(field, byDefault);
    setFocusPolicy(Qt::TabFocus);  // A drag leaves the keys with the game.
    setMinimumWidth(40);
}

void FieldSlider::showValue(const Value& value) {
    constexpr double kSteps = 200;
    if (held_) return;
    const double* number = std::get_if<double>(&value);
    if (number != nullptr) {
        low_ = std::min(low_, *number);
        high_ = std::max(high_, *number);
    }
    step_ = std::max(roundedUp((high_ - low_) / kSteps), field_.type == FieldType::Integer ? 1.0 : 0.0);
    const QSignalBlocker quiet(this);
    setRange(qRound(low_ / step_), qRound(high_ / step_) + (field_.noneWord.empty() ? 0 : 1));
    setValue(number != nullptr ? qRound(*number / step_) : maximum());
}

Value FieldSlider::chosenValue() const {
    if (!field_.noneWord.empty() && value() == maximum()) return {};
    // Rounded, so that the file gets 0.3 and not 0.30000000000000004.
    return std::clamp(std::round(value() * step_ * 1e9) / 1e9, field_.min, field_.max);
}

void FieldSlider::mousePressEvent(QMouseEvent* event) {
    held_ = true;
    QSlider::mousePressEvent(event);
    event->accept();
}

void FieldSlider::mouseReleaseEvent(QMouseEvent* event) {
    QSlider::mouseReleaseEvent(event);
    if (event->buttons() == Qt::NoButton && std::exchange(held_, false)) emit released();
}

void FieldSlider::wheelEvent(QWheelEvent* event) { event->ignore(); }

}  // namespace mazewright

#pragma once

#include <QSlider>

#include "core/level/field.h"

namespace mazewright {

/// A slider for a number, over the values that are of use. A field's own limits only keep the simulation sane.
/// If the field may have no value, as for no limit, the right end stands for that.
class FieldSlider : public QSlider {
    Q_OBJECT

public:
    FieldSlider(const Field& field, const Value& byDefault);

    /// The range grows to take it in.
    void showValue(const Value& value);
    Value chosenValue() const;
    /// From the press, which may already move it, to the release.
    bool isHeld() const { return held_; }

signals:
    void released();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    /// The wheel scrolls the panel.
    void wheelEvent(QWheelEvent* event) override;

private:
    const Field& field_;
    double low_ = 0;
    double high_ = 1;
    double step_ = 1;
    bool held_ = false;
};

}  // namespace mazewright

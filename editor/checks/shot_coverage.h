#pragma once

#include <QTimer>

#include "core/analysis/coverage.h"
#include "editor/document/document.h"
#include "editor/widgets/background.h"

namespace mazewright {

/// From where the one selected target can be hit, and the shot from under the pointer.
class ShotCoverage : public QObject {
    Q_OBJECT

public:
    explicit ShotCoverage(Document& document);

    void setEnabled(bool enabled);
    /// The weapon in hand during play; without one, the level's own.
    void useWeapon(const std::optional<std::string>& weapon);
    void hover(std::optional<Vec2> place);

    /// Null when there is nothing to show. A coarse one comes first.
    const Coverage* coverage() const { return coverage_ ? &*coverage_ : nullptr; }
    const std::optional<ShotArc>& arc() const { return arc_; }
    /// What the colours mean, or the shot under the pointer. Empty when there is no coverage.
    QString caption() const;

signals:
    void changed();

private:
    void outdate(int pause = 0);
    void start();
    void show(std::optional<Coverage> coverage);

    Document& document_;
    bool enabled_ = true;
    std::optional<std::string> weapon_;
    std::optional<Vec2> place_;
    std::optional<Coverage> coverage_;
    std::optional<CollisionWorld> world_;
    std::optional<ShotArc> arc_;
    QTimer pause_;
    Background worker_;
};

}  // namespace mazewright

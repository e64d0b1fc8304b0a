#pragma once

#include <QObject>

#include "editor/play/game_keys.h"

namespace mazewright {

/// The player's own choices, which hold for every level. Each change is stored at once.
class PlaySettings : public QObject {
    Q_OBJECT

public:
    // In percent.
    static constexpr int kUsualVolume = 70;
    static constexpr int kUsualSensitivity = 100;
    static constexpr int kLeastSensitivity = 10;
    static constexpr int kMostSensitivity = 400;

    PlaySettings();

    /// From 0 to 1.
    double volume() const { return volume_ / 100.0; }
    int volumePercent() const { return volume_; }
    void setVolumePercent(int percent);

    int sensitivityPercent() const { return sensitivity_; }
    void setSensitivityPercent(int percent);
    /// Pushing the mouse away looks down.
    bool invertsMouse() const { return inverts_; }
    void setInvertsMouse(bool inverts);

    const GameKeys& keys() const { return keys_; }
    void setKeys(const GameKeys& keys);

    void restoreDefaults();

signals:
    /// From 0 to 1.
    void volumeChanged(double volume);

private:
    int volume_;
    int sensitivity_;
    bool inverts_;
    GameKeys keys_ = GameKeys::stored();
};

}  // namespace mazewright

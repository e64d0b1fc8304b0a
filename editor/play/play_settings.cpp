#include "editor/play/play_settings.h"

#include <QSettings>

namespace mazewright {
namespace {

int storedPercent(const char* key, int usual, int least, int most) {
    bool isNumber = false;
    const int percent = QSettings().value(key).toInt(&isNumber);
    return isNumber ? std::clamp(percent, least, most) : usual;
}

}  // namespace

PlaySettings::PlaySettings()
    : volume_(storedPercent("play/volume", kUsualVolume, 0, 100)),
      sensitivity_(storedPercent("play/sensitivity", kUsualSensitivity, kLeastSensitivity, kMostSensitivity)),
      inverts_(QSettings().value("play/invert").toBool()) {}

void PlaySettings::setVolumePercent(int percent) {
    if (std::exchange(volume_, percent) == percent) return;
    QSettings().setValue("play/volume", percent);
    emit volumeChanged(volume());
}

void PlaySettings::setSensitivityPercent(int percent) {
    QSettings().setValue("play/sensitivity", sensitivity_ = percent);
}

void PlaySettings::setInvertsMouse(bool inverts) { QSettings().setValue("play/invert", inverts_ = inverts); }

void PlaySettings::setKeys(const GameKeys& keys) {
    keys_ = keys;
    keys_.store();
}

void PlaySettings::restoreDefaults() {
    setVolumePercent(kUsualVolume);
    setSensitivityPercent(kUsualSensitivity);
    setInvertsMouse(false);
    setKeys({});
}

}  // namespace mazewright

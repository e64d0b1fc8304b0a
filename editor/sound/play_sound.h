#pragma once

#include <QObject>

#include "core/sound/foley.h"
#include "editor/sound/speaker.h"

namespace mazewright {

class PlayMode;

/// Makes a play-test heard while it runs. `play` must outlive it.
class PlaySound : public QObject {
public:
    explicit PlaySound(PlayMode& play);

    /// From 0 to 1. At 0 the audio device is left alone.
    void setVolume(double volume);

private:
    bool isAudible() const;
    void followState();
    void followTicks();

    PlayMode& play_;
    double volume_ = 1;
    std::optional<Foley> foley_;  ///< While it is audible.
    Speaker speaker_;
};

}  // namespace mazewright

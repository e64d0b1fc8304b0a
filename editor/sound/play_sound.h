#pragma once

#include <QTimer>

#include "core/sound/foley.h"
#include "editor/sound/speaker.h"

namespace mazewright {

class PlayMode;

/// Makes a play-test heard while it runs. `play` must outlive it.
class PlaySound : public QObject {
public:
    explicit PlaySound(PlayMode& play);

private:
    bool isAudible() const;
    void followVolume();
    void followState();
    void followTicks();

    PlayMode& play_;
    std::optional<Foley> foley_;  ///< While it is audible.
    Listener listener_;
    QTimer ringOut_;
    Speaker speaker_;
};

}  // namespace mazewright

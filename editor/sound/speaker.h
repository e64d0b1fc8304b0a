#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "core/sound/mixer.h"

namespace mazewright {

/// The audio device. A thread of its own opens and closes it, as either may take a while. Without one, all is silent.
class Speaker {
public:
    /// Opens the device. What comes before it is open is dropped, and not heard late.
    void hear(const Soundscape& soundscape);
    /// Fades out, and closes the device unless more is soon heard. A closed one costs nothing.
    void hush();
    void setVolume(double volume);

private:
    void serve(const std::stop_token& stop);

    std::mutex mutex_;  ///< Of the three below.
    Mixer mixer_;
    bool isWanted_ = false;
    bool isOpen_ = false;
    std::condition_variable_any changed_;
    std::jthread thread_{[this](const std::stop_token& stop) { serve(stop); }};
};

}  // namespace mazewright

#include "editor/sound/speaker.h"

#include <functional>
#include <utility>

#include <SDL.h>

namespace mazewright {
namespace {

/// SDL's default output, which plays for as long as this lives.
class AudioDevice {
public:
    AudioDevice(SDL_AudioCallback fill, void* owner) {
        constexpr Uint16 kBufferFrames = 1024;  // 21 ms, which rides out a busy software renderer.
        const std::scoped_lock lock(turns());
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Mazewright");
        isStarted_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        // Asked to open a card that is not there, ALSA fills the terminal.
        if (!isStarted_ || SDL_GetNumAudioDevices(0) == 0) return;
        clipOf(Sound::Gun);  // Here, the synthesis holds up neither the window nor the device.
        const SDL_AudioSpec format{kSampleRate, AUDIO_F32SYS, 2, 0, kBufferFrames, 0, 0, fill, owner};
        id_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
        SDL_PauseAudioDevice(id_, 0);
    }
    ~AudioDevice() {
        const std::scoped_lock lock(turns());
        if (isOpen()) SDL_CloseAudioDevice(id_);
        if (isStarted_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

    bool isOpen() const { return id_ != 0; }

private:
    /// SDL is started and stopped by one thread at a time.
    static std::mutex& turns() {
        static std::mutex mutex;
        return mutex;
    }

    bool isStarted_ = false;
    SDL_AudioDeviceID id_ = 0;
};

}  // namespace

void Speaker::hear(const Soundscape& soundscape) {
    const std::scoped_lock lock(mutex_);
    if (isOpen_) mixer_.hear(soundscape);
    if (!std::exchange(isWanted_, true)) changed_.notify_one();
}

void Speaker::hush() {
    const std::scoped_lock lock(mutex_);
    mixer_.hush();
    if (std::exchange(isWanted_, false)) changed_.notify_one();
}

void Speaker::setVolume(double volume) {
    const std::scoped_lock lock(mutex_);
    mixer_.setVolume(volume);
}

void Speaker::serve(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds kLinger{300};  // For the fade to be heard, and for a restart.
    const auto fill = [](void* owner, Uint8* bytes, int count) {
        Speaker& speaker = *static_cast<Speaker*>(owner);
        const std::scoped_lock lock(speaker.mutex_);
        speaker.mixer_.render({reinterpret_cast<float*>(bytes), static_cast<std::size_t>(count) / sizeof(float)});
    };
    const auto isWanted = [this] { return isWanted_; };
    while (true) {
        {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, stop, isWanted);
            if (stop.stop_requested()) return;
        }
        // The lock goes before the device does, as closing waits for `fill`.
        const AudioDevice device(fill, this);
        std::unique_lock lock(mutex_);
        isOpen_ = device.isOpen();
        do {
            changed_.wait(lock, stop, std::not_fn(isWanted));
        } while (!stop.stop_requested() && changed_.wait_for(lock, stop, kLinger, isWanted));
        isOpen_ = false;
    }
}

}  // namespace mazewright

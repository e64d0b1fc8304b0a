#include <numeric>

#include "tests/core/sound/samples.h"
#include "tests/support/suite.h"

using namespace mazewright;
using namespace mazewright::test;

/// The laws of docs/sound.md, read off the samples.
class MixerTest : public QObject {
    Q_OBJECT

    static Stereo heard(const Soundscape& soundscape, double seconds = 0.4, double volume = 1) {
        Mixer mixer;
        mixer.setVolume(volume);
        Stereo().take(mixer, 0.02);
        mixer.hear(soundscape);
        return Stereo().take(mixer, seconds);
    }
    /// In both ears together, as a share of the clip's own.
    static double levelOf(const Stereo& mix, Sound sound) {
        return std::sqrt((energyOf(mix.left) + energyOf(mix.right)) / energyOf(clipOf(sound)));
    }

private slots:
    void nothingIsExactSilence() {
        const Stereo mix = heard({});
        QCOMPARE(peakOf(mix.left) + peakOf(mix.right), 0.0);
    }

    void everyClipStartsAndEndsAtRestAndIsItsOwn() {
        for (std::size_t one = 0; one < kSoundCount; ++one) {
            const Clip& clip = clipOf(Sound(one));
            QVERIFY(std::abs(clip.front()) < 1e-6 && std::abs(clip.back()) < 1e-6);
            QVERIFY(peakOf(clip) > 0.1 && peakOf(clip) < Mixer::kCeiling && clip.size() < 2 * kSampleRate);
            QVERIFY(peakOf(std::span(clip).last(48)) < 0.005);
            for (std::size_t other = 0; other < one; ++other) {
                const Clip& earlier = clipOf(Sound(other));
                const auto shared = std::min(std::ssize(clip), std::ssize(earlier));
                const double alike = std::inner_product(clip.begin(), clip.begin() + shared, earlier.begin(), 0.0);
                QVERIFY2(std::abs(alike) < 0.7 * std::sqrt(energyOf(clip) * energyOf(earlier)),
                         qPrintable(QStringLiteral("Sounds %1 and %2").arg(other).arg(one)));
            }
        }
    }

    void panningKeepsThePowerAndFollowsTheHeading() {
        for (const double heading : {0, 90, 215}) {
            for (int bearing = 0; bearing < 360; bearing += 30) {
                const Vec3 place{10 + 3 * std::sin(toRadians(bearing)), 1, 20 - 3 * std::cos(toRadians(bearing))};
                const Stereo mix = heard({{{10, 1, 20}, heading}, {{Sound::Gun, place}}}, 0.2);
                const double angle = toRadians(45 + 36 * std::sin(toRadians(bearing - heading)));
                VERIFY_NEAR(std::sqrt(energyOf(mix.right) / energyOf(mix.left)), std::tan(angle), 1e-4);
                VERIFY_NEAR(levelOf(mix, Sound::Gun), 1, 1e-4);
            }
        }
    }

    void theLevelFallsWithDistanceAndVolume() {
        for (const double metres : {0.0, 2.0, 4.0, 8.0, 50.0})
            VERIFY_NEAR(levelOf(heard({{}, {{Sound::Hit, Vec3{0, 0.6, -0.8} * metres}}}), Sound::Hit),
                        metres > 4 ? 4 / metres : 1, 1e-4);
        for (const double volume : {0.0, 0.3, 0.5})
            VERIFY_NEAR(levelOf(heard({{}, {{Sound::Hit}}}, 0.4, volume), Sound::Hit), volume * volume, 1e-5);
    }

    void aSolidSoftensAndDulls() {
        const Stereo open = heard({{}, {{Sound::Gun}}});
        const Stereo walled = heard({{}, {{.sound = Sound::Gun, .muffled = true}}});
        for (const double hertz : {150, 900, 2500})
            VERIFY_NEAR(amplitudeAt(walled.left, hertz) / amplitudeAt(open.left, hertz),
                        0.4 / std::hypot(1, hertz / 900), 0.01);
    }

    void pitchScalesTheFrequency() {
        // The last note of a lap is the C at 1046.5 Hz.
        const Stereo mix = heard({{}, {{.sound = Sound::Lap, .pitch = 1.1}}}, 1);
        QVERIFY(amplitudeAt(mix.left, 1046.5 * 1.1) > 10 * amplitudeAt(mix.left, 1046.5));
    }

    void anEnginesPitchFollowsItsSpeed() {
        for (const auto& [mover, idle] : {std::pair{Mover::Car, 45}, {Mover::Racer, 110}, {Mover::Drift, 75}}) {
            Mixer mixer;
            double lastEnergy = 0;
            for (const auto& [speed, times] : {std::pair{0.0, 1}, {6.0, 2}, {30.0, 4}}) {
                mixer.hear({.driving = Driving{mover, speed}});
                Stereo().take(mixer, 0.4);
                const std::vector<float> hum = Stereo().take(mixer, 0.4).left;
                const double fundamental = amplitudeAt(hum, idle * times);
                for (const double off : {0.5, 0.9, 1.1, 1.5})
                    QVERIFY(fundamental > 4 * amplitudeAt(hum, idle * times * off));
                QVERIFY(energyOf(hum) > std::exchange(lastEnergy, energyOf(hum)));
            }
        }
    }

    void nothingClicks() {
        const Soundscape slowWave{{}, {{.sound = Sound::DoorOpen, .at = Vec3{3, 0, 0}, .pitch = 0.25}}};
        const double natural = steepestOf(heard(slowWave).right);
        const std::vector<std::function<void(Mixer&)>> changes{[](Mixer& mixer) { mixer.hush(); },
                                                               [](Mixer& mixer) { mixer.setVolume(0); },
                                                               [](Mixer& mixer) {
                                                                   mixer.hear({{{}, 180}});
                                                               },
                                                               [](Mixer& mixer) {
                                                                   mixer.hear({{{900, 0, 0}, 0}});
                                                               }};
        for (const auto& change : changes) {
            for (const double when : {0.03, 0.045, 0.06}) {
                Mixer mixer;
                mixer.hear(slowWave);
                Stereo mix;
                mix.take(mixer, when);
                change(mixer);
                mix.take(mixer, 0.1);
                QVERIFY(steepestOf(mix.right) < natural + 0.002 && peakOf(mix.right) > 20 * natural);
            }
        }
    }

    void aHushIsTotalAndLeavesNothingToResume() {
        Mixer mixer;
        mixer.hear({{}, {{Sound::Win}}, Driving{Mover::Car, 5}});
        QVERIFY(peakOf(Stereo().take(mixer, 0.1).left) > 0.1);
        mixer.hush();
        Stereo().take(mixer, 0.03);
        mixer.hear({});
        QCOMPARE(peakOf(Stereo().take(mixer, 0.3).left), 0.0);
        QCOMPARE(mixer.voiceCount(), 0U);
    }

    void aFloodIsLimitedAndTheLoudSoundsGetThrough() {
        Mixer mixer;
        Stereo mix;
        for (int frame = 0; frame < 30; ++frame) {
            mixer.hear({{}, std::vector<Cue>(200, {Sound::Down, Vec3{2, 0, 0}})});
            QVERIFY(mixer.voiceCount() <= 2 * Mixer::kMostVoices);
            mix.take(mixer, 1.0 / 60);
        }
        QVERIFY(peakOf(mix.right) > 0.8 && peakOf(mix.right) < Mixer::kCeiling + 1e-6);
        // Clipping would leave flat tops.
        QVERIFY(std::ranges::count_if(mix.right, [](float sample) { return std::abs(sample) > 0.8999; }) < 100);

        std::vector<Cue> cues(Mixer::kMostVoices, {Sound::Lose, Vec3{0, 0, 4000}});
        cues.push_back({Sound::Gun});
        VERIFY_NEAR(levelOf(heard({{}, cues}), Sound::Gun), 1, 0.02);
    }
};

REGISTER_SUITE(MixerTest);
#include "mixer_test.moc"

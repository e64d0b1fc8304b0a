#include <csignal>

#include <QDir>

#include "tests/core/sound/samples.h"
#include "tests/editor/playing/range_level.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

/// Listens to the real window through SDL's driver that writes to a file.
class PlaySoundTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    QString file_ = QDir(folder_.path()).canonicalPath() + "/heard.raw";

    bool isDeviceOpen() const {
        return std::ranges::any_of(QDir("/proc/self/fd").entryInfoList(QDir::Files | QDir::System),
                                   [&](const QFileInfo& link) { return link.symLinkTarget() == file_; });
    }
    /// Since the device was last opened.
    Stereo heard() const {
        const QByteArray bytes = contentOf(file_);
        std::vector<float> both(std::size_t(bytes.size()) / sizeof(float));
        std::copy_n(bytes.data(), both.size() * sizeof(float), reinterpret_cast<char*>(both.data()));
        Stereo mix;
        for (std::size_t index = 0; index < both.size(); ++index)
            (index % 2 == 0 ? mix.left : mix.right).push_back(both[index]);
        return mix;
    }
    bool hearsFor(double seconds) const {
        return eventually([&] { return isDeviceOpen() && double(heard().left.size()) > seconds * kSampleRate; });
    }

private slots:
    void init() {
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", file_.toUtf8());
    }
    void cleanupTestCase() { qputenv("SDL_AUDIODRIVER", "dummy"); }

    void onlyRunningPlayIsHeard() {
        Driver editor(rangeLevel("exits: [{at: [23, 9]}]"));
        editor.findings();
        QVERIFY(!QFile::exists(file_));
        const auto onTerminate = std::signal(SIGTERM, SIG_DFL);  // SDL would take only a signal that nobody handles.
        Driver::press("F5");
        QVERIFY(hearsFor(0.1));
        QCOMPARE(peakOf(heard().left), 0.0);
        QVERIFY(std::signal(SIGTERM, onTerminate) == SIG_DFL);

        Driver::press("Space");
        QVERIFY(eventually([&] { return editor.state().targetsLeft == 0 && peakOf(heard().left) > 0.02; }));
        editor.play().setPaused(true);
        QVERIFY(eventually([&] { return !isDeviceOpen(); }));
        QCOMPARE(peakOf(std::span<const float>(heard().left).last(kSampleRate / 50)), 0.0);

        // Back to the start, and on to just after the shot and the hit, which are still remembered.
        const std::int64_t end = editor.state().tick;
        editor.play().seek(0);
        editor.play().seek(end);
        editor.play().setPaused(false);
        QVERIFY(hearsFor(0.3));
        QCOMPARE(peakOf(heard().left), 0.0);
        editor.play().stop();
        QVERIFY(eventually([&] { return !isDeviceOpen(); }));
    }

    void theFanfareRingsOutOverTheEndScreen() {
        Driver editor(rangeLevel());
        Driver::press("F5");
        QVERIFY(hearsFor(0.1));
        Driver::press("Space");
        QVERIFY(eventually([&] { return editor.state().wonAt && editor.play().isPaused(); }));
        const std::size_t atPause = heard().left.size();
        QVERIFY(eventually([&] { return !isDeviceOpen(); }));
        QVERIFY(heard().left.size() > atPause + kSampleRate * 3 / 4);
    }

    void theVolumeSettingSilencesIt() {
        QFile::remove(file_);
        Driver editor(rangeLevel());
        editor.play().settings().setVolumePercent(0);
        Driver::press("F5, Space");
        QVERIFY(eventually([&] { return editor.state().wonAt.has_value(); }));
        QVERIFY(!QFile::exists(file_));
    }

    void withNoDevicePlayGoesOn() {
        qputenv("SDL_DISKAUDIOFILE", folder_.filePath("no/such/folder").toUtf8());
        Driver editor(rangeLevel());
        Driver::press("F5, Space");
        QVERIFY(eventually([&] { return editor.state().wonAt.has_value(); }));
    }
};

REGISTER_SUITE(PlaySoundTest);

}  // namespace mazewright::test

#include "play_sound_test.moc"

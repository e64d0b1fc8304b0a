#pragma once

#include <QString>

#include "core/format/level_yaml.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

constexpr const char* kLevelFolder = "/levels/one";

constexpr const char* kCourtyard = R"(mazewright: 1
name: "Courtyard"
player: {at: [1, 1], facing: 90, mover: walk, camera: first-person, weapon: gun}
weapons:
  gun: {speed: 40}            # faster
targets:
  - {id: bell, at: [7, 1]}
exits:
  - {id: out, at: [7, 5]}
doors:
  - {id: gate, at: [6, 5], facing: 90, opens_after: [bell]}
maze:
  size: [4, 3]
  walls: |
    +-+-+-+-+
    |       |
    + +-+-+-+
    |   |   |
    +-+ + +-+
    |       |
    +-+-+-+-+
  blocks: |
    ....
    ...#
    ....
)";

inline std::string fixture(const std::string& name) {
    return contentOf(sourcePath("tests/fixtures/" + QString::fromStdString(name))).toStdString();
}

/// Three lines that make a whole level; what follows starts on line 4.
inline std::string smallLevel(const std::string& more) {
    return "mazewright: 1\nplayer: {at: [1, 1]}\nmaze: {size: [2, 1]}\n" + more;
}

/// Ends the test if the text is refused.
inline ReadLevel mustRead(const std::string& text, const std::filesystem::path& folder = kLevelFolder) {
    Result<ReadLevel> read = readLevelYaml(text, folder);
    if (!read) qFatal("%s\n%s", read.error().text().c_str(), text.c_str());
    return *read;
}

/// Ends the test if the save would lose anything.
inline std::string rewritten(const Level& level, const ReadLevel& read,
                             const std::filesystem::path& folder = kLevelFolder) {
    const FileContent content = rewriteLevelYaml(level, folder, read.source.get());
    if (!content.losses.empty()) qFatal("%s\n%s", content.losses.front().text().c_str(), content.bytes.c_str());
    return content.bytes;
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

inline std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) all += text;
    return all;
}

inline std::string asUtf16(const std::string& text, bool isBigEndian) {
    std::string bytes;
    for (const QChar unit : QString::fromStdString(text)) {
        bytes += static_cast<char>(isBigEndian ? unit.row() : unit.cell());
        bytes += static_cast<char>(isBigEndian ? unit.cell() : unit.row());
    }
    return bytes;
}

/// Empty if there is none.
inline std::string differenceOf(const std::string& actual, const std::string& expected) {
    return actual == expected ? "" : "\n" + actual + "\nis not\n" + expected;
}

}  // namespace mazewright::test

#define COMPARE_TEXT(actual, expected)                                                   \
    do {                                                                                 \
        const std::string difference = mazewright::test::differenceOf(actual, expected); \
        QVERIFY2(difference.empty(), difference.c_str());                                \
    } while (false)

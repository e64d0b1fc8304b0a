#include "core/level/solid.h"
#include "core/level/sprite_frame.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class LevelTest : public QObject {
    Q_OBJECT

private slots:
    void aCopyIsASnapshot() {
        Random random(1);
        Random same(1);
        Level level = randomLevel(6, 6, random);
        const Level snapshot = level;
        level.maze.set({Layer::NorthEdge, 0, 0}, kOpen);
        level.targets.edit().clear();
        QVERIFY(level != snapshot && snapshot == randomLevel(6, 6, same));
        QCOMPARE(&level.maze.marks(Layer::NorthEdge, 1), &snapshot.maze.marks(Layer::NorthEdge, 1));
    }

    void solidsHaveTheSizesOfTheFormat() {
        Maze maze(4, 4);
        maze.origin = {10, -8};
        maze.cell = 4;
        maze.wallThickness = 0.5;
        maze.legend['L'] = {{}, 1.25};
        maze.set({Layer::WestEdge, 1, 2}, 'L');
        const Solid wall = solidOf(maze, {Layer::WestEdge, 1, 2});
        QVERIFY((wall.bounds() == Area{{13.75, -0.25}, {14.25, 4.25}} && wall.top == 1.25));
        QVERIFY((solidOf(maze, {Layer::Block, 3, 0}).bounds() == Area{{22, -8}, {26, -4}}));
        Door door;
        door.facing = 90;  // It blocks eastward travel, so it runs north to south.
        QVERIFY((solidOf(maze, door).bounds() == Area{{-0.25, -2}, {0.25, 2}}));
        Box box;
        box.size = {2, 1, 10};
        box.facing = 30;
        // Its depth lies along the facing: 5 m from the centre to the middle of the front.
        QVERIFY(distance(solidOf(Maze(), box).nearest(Vec2{50, -50 * std::sqrt(3)}), {2.5, -2.5 * std::sqrt(3)}) <
                1e-9);
    }

    void aSpriteShowsTheFrameOfTheCamerasBearing() {
        Random random(6);
        for (int round = 0; round < 3000; ++round) {
            Sprite sprite;
            sprite.at = {random.between(-50, 50), random.between(-50, 50)};
            sprite.facing = random.between(-720, 720);
            const int frames = 1 + random.below(40);
            const double bearing = random.between(0, 360);
            const double angle = bearing * std::numbers::pi / 180;
            const Vec2 camera = sprite.at + Vec2{std::sin(angle), -std::cos(angle)} * random.between(0.5, 40);
            const long law = std::lround(frames * (bearing - sprite.facing) / 360);
            QCOMPARE(spriteFrame(sprite, frames, camera).frame, (law % frames + frames) % frames);
        }
    }

    void neighbouringFramesFadeOnlyCloseUp() {
        const Sprite sprite;
        const auto seenFrom = [&](double bearing, double metres) {
            return spriteFrame(sprite, 8, directionOf(bearing) * metres);
        };
        // The boundary between the last frame and the first is at 337.5 degrees.
        const SpriteFrame before = seenFrom(337.49, 2);
        const SpriteFrame after = seenFrom(337.51, 2);
        QVERIFY(before.frame == 7 && before.neighbour == 0 && after.frame == 0 && after.neighbour == 7);
        VERIFY_NEAR(before.neighbourShare + after.neighbourShare, 1, 0.01);
        QCOMPARE(seenFrom(0, 2).neighbourShare, 0.0);
        QCOMPARE(seenFrom(337.49, 50).neighbourShare, 0.0);
    }
};

REGISTER_SUITE(LevelTest);

}  // namespace mazewright::test

#include "level_test.moc"

#include <QRegularExpression>

#include "core/base/random.h"
#include "core/exchange/files.h"
#include "core/exchange/model/polygon.h"
#include "core/exchange/props/model_cache.h"
#include "core/exchange/props/model_problems.h"
#include "core/physics/collision_world.h"
#include "tests/core/exchange/model_files.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class ModelsTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    int files_ = 0;

    ModelRef loaded(const QByteArray& bytes) {
        return currentModel({folder_.write(QStringLiteral("%1.any").arg(++files_), bytes).toStdString()});
    }
    static QString causeOf(const ModelRef& model) {
        return QString::fromStdString(model->failure.value_or(Diagnostic{}).text());
    }
    Level levelWith(const QByteArray& lines) const {
        return openLevel(folder_.write("level.yaml", "mazewright: 2\n" + lines)).value().level;
    }
    /// Each problem that has to do with models, as `code: message`.
    static QString modelProblemsOf(const Analysis& analysis) {
        QString all;
        for (const Problem& problem : analysis.problems) {
            const QString code = QString::fromStdString(std::string(choiceName(problem.code)));
            if (code.contains(QRegularExpression("model|prop"))) all += code + ": " + problem.message.c_str() + '\n';
        }
        return all;
    }

private slots:
    void initTestCase() { folder_.write("pillar colours.mtl", kPillarMtl); }

    void trianglesCoverAPolygonExactlyOnce() {
        Random random(5);
        for (int round = 0; round < 300; ++round) {
            // A star with random spikes, on a tilted plane, from any corner and either way round.
            const int count = 4 + random.below(20);
            const int first = random.below(count);
            const double way = round % 2 == 0 ? 1 : -1;
            std::vector<Vec3> polygon;
            for (int corner = 0; corner < count; ++corner) {
                const Vec2 at = directionOf(way * 360 * (first + corner) / count) * (1 + random.below(4));
                polygon.push_back({at.x + 7, 0.6 * at.z, 0.8 * at.z - 3});
            }
            double area = 0;
            for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
                const Vec3 middle{7, 0, -3};
                area += length(cross(polygon[corner] - middle, polygon[(corner + 1) % polygon.size()] - middle));
            }
            double covered = 0;
            for (const auto& [a, b, c] : model::triangulated(polygon))
                covered += length(cross(polygon[b] - polygon[a], polygon[c] - polygon[a]));
            VERIFY_NEAR(covered, area, 1e-9);
        }
    }

    void aModelStandsCentredWithItsFrontToTheNorth() {
        const ModelRef pillar = loaded(kPillarObj);
        QVERIFY(pillar->size == (Vec3{1, 2, 1}));
        QCOMPARE(pillar->parts.at(0).finish.color, QVector4D(1, 0, 0, 1));
        for (const model::Corner& corner : pillar->parts.at(0).corners) {
            QCOMPARE(corner.normal, QVector3D(0, 0, -1));
            QCOMPARE(corner.position.z(), -0.5F);
            QCOMPARE(std::abs(corner.position.x()), 0.5F);
            QCOMPARE(std::abs(corner.position.y() - 1), 1.0F);
        }
    }

    void onlyAnOpenShapeKeepsItsBackFaces() {
        const QByteArray open = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\n";
        QVERIFY(loaded(open)->parts.at(0).finish.isTwoSided);
        QVERIFY(!loaded(open + "f 2 3 4\n")->parts.at(0).finish.isTwoSided);
        QVERIFY(loaded(open + "f 4 3 2\n")->parts.at(0).finish.isTwoSided);
    }

    void everyBuiltInModelIsMade() {
        for (const auto& [name, source] : builtInModels()) {
            const ModelRef model = currentModel(source);
            QVERIFY2(!model->isPlaceholder && trianglesOf(model->parts) < 600, name.c_str());
            QVERIFY2(model->size.y > 0.5 && model->size.y < 1, name.c_str());
        }
    }

    void aCoarserModelKeepsItsShapeAndItsThinParts() {
        // A finely cut square of 1 m, on a pole of two triangles that is 1 cm wide.
        QByteArray text = "v 0.5 -1 0\nv 0.51 -1 0\nv 0.51 0 0\nv 0.5 0 0\nf 1 2 3 4\n";
        for (int index = 0; index < 61 * 61; ++index) {
            const auto [row, column] = std::div(index, 61);
            text += QStringLiteral("v %1 %2 0\n").arg(column / 60.0).arg(row / 60.0).toUtf8();
            if (column > 0 && row > 0) text += "f -63 -62 -1 -2\n";
        }
        const ModelRef sign = loaded(text);
        QVERIFY(trianglesOf(sign->coarser.back().parts) * 10 < trianglesOf(sign->parts));
        for (const CoarseModel& coarse : sign->coarser) {
            const ModelPart& part = coarse.parts.at(0);
            double square = 0;
            double pole = 0;
            for (std::size_t first = 0; first < part.indices.size(); first += 3) {
                const auto at = [&](std::size_t corner) {
                    return toVec3(part.corners[part.indices[first + corner]].position);
                };
                (at(0).y + at(1).y + at(2).y < 2.5 ? pole : square) += length(cross(at(1) - at(0), at(2) - at(0))) / 2;
            }
            VERIFY_NEAR(square, 1, 0.25);
            VERIFY_NEAR(pole, 0.01, 1e-4);
        }
    }

    void aModelIsReadAgainOnlyWhenOneOfItsFilesChanges() {
        const ModelSource source{
            folder_.write("card.obj", "mtllib card.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\n").toStdString()};
        const ModelRef bare = currentModel(source);
        QCOMPARE(bare->warnings.size(), 1);
        QVERIFY(currentModel(source) == bare);
        folder_.write("card.mtl", "newmtl a\nKd 0 1 0\n");
        QCOMPARE(currentModel(source)->parts.at(0).finish.color, QVector4D(0, 1, 0, 1));
    }

    void anExpectedModelIsNotWaitedFor() {
        Settings settings;
        settings.models["late"] = {folder_.write("late.obj", kPillarObj).toStdString()};
        expectModels(settings);
        QVERIFY(modelNamed(settings, "late")->isPlaceholder && !modelNamed(settings, "late")->failure);
        const ModelRef read = currentModel(settings, "late");
        QVERIFY(!read->isPlaceholder && modelNamed(settings, "late") == read);
    }

    void whatIsOverALimitIsRefused() {
        // The file only claims so many, so nothing but the count can have refused it.
        const QByteArray claim =
            GltfFile()
                .text(R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
                                              "nodes": [{"mesh": 0}, {"mesh": 0}])")
                .replace(R"("count":6)", R"("count":375003)");
        QVERIFY(causeOf(loaded(claim)).contains("limit of 250000 triangles"));
        QVERIFY(causeOf(loaded("v 0 0 0\nv 1 0 0\nv 0 1 0\n" + QByteArray("f 1 2 3\n").repeated(250'001)))
                    .contains("limit of 250000 triangles"));
        QVERIFY(causeOf(loaded("v 0 0 0\nv 1 0 0\nv 0 20000 0\nf 1 2 3\n")).contains("in metres"));
        QVERIFY(causeOf(loaded("v 0 0 0\nv 1 0 0\nv 0 1e300 0\nf 1 2 3\n")).contains("not finite"));

        QImage wide(8193, 1, QImage::Format_RGB32);
        wide.fill(Qt::red);
        folder_.write("wide.png", pngOf(wide));
        folder_.write("wide.mtl", "newmtl a\nmap_Kd wide.png\n");
        const ModelRef card = loaded("mtllib wide.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\n");
        QVERIFY(!card->isPlaceholder && card->warnings.at(0).message.find("8192 pixels") != std::string::npos);
    }

    void theChecksNameWhatIsWrongAndMendSizes() {
        folder_.write("pillar.obj", kPillarObj);
        folder_.write("torn.obj", "v 0 0 0\nf 1 2 3\n");
        Level level = levelWith(R"(player: {at: [1, 1]}
maze: {size: [8, 8]}
models: {pillar: {file: pillar.obj}, torn: {file: torn.obj}, gone: {file: gone.glb}}
props:
  - {id: bare, at: [5, 5], model: pillar}
  - {at: [7, 5], model: pillar}
  - {id: slim, at: [9, 5], model: pillar, size: [0.2, 2, 0.2]}
  - {at: [11, 5], model: gone, size: [3, 1, 1]}
)");
        const Analysis analysis = analyseWithModels(level, Budget());
        const QString problems = modelProblemsOf(analysis);
        QCOMPARE(problems.count('\n'), 4);
        for (const char* pattern : {"missing-model: .*'gone'.*gone.glb", "bad-model: .*'torn'.*torn.obj:2: this face",
                                    R"(prop-size: prop 'bare' .*stops nothing.*\[1, 2, 1\])", "prop-size: prop 'slim'"})
            QVERIFY2(problems.contains(QRegularExpression(pattern)), qPrintable(problems));
        applyPatch(level, std::ranges::find(analysis.problems, "bare", &Problem::id)->fix.value().patch);
        QVERIFY(level.props->at(1).size == (Vec3{1, 2, 1}));
        QVERIFY(level.props->at(2).size == (Vec3{0.2, 2, 0.2}));
    }

    void onlyASolidPropStopsAnything() {
        for (const bool solid : {true, false}) {
            // Turned and scaled, it fills the corridor from x = 4.5 to 5.5.
            const Level level = levelWith(R"(player: {at: [1, 1], facing: 90}
maze: {size: [5, 1]}
exits: [{at: [9, 1]}]
props: [{at: [5, 1], facing: 90, scale: 2, size: [1, 1.5, 0.5], solid: )" +
                                          QByteArray(solid ? "true" : "false") + "}]");
            const CollisionWorld world(level);
            const auto shot = world.sweepSphere({1, 1, 1}, {9, 1, 1}, 0.1);
            const auto body = world.sweepFeet({1, 0, 1}, {9, 1}, {0.35, 1.8});
            QCOMPARE(shot.has_value(), solid);
            QCOMPARE(body.has_value(), solid);
            QCOMPARE(world.sweepSphere({1, 0.05, 1}, {9, 0.05, 1}, 0.05).has_value(), solid);
            if (solid) VERIFY_NEAR(shot->position.x, 4.5 - 0.1, 1e-4);
            if (solid) VERIFY_NEAR(body->position.x, 4.5 - 0.35, 1e-4);
            const Analysis analysis = analyse(level, Budget());
            QVERIFY(analysis.verdict == (solid ? Verdict::Impossible : Verdict::Proved));
        }
    }

    void aSolidPropIsJudgedAsABoxIs() {
        // Four sides and a lid, around the target.
        const QByteArray room =
            "player: {at: [1, 1]}\nmaze: {size: [6, 6]}\n"
            "targets: [{at: [7, 7], elevation: 0.5}]\n";
        const QByteArray solids = R"(: [{at: [7, 6], size: [2.2, 2, 0.2]}, {at: [7, 8], size: [2.2, 2, 0.2]},
            {at: [6, 7], size: [0.2, 2, 2.2]}, {at: [8, 7], size: [0.2, 2, 2.2]},
            {at: [7, 7], size: [2.2, 0.2, 2.2], elevation: 2}])";
        for (const char* list : {"boxes", "props"}) {
            const Level level = levelWith(room + list + solids);
            QVERIFY2(analyse(level, Budget()).verdict == Verdict::Impossible, list);
        }
    }
};

REGISTER_SUITE(ModelsTest);

}  // namespace mazewright::test

#include "models_test.moc"

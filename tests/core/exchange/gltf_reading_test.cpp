#include "core/exchange/model/model.h"
#include "tests/core/exchange/model_files.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

class GltfReadingTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    /// One triangle whose corners lie between other numbers, with the last one replaced by a sparse accessor.
    const QByteArray triangle_ = R"({"asset": {"version": "2.0"},
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "images": [{"uri": "unused.png"}],
        "buffers": [{"uri": "the%20numbers.bin", "byteLength": 64}],
        "bufferViews": [{"buffer": 0, "byteLength": 48, "byteStride": 16},
                        {"buffer": 0, "byteOffset": 48, "byteLength": 16}],
        "accessors": [{"bufferView": 0, "byteOffset": 4, "componentType": 5126, "type": "VEC3", "count": 3,
                       "sparse": {"count": 1, "values": {"bufferView": 1},
                                  "indices": {"bufferView": 1, "byteOffset": 12, "componentType": 5121}}}]})";

private slots:
    void initTestCase() {
        const std::array<float, 15> numbers{-1, 1, 2, 3, -1, 4, 5, 6, -1, -1, -1, -1, 7, 8, 9};
        folder_.write("the numbers.bin",
                      QByteArray(reinterpret_cast<const char*>(numbers.data()), sizeof(numbers)) + QByteArray(4, '\2'));
    }

    void followsStridesAndSparseAccessorsInAnotherFile() {
        model::Reading reading(folder_.write("triangle.gltf", triangle_));
        const model::Model read = model::readModel(reading).value();
        QCOMPARE(read.corners.size(), 3);
        QCOMPARE(read.corners[0].position, QVector3D(1, 2, 3));
        QCOMPARE(read.corners[1].position, QVector3D(4, 5, 6));
        QCOMPARE(read.corners[2].position, QVector3D(7, 8, 9));
        QVERIFY(reading.warnings().empty());
        QCOMPARE(reading.files().size(), 3);
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        const auto changed = [&](const char* from, const char* to) { return QByteArray(triangle_).replace(from, to); };
        QTest::newRow("no buffer") << changed("the%20", "no%20") << "`no numbers.bin`: there is no such file";
        QTest::newRow("short buffer") << changed(": 64", ": 68") << "shorter than";
        QTest::newRow("long view") << changed(R"("byteLength": 16)", R"("byteLength": 17)") << "view 1 reaches past";
        QTest::newRow("stride") << changed(R"(Stride": 16)", R"(Stride": 4611686018427387904)") << "stride";
        QTest::newRow("offset") << changed(R"(Offset": 4,)", R"(Offset": -4,)") << "`byteOffset`";
        QTest::newRow("type") << changed("VEC3", "VEC5") << "a type that glTF lacks";
        QTest::newRow("sparse") << changed(R"("count": 3)", R"("count": 2)") << "sparse index";
        QTest::newRow("scale") << changed(R"("images")", R"("nodes": [{"mesh": 0, "scale": [2, 2]}], "images")")
                               << "`scale` is not 3";
        QTest::newRow("indices") << changed(R"("attributes")", R"("indices": "0", "attributes")") << "`indices`";
        QTest::newRow("syntax") << changed(R"("images":)", R"("images")") << "line 3";
        QTest::newRow("nesting") << R"({"a":)" + QByteArray(100'000, '[') << "cannot be read";
        QTest::newRow("other JSON") << QByteArray(R"({"name": "x"})") << "`asset`";
        QTest::newRow("version 1") << changed("2.0", "1.0") << "glTF 1";
        QTest::newRow("binary version 1") << GltfFile().binary(R"("nodes": [])").replace(4, 1, "\1") << "glTF 1";
    }

    void refusesWithTheCause() {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        model::Reading reading(folder_.write("broken.gltf", file));
        const Result<model::Model> read = model::readModel(reading);
        QVERIFY(!read);
        QVERIFY2(QString::fromStdString(read.error().message).contains(cause), read.error().message.c_str());
    }

    void refusesABinaryFileThatIsCutAnywhere() {
        const QByteArray whole = GltfFile().binary(R"("nodes": [])");
        model::Reading reading(folder_.filePath("cut.glb"));
        QVERIFY(model::readGltf(whole, reading));
        for (qsizetype length = 0; length < whole.size(); ++length)
            QVERIFY2(!model::readGltf(whole.left(length), reading), qPrintable(QString::number(length)));
    }
};

REGISTER_SUITE(GltfReadingTest);

}  // namespace mazewright::test

#include "gltf_reading_test.moc"

#include "core/exchange/model/model.h"

#include <QFileInfo>

#include "core/exchange/files.h"

namespace mazewright::model {

Result<Model> readModel(const QString& path, Warnings& warnings) {
    auto bytes = readFile(path);
    if (!bytes) return failure(bytes.error());
    if (bytes->startsWith("\xEF\xBB\xBF")) bytes->remove(0, 3);
    const QString folder = QFileInfo(path).absolutePath();
    if (bytes->startsWith("glTF") || bytes->left(4096).trimmed().startsWith('{'))
        return readGltf(*bytes, folder, warnings);
    if (!bytes->contains('\n')) bytes->replace('\r', '\n');
    return readObj(bytes->replace("\\\r\n", " ").replace("\\\n", " "), folder, warnings);
}

}  // namespace mazewright::model

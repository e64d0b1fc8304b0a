#include "core/exchange/model/model.h"

namespace mazewright::model {

Result<Model> readModel(Reading& reading) {
    auto bytes = reading.ownFile();
    if (!bytes) return failure(bytes.error());
    if (bytes->startsWith("\xEF\xBB\xBF")) bytes->remove(0, 3);
    if (bytes->startsWith("glTF") || bytes->left(4096).trimmed().startsWith('{')) return readGltf(*bytes, reading);
    if (!bytes->contains('\n')) bytes->replace('\r', '\n');
    return readObj(bytes->replace("\\\r\n", " ").replace("\\\n", " "), reading);
}

}  // namespace mazewright::model

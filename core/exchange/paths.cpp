#include "core/exchange/paths.h"

namespace mazewright {
namespace {

// QFileInfo would cancel `link/..` by its spelling, which is not where the system goes.
std::filesystem::path absolutePathOf(const QString& path) {
    std::error_code ignored;
    return std::filesystem::absolute(path.toStdU16String(), ignored);
}

std::filesystem::path withoutLinks(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical(path, error);
    return error ? path : real;
}

}  // namespace

QString realPath(const QString& path) {
    return QString::fromStdU16String(withoutLinks(absolutePathOf(path)).generic_u16string());
}

QString pathInRealFolder(const QString& path) {
    const std::filesystem::path absolute = absolutePathOf(path);
    return QString::fromStdU16String((withoutLinks(absolute.parent_path()) / absolute.filename()).generic_u16string());
}

std::filesystem::path folderHolding(const QString& path) { return withoutLinks(absolutePathOf(path)).parent_path(); }

}  // namespace mazewright

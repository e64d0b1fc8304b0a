#include "core/exchange/props/model_cache.h"

#include <mutex>

#include <QDir>

#include "core/exchange/props/built_in_models.h"

namespace mazewright {
namespace {

struct CachedModel {
    std::mutex reading;  ///< Held while its files are read, so that a second reader takes the first one's result.
    ModelRef model;
    bool isExpected = false;
};

/// Its lock guards the map and the entries' values, and is never held for long.
struct ModelCache {
    std::mutex lock;
    std::map<std::string, std::shared_ptr<CachedModel>> entries;

    static ModelCache& instance() {
        static ModelCache cache;
        return cache;
    }
    std::shared_ptr<CachedModel> entryFor(const std::string& file) {
        std::shared_ptr<CachedModel>& entry = entries[file];
        if (!entry) entry = std::make_shared<CachedModel>();
        return entry;
    }
};

ModelRef placeholder(bool hasFailed) {
    const auto make = [](bool isChequered) {
        LoadedModel cube = stoodUp(placeholderModel(isChequered)).value();
        cube.isPlaceholder = true;
        return std::make_shared<const LoadedModel>(std::move(cube));
    };
    static const std::array cubes{make(false), make(true)};
    return cubes.at(hasFailed ? 1 : 0);
}

LoadedModel readSource(const std::string& file) {
    if (auto builtIn = builtInModel(file)) return stoodUp(std::move(*builtIn)).value();
    const QString path = QString::fromStdString(file);
    model::Reading reading(path, kMaxPropTriangles);
    // Reading a pipe or a device might never end.
    Result<LoadedModel> read = QFileInfo::exists(path) && !QFileInfo(path).isFile()
                                   ? failure("this is not an ordinary file")
                                   : model::readModel(reading).and_then(stoodUp);
    LoadedModel loaded = read ? std::move(*read) : LoadedModel(*placeholder(true));
    if (!read) loaded.failure = read.error();
    loaded.warnings = reading.warnings();
    loaded.files = reading.files();
    loaded.files.try_emplace(path, stampOf(path));
    const std::string shown = QDir::toNativeSeparators(path).toStdString();
    if (loaded.failure) loaded.failure->file = shown;
    for (Diagnostic& warning : loaded.warnings) warning.file = shown;
    return loaded;
}

bool isUpToDate(const LoadedModel& model) {
    return std::ranges::all_of(model.files, [](const auto& file) { return stampOf(file.first) == file.second; });
}

}  // namespace

ModelRef currentModel(const ModelSource& source) {
    ModelCache& cache = ModelCache::instance();
    std::unique_lock lock(cache.lock);
    const std::shared_ptr<CachedModel> entry = cache.entryFor(source.file);
    lock.unlock();
    const std::scoped_lock reading(entry->reading);
    if (entry->model && isUpToDate(*entry->model)) return entry->model;
    ModelRef model = std::make_shared<const LoadedModel>(readSource(source.file));
    lock.lock();
    return entry->model = std::move(model);
}

ModelRef currentModel(const Settings& settings, const std::string& name) {
    const ModelSource* source = settings.findModel(name);
    return source != nullptr ? currentModel(*source) : placeholder(true);
}

ModelRef modelNamed(const Settings& settings, const std::string& name) {
    const ModelSource* source = settings.findModel(name);
    if (source == nullptr) return placeholder(true);
    ModelCache& cache = ModelCache::instance();
    std::unique_lock lock(cache.lock);
    const std::shared_ptr<CachedModel> entry = cache.entryFor(source->file);
    if (entry->model) return entry->model;
    const bool isExpected = entry->isExpected;
    lock.unlock();
    return isExpected ? placeholder(false) : currentModel(*source);
}

void expectModels(const Settings& settings) {
    ModelCache& cache = ModelCache::instance();
    const std::scoped_lock lock(cache.lock);
    for (const auto& [file, entry] : cache.entries) entry->isExpected = false;
    for (const auto& [name, source] : settings.models) cache.entryFor(source.file)->isExpected = true;
    std::erase_if(cache.entries, [](const auto& entry) {
        return !entry.second->isExpected && !builtInModels().contains(entry.first);
    });
}

}  // namespace mazewright

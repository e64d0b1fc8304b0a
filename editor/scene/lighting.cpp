#include "editor/scene/lighting.h"

#include <QDeadlineTimer>
#include <Qt3DRender/QMaterial>

#include "editor/scene/textures.h"

namespace mazewright {

void SceneLighting::setScene(std::optional<LightScene> scene) {
    if (scene && scene_) {
        const std::vector<Area> areas = areasToRelight(*scene_, *scene);
        if (areas.empty()) return;
        for (const auto& [key, sheet] : sheets_) sheet->lightmap.spoil(areas);
    } else {
        sheets_.clear();
    }
    scene_ = scene ? std::make_shared<const LightScene>(std::move(*scene)) : nullptr;
    here_ = scene_ ? std::make_unique<Illuminator>(scene_) : nullptr;
    there_.reset();
    probes_.clear();
    sceneSetAt_ = turns_;
}

std::shared_ptr<LightSheet> SceneLighting::newSheet(const Key& key, const Surfaces& surfaces, int samplesInCell) {
    std::shared_ptr<LightSheet>& sheet = sheets_[key];
    sheet =
        std::make_shared<LightSheet>(LightSheet{{surfaces, *here_, sheet ? &sheet->lightmap : nullptr, samplesInCell}});
    Qt3DRender::QMaterial* holder = passes_.newMaterial(Effect::Surface, true);
    sheet->texture.reset(holder);
    setUniform(holder, "lightmap", {});
    return sheet;
}

LightProbe SceneLighting::probe(Vec3 point) {
    constexpr std::size_t kMostKept = 50'000;
    if (probes_.size() == kMostKept) probes_.clear();
    const auto [known, isNew] = probes_.try_emplace({point.x, point.y, point.z});
    if (isNew) known->second = here_->probe(point);
    return known->second;
}

void SceneLighting::prepare(Vec2 focus) {
    focus_ = focus;
    std::erase_if(sheets_, [](const auto& entry) { return entry.second.use_count() == 1; });
    startTurn();
    for (const auto& [key, sheet] : sheets_) {
        if (std::exchange(sheet->isUploaded, true)) continue;
        const Lightmap& map = sheet->lightmap;
        const QImage image(reinterpret_cast<const uchar*>(map.texels().data()), map.width(), map.height(),
                           QImage::Format_RGB32);
        setImage(static_cast<Qt3DRender::QMaterial*>(sheet->texture.get()), image.copy(), Sampling::Blended, false,
                 "lightmap");
    }
}

bool SceneLighting::isFinal() const {
    return std::ranges::all_of(sheets_, [](const auto& entry) { return entry.second->lightmap.isFinal(); });
}

std::vector<SceneLighting::Job> SceneLighting::nextJobs() {
    constexpr std::size_t kMostTasks = 8000;  // More than any turn gets through.
    std::vector<std::shared_ptr<LightSheet>> stale;
    for (const auto& [key, sheet] : sheets_) {
        if (!sheet->lightmap.isFinal()) stale.push_back(sheet);
    }
    // While the scene keeps changing, the sheets take turns, or the far side of a dragged light would never follow.
    const bool takeTurns = turns_ == sceneSetAt_;
    std::ranges::sort(stale, {}, [&](const auto& sheet) {
        return std::pair(takeTurns ? sheet->servedAt : 0, distance(sheet->lightmap.bounds().nearest(focus_), focus_));
    });
    if (!stale.empty()) stale.front()->servedAt = turns_ + 1;
    std::vector<Job> jobs;
    for (std::size_t count = 0; jobs.size() < stale.size() && count < kMostTasks; count += jobs.back().tasks.size())
        jobs.push_back({stale[jobs.size()], stale[jobs.size()]->lightmap.tasks()});
    return jobs;
}

void SceneLighting::store(const std::vector<Job>& jobs) {
    for (const Job& job : jobs) {
        const std::shared_ptr<LightSheet> sheet = job.sheet.lock();
        for (std::size_t index = 0; sheet && index < job.results.size(); ++index) {
            sheet->lightmap.store(job.tasks[index], job.results[index]);
            sheet->isUploaded = false;
        }
    }
}

void SceneLighting::startTurn() {
    if (isBaking_ || isFinal()) return;
    isBaking_ = true;
    if (!there_) there_ = std::make_shared<Illuminator>(scene_);
    // Each turn ends in a frame, so they grow longer while nothing changes.
    const std::chrono::milliseconds length(50 << std::min<std::uint64_t>(turns_ - sceneSetAt_, 3));
    background_.start(
        [jobs = nextJobs(), illuminator = there_, length](const std::stop_token& stop) {
            const QDeadlineTimer end(length);
            std::vector<Job> done = jobs;
            for (Job& job : done) {
                while (job.results.size() < job.tasks.size() && !end.hasExpired() && !stop.stop_requested())
                    job.results.push_back(bake(job.tasks[job.results.size()].face, *illuminator));
            }
            return done;
        },
        [this](const std::vector<Job>& jobs) {
            store(jobs);
            isBaking_ = false;
            startTurn();
            changed_();
        });
    ++turns_;
}

void SceneLighting::finish() {
    background_.cancel();
    isBaking_ = false;
    there_.reset();  // A cancelled turn may still be using it.
    for (const auto& [key, sheet] : sheets_) {
        for (const Lightmap::Task& task : sheet->lightmap.tasks()) {
            sheet->lightmap.store(task, bake(task.face, *here_));
            sheet->isUploaded = false;
        }
    }
}

}  // namespace mazewright

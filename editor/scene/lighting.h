#pragma once

#include "core/light/lightmap.h"
#include "editor/scene/passes.h"
#include "editor/widgets/background.h"

namespace mazewright {

/// A lightmap, with its texture and the materials that use it.
struct LightSheet {
    Lightmap lightmap;
    std::unique_ptr<QObject> texture = {};  ///< A material that only holds the uniform.
    std::map<std::pair<std::string, Effect>, std::unique_ptr<QObject>> materials = {};
    bool isUploaded = false;
    std::uint64_t servedAt = 0;
};

/// Keeps the lightmaps of what is shown up to date. They are baked on another thread, in turns short enough that a
/// dragged light is seen to move.
class SceneLighting {
public:
    /// What a sheet is of: an object that builds meshes, and its own key for these.
    using Key = std::pair<const void*, Cell>;

    /// `changed` is called when there is new light to show.
    SceneLighting(Passes& passes, std::function<void()> changed) : passes_(passes), changed_(std::move(changed)) {}

    /// Nothing turns it off.
    void setScene(std::optional<LightScene> scene);
    bool isOn() const { return scene_ != nullptr; }

    /// Faces that the last sheet of this key had keep their light. The sheet lasts while someone holds it.
    std::shared_ptr<LightSheet> newSheet(const Key& key, const Surfaces& surfaces, int samplesInCell = kSamplesInCell);
    LightProbe probe(Vec3 point);

    /// Once for each frame, after its sheets are made. Baking starts round the focus.
    void prepare(Vec2 focus);
    /// Bakes all that is stale, before it returns.
    void finish();
    bool isFinal() const;

private:
    struct Job {
        std::weak_ptr<LightSheet> sheet;
        std::vector<Lightmap::Task> tasks;
        std::vector<std::vector<Texel>> results = {};
    };

    void startTurn();
    std::vector<Job> nextJobs();
    static void store(const std::vector<Job>& jobs);

    Passes& passes_;
    std::function<void()> changed_;
    std::shared_ptr<const LightScene> scene_;
    std::unique_ptr<Illuminator> here_;
    std::shared_ptr<Illuminator> there_;  ///< The other thread's.
    std::map<Key, std::shared_ptr<LightSheet>> sheets_;
    std::map<std::array<double, 3>, LightProbe> probes_;
    Vec2 focus_;
    std::uint64_t turns_ = 0;
    std::uint64_t sceneSetAt_ = 0;  ///< In turns.
    bool isBaking_ = false;
    Background background_;
};

}  // namespace mazewright

#pragma once

#include "core/light/face_light.h"
#include "core/mesh/surfaces.h"

namespace mazewright {

constexpr int kSamplesInCell = 8;  ///< Along a side.

/// The light on the faces of some surfaces, packed into one picture.
class Lightmap {
public:
    /// A face's turn to be baked.
    struct Task {
        std::size_t index = 0;
        LitFace face;
        std::uint64_t spoilings = 0;
    };

    /// Faces that `earlier` has too keep their light. The others get a rough one, and are stale.
    Lightmap(const Surfaces& surfaces, Illuminator& illuminator, const Lightmap* earlier = nullptr,
             int samplesInCell = kSamplesInCell);

    int width() const { return width_; }
    int height() const { return static_cast<int>(texels_.size()) / width_; }
    const std::vector<Texel>& texels() const { return texels_; }
    const Area& bounds() const { return bounds_; }

    /// One for each vertex. The mesh's faces must be among its own.
    std::vector<LightPlace> placesOf(const Mesh& mesh) const;

    /// Makes the faces in these areas stale. They keep their light until they are baked again.
    void spoil(std::span<const Area> areas);
    bool isFinal() const { return staleCount_ == 0; }
    /// Those that have waited longest come first.
    std::vector<Task> tasks() const;
    /// The face stays stale if it has been spoilt again since the task was given out.
    void store(const Task& task, std::span<const Texel> texels);

private:
    struct Slot {
        LitFace face;
        Cell corner = {};  ///< In the picture.
        bool isStale = true;
        std::uint64_t spoilings = 0;
        std::uint64_t storedAt = 0;
    };
    struct FaceHash {
        std::size_t operator()(const LitFace& face) const;
    };

    void collect(const Surfaces& surfaces);
    void pack();
    std::size_t startOf(const Slot& slot, int row) const;

    double spacing_;
    int width_ = 1;
    Area bounds_;
    std::vector<Slot> slots_;
    std::unordered_map<LitFace, std::size_t, FaceHash> indices_;
    std::vector<Texel> texels_;
    std::size_t staleCount_ = 0;
    std::uint64_t stores_ = 0;
};

}  // namespace mazewright

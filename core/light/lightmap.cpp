#include "core/light/lightmap.h"

#include <utility>

namespace mazewright {
namespace {

constexpr std::size_t kMostTexels = 4U << 20U;  // Above this, samples are spread wider.

/// Calls `visit(first, corners)` for each quad and triangle, with the index of its first vertex.
void forEachFace(const Mesh& mesh, auto visit) {
    const std::vector<std::uint32_t>& indices = mesh.indices;
    for (std::size_t at = 0; at < indices.size();) {
        const bool isQuad = at + 3 < indices.size() && indices[at + 3] == indices[at];
        visit(indices[at], std::span(mesh.vertices).subspan(indices[at], isQuad ? 4 : 3));
        at += isQuad ? 6 : 3;
    }
}

std::size_t texelCountOf(const LitFace& face) {
    return static_cast<std::size_t>(face.columns) * static_cast<std::size_t>(face.rows);
}

}  // namespace

std::size_t Lightmap::FaceHash::operator()(const LitFace& face) const {
    constexpr Vec3 kMixer{1.2345678, 917.65431, 53281.357};
    return std::hash<double>()(dot(face.corner + face.across * 0.37 + face.down * 0.21 + face.normal * 0.011, kMixer));
}

Lightmap::Lightmap(const Surfaces& surfaces, Illuminator& illuminator, const Lightmap* earlier, int samplesInCell)
    : spacing_(illuminator.scene().maze.cell / samplesInCell) {
    collect(surfaces);
    pack();
    for (Slot& slot : slots_) {
        const Slot* old = nullptr;
        if (earlier != nullptr) {
            if (const auto found = earlier->indices_.find(slot.face); found != earlier->indices_.end())
                old = &earlier->slots_[found->second];
        }
        const Texel rough = old == nullptr ? roughTexel(slot.face, illuminator) : 0;
        for (int row = 0; row < slot.face.rows; ++row) {
            Texel* to = &texels_[startOf(slot, row)];
            old == nullptr ? std::fill_n(to, slot.face.columns, rough)
                           : std::copy_n(&earlier->texels_[earlier->startOf(*old, row)], slot.face.columns, to);
        }
        slot.isStale = old == nullptr || old->isStale;
        staleCount_ += slot.isStale ? 1 : 0;
    }
}

void Lightmap::collect(const Surfaces& surfaces) {
    std::size_t texels = 0;
    for (const auto* meshes : {&surfaces.byMaterial, &surfaces.roofs}) {
        for (const auto& [material, mesh] : *meshes) {
            forEachFace(mesh, [&](std::size_t /*first*/, std::span<const Vertex> corners) {
                const LitFace face = LitFace::of(corners, spacing_);
                if (!indices_.emplace(face, slots_.size()).second) return;
                bounds_ = slots_.empty() ? face.bounds() : bounds_.joined(face.bounds());
                slots_.push_back({face});
                texels += texelCountOf(face);
            });
        }
    }
    if (texels <= std::max(kMostTexels, 6 * slots_.size())) return;
    slots_.clear();
    indices_.clear();
    spacing_ *= 2;
    collect(surfaces);
}

/// In shelves, the tallest first. Faces need no margins, since no place lies beyond the middle of an outer texel.
void Lightmap::pack() {
    std::vector<Slot*> order;
    std::size_t texels = 0;
    for (Slot& slot : slots_) {
        order.push_back(&slot);
        texels += texelCountOf(slot.face);
        width_ = std::max(width_, slot.face.columns);
    }
    width_ = std::max(width_, static_cast<int>(std::sqrt(texels)));
    std::ranges::stable_sort(order, std::greater(), [](const Slot* slot) { return slot->face.rows; });
    Cell next;
    int height = 1;
    for (Slot* slot : order) {
        if (next.column + slot->face.columns > width_) next = {0, height};
        slot->corner = next;
        next.column += slot->face.columns;
        height = std::max(height, next.row + slot->face.rows);
    }
    texels_.resize(static_cast<std::size_t>(width_) * static_cast<std::size_t>(height), texelOf({}));
}

std::size_t Lightmap::startOf(const Slot& slot, int row) const {
    const int start = (slot.corner.row + row) * width_ + slot.corner.column;
    return static_cast<std::size_t>(start);
}

std::vector<LightPlace> Lightmap::placesOf(const Mesh& mesh) const {
    std::vector<LightPlace> places(mesh.vertices.size());
    forEachFace(mesh, [&](std::size_t vertex, std::span<const Vertex> corners) {
        const Slot& slot = slots_[indices_.at(LitFace::of(corners, spacing_))];
        const LitFace& face = slot.face;
        const auto across = [&](double share) {
            return static_cast<float>((slot.corner.column + 0.5 + (face.columns - 1) * share) / width_);
        };
        const auto down = [&](double share) {
            return static_cast<float>((slot.corner.row + 0.5 + (face.rows - 1) * share) / height());
        };
        for (const Vertex& corner : corners) {
            const Vec3 offset = Vec3{corner.position[0], corner.position[1], corner.position[2]} - face.corner;
            const auto shareOf = [&](Vec3 side) { return dot(offset, side) / std::max(dot(side, side), 1e-18); };
            places[vertex++] = {{across(shareOf(face.across)), down(shareOf(face.down))},
                                {across(0), down(0), across(1), down(1)}};
        }
    });
    return places;
}

void Lightmap::spoil(std::span<const Area> areas) {
    for (const Area& area : areas) {
        // No face's ring is wider than this.
        if (!area.overlaps(bounds_.grown(length(bounds_.size()) / 32 + 2 * spacing_))) continue;
        for (Slot& slot : slots_) {
            const LitFace& face = slot.face;
            // A face looks a sample beyond its edges.
            const double ring = length(face.across) / (face.columns - 1) + length(face.down) / (face.rows - 1);
            if (!area.overlaps(face.bounds().grown(ring))) continue;
            ++slot.spoilings;
            if (!std::exchange(slot.isStale, true)) ++staleCount_;
        }
    }
}

std::vector<Lightmap::Task> Lightmap::tasks() const {
    std::vector<Task> all;
    all.reserve(staleCount_);
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        if (slots_[index].isStale) all.push_back({index, slots_[index].face, slots_[index].spoilings});
    }
    std::ranges::stable_sort(all, {}, [&](const Task& task) { return slots_[task.index].storedAt; });
    return all;
}

void Lightmap::store(const Task& task, std::span<const Texel> texels) {
    Slot& slot = slots_[task.index];
    assert(texels.size() == texelCountOf(slot.face));
    for (int row = 0; row < slot.face.rows; ++row) {
        std::copy_n(texels.begin(), slot.face.columns, &texels_[startOf(slot, row)]);
        texels = texels.subspan(static_cast<std::size_t>(slot.face.columns));
    }
    slot.storedAt = ++stores_;
    if (task.spoilings == slot.spoilings && std::exchange(slot.isStale, false)) --staleCount_;
}

}  // namespace mazewright

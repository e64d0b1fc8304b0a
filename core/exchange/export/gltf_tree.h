#pragma once

#include "core/base/heading.h"
#include "core/format/data_tree.h"

namespace mazewright {

/// What a node is to `OMI_physics_body`.
enum class GltfBody { None, Static, Kinematic, Trigger };

/// One of a body's shapes.
struct GltfVolume {
    Vec3 centre;
    int shape = -1;
};

struct GltfNode {
    std::string name;  ///< It is changed if a loader would change it, or another node has it.
    int mesh = -1;
    Vec3 position = {};
    double facing = 0;  ///< The heading of the node's -Z.
    DataTree extras = {};
    const char* hint = "";  ///< For Godot, after the name: such as `-col`.
    Vec3 scale = {1, 1, 1};
    int light = -1;
    double pitch = 0;
    GltfBody body = GltfBody::None;        ///< Godot 4 would drop the mesh of a body, so none has both.
    int shape = -1;                        ///< A body's one shape,
    std::vector<GltfVolume> volumes = {};  ///< or else its many, each of which becomes a child.
};

/// The nodes of a scene.
class GltfTree {
public:
    /// The first node, which holds all others.
    static constexpr int kRoot = 0;

    /// Returns its index. The first is the root.
    int add(GltfNode node, int parent = kRoot);
    /// Adds a node without children that takes no name or index from those of add(), which users' programs know.
    void addAside(GltfNode node, int parent = kRoot);

    /// Of the text, roughly.
    std::size_t bytes() const { return bytes_; }
    /// Appends the items of `nodes`. The tree is spent.
    void write(std::string& out);

private:
    struct Entry {
        GltfNode node;       ///< Without its extras,
        std::string extras;  ///< which are smaller as text.
        int parent = kRoot;
        std::vector<std::size_t> children = {};
    };

    Entry entryOf(GltfNode node, int parent);
    std::vector<std::string> names(std::size_t known) const;

    std::vector<Entry> entries_;
    std::vector<Entry> aside_;
    std::size_t bytes_ = 0;
};

/// Of a volume in the file, roughly.
constexpr std::size_t kGltfVolumeBytes = 120;

}  // namespace mazewright

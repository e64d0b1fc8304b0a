#include "core/exchange/export/gltf_tree.h"

#include <unordered_set>

#include <fmt/compile.h>

#include "core/exchange/export/gltf_buffer.h"
#include "core/exchange/export/gltf_names.h"
#include "core/exchange/export/json_text.h"

namespace mazewright {
namespace {

/// `volumes` are the nodes that hold its shapes.
nlohmann::json bodyJson(const GltfNode& node, const std::vector<std::size_t>& volumes) {
    nlohmann::json body;
    if (node.body != GltfBody::Trigger) body["motion"]["type"] = node.body == GltfBody::Static ? "static" : "kinematic";
    if (node.shape >= 0) body[node.body == GltfBody::Trigger ? "trigger" : "collider"]["shape"] = node.shape;
    if (node.shape < 0 && node.body == GltfBody::Trigger) body["trigger"]["nodes"] = volumes;
    return body;
}

nlohmann::json nodeJson(const GltfNode& node, const std::string& name, const std::vector<std::size_t>& children) {
    nlohmann::json json{{"name", name + node.hint}};
    if (node.mesh >= 0) json["mesh"] = node.mesh;
    if (node.position != Vec3{}) json["translation"] = {node.position.x, node.position.y, node.position.z};
    // A heading turns clockwise seen from above, and glTF the other way.
    const double turn = -toRadians(wrapHeading(node.facing)) / 2;
    const double tilt = toRadians(node.pitch) / 2;
    if (turn != 0 || tilt != 0) {
        json["rotation"] = {std::cos(turn) * std::sin(tilt), std::sin(turn) * std::cos(tilt),
                            -std::sin(turn) * std::sin(tilt), std::cos(turn) * std::cos(tilt)};
    }
    if (node.scale != Vec3{1, 1, 1}) json["scale"] = {node.scale.x, node.scale.y, node.scale.z};
    if (node.light >= 0) json["extensions"]["KHR_lights_punctual"]["light"] = node.light;
    if (node.body != GltfBody::None) json["extensions"]["OMI_physics_body"] = bodyJson(node, children);
    if (!children.empty()) json["children"] = children;
    return json;
}

/// There may be millions, so they are written without a tree.
void appendVolume(std::string& out, const std::string& name, const GltfVolume& volume, bool isTrigger) {
    fmt::format_to(
        std::back_inserter(out),
        FMT_COMPILE(
            R"(,{{"name":"{}","translation":[{},{},{}],"extensions":{{"OMI_physics_body":{{"{}":{{"shape":{}}}}}}}}})"),
        name, volume.centre.x, volume.centre.y, volume.centre.z, isTrigger ? "trigger" : "collider", volume.shape);
}

}  // namespace

GltfTree::Entry GltfTree::entryOf(GltfNode node, int parent) {
    constexpr std::size_t kNodeBytes = 150;
    assert(node.body == GltfBody::None || (node.mesh < 0 && (node.shape < 0) != node.volumes.empty()));
    const DataTree extras = std::exchange(node.extras, {});
    Entry entry{std::move(node), extras.form == DataTree::Form::Absent ? "" : compactJsonText(extras), parent};
    bytes_ += kNodeBytes + entry.node.name.size() + entry.extras.size() + entry.node.volumes.size() * kGltfVolumeBytes;
    return entry;
}

int GltfTree::add(GltfNode node, int parent) {
    entries_.push_back(entryOf(std::move(node), parent));
    return static_cast<int>(entries_.size()) - 1;
}

void GltfTree::addAside(GltfNode node, int parent) { aside_.push_back(entryOf(std::move(node), parent)); }

/// Godot takes the hints off, so names must differ without them. Of the `known` nodes, the root is the last to choose.
std::vector<std::string> GltfTree::names(std::size_t known) const {
    std::vector<std::string> wanted;
    for (std::size_t index = 1; index <= known; ++index) wanted.push_back(entries_[index % known].node.name);
    wanted = distinctNames(wanted);
    std::rotate(wanted.rbegin(), wanted.rbegin() + 1, wanted.rend());
    for (std::size_t index = known; index < entries_.size(); ++index) wanted.push_back(entries_[index].node.name);
    return distinctNames(wanted);
}

void GltfTree::write(std::string& out) {
    const std::size_t known = entries_.size();
    std::ranges::move(aside_, std::back_inserter(entries_));
    const std::vector<std::string> given = names(known);
    for (std::size_t index = 1; index < entries_.size(); ++index)
        entries_[static_cast<std::size_t>(entries_[index].parent)].children.push_back(index);

    std::size_t nextVolume = entries_.size();
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        std::vector<std::size_t> children = entry.children;
        for (std::size_t count = entry.node.volumes.size(); count > 0; --count) children.push_back(nextVolume++);
        out += (index > 0 ? "," : "") + dumped(nodeJson(entry.node, given[index], children));
        // A JSON library would round the long numbers of `custom`.
        if (!entry.extras.empty()) out.insert(out.size() - 1, R"(,"extras":)" + entry.extras);
    }

    const std::unordered_set<std::string> taken(given.begin(), given.end());
    std::size_t number = 0;
    for (const Entry& entry : entries_) {
        for (const GltfVolume& volume : entry.node.volumes) {
            std::string name;
            while (name.empty() || taken.contains(name)) name = 's' + std::to_string(++number);
            appendVolume(out, name, volume, entry.node.body == GltfBody::Trigger);
        }
    }
    *this = {};
}

}  // namespace mazewright

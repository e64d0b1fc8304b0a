#include "editor/tools/stamp.h"

namespace mazewright {

Stamp::Stamp(const Document& document) : document_(document), library_(document) {
    const auto forget = [this] { prefab_.reset(); };
    connect(&document, &Document::changed, this, forget);
    connect(&document, &Document::replaced, this, [this] { choose({}); });
    connect(&library_, &PrefabLibrary::changed, this, forget);
}

std::string Stamp::name() const {
    const auto& own = document_.groups().copies();
    const PrefabLibrary::Entries& files = library_.entries();
    if (own.contains(chosen_) || files.contains(chosen_)) return chosen_;
    return !own.empty() ? own.begin()->first : !files.empty() ? files.begin()->first : std::string();
}

std::shared_ptr<const Prefab> Stamp::prefab() const {
    if (prefab_) return prefab_;
    const std::string wanted = name();
    if (std::optional<Prefab> own = prefabNamed(document_.level(), wanted)) {
        prefab_ = std::make_shared<const Prefab>(std::move(*own));
    } else if (library_.entries().contains(wanted)) {
        prefab_ = library_.entries().at(wanted).prefab;
    }
    return prefab_;
}

void Stamp::choose(const std::string& name) {
    if (std::exchange(chosen_, name) != name) frame_ = {};
    prefab_.reset();
    emit changed();
}

void Stamp::turn(double degrees, bool mirrored) {
    Motion{.turn = wrapHeading(degrees), .mirrored = mirrored}.carry(Record(frame_));
    emit changed();
}

}  // namespace mazewright

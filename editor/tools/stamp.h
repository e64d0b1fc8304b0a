#pragma once

#include "editor/document/prefab_library.h"

namespace mazewright {

/// The prefab in hand, and how its next copy is turned.
class Stamp : public QObject {
    Q_OBJECT

public:
    explicit Stamp(const Document& document);

    PrefabLibrary& library() { return library_; }
    /// The one that was chosen while that is there, and else the first. Empty if there is none.
    std::string name() const;
    /// The level's own copies come before the library, so that a new copy is like them. Null if there is none.
    std::shared_ptr<const Prefab> prefab() const;
    /// Holds the facing and the handedness.
    const Group& frame() const { return frame_; }

    void choose(const std::string& name);
    /// Clockwise, after east and west have changed places if it is `mirrored`.
    void turn(double degrees, bool mirrored);

signals:
    void changed();

private:
    const Document& document_;
    PrefabLibrary library_;
    std::string chosen_;
    Group frame_;
    mutable std::shared_ptr<const Prefab> prefab_;
};

}  // namespace mazewright

#pragma once

#include "core/exchange/props/model_cache.h"
#include "editor/document/file_watch.h"
#include "editor/shell/workspace.h"
#include "editor/widgets/background.h"

namespace mazewright {

/// Reads a document's models in the background, says which cannot be read, and keeps the sizes of their props true.
class ModelKeeper : public QObject {
    Q_OBJECT

public:
    ModelKeeper(Workspace& workspace, FileWatch& watch);
    ~ModelKeeper() override;

private:
    using Models = std::map<std::string, ModelRef>;

    void read();
    void take(const Models& models);
    void showTroubles();
    /// Makes a step of its own for the props of models that have changed their size.
    void followSizes();
    /// Adds to an edit that gives props another model.
    void followModels(const Patch& edit);

    Workspace& workspace_;
    Document& document_;
    FileWatch& watch_;
    std::map<std::string, ModelSource> sources_;  ///< Those that were last sent for.
    Models models_;
    std::map<std::string, Vec3> sizes_;  ///< By name, as the level's props last followed them.
    QTimer retry_;
    Background reader_;
};

}  // namespace mazewright

#include "editor/shell/model_keeper.h"

#include <QApplication>

#include "core/edit/entities.h"
#include "core/exchange/props/model_problems.h"
#include "editor/document/level_file.h"
#include "editor/panels/name_editors.h"

namespace mazewright {

ModelKeeper::ModelKeeper(Workspace& workspace, FileWatch& watch)
    : workspace_(workspace), document_(workspace.document), watch_(watch) {
    retry_.setSingleShot(true);
    retry_.setInterval(250);
    connect(&retry_, &QTimer::timeout, this, &ModelKeeper::followSizes);
    connect(&document_, &Document::replaced, this, [this] {
        models_.clear();
        watch_.watchModels({});
        sizes_.clear();
        for (const char* topic : {"models", "sizes"}) workspace_.notices.withdraw(topic);
        read();
    });
    connect(&document_, &Document::imagesChanged, this, &ModelKeeper::read);
    connect(&document_, &Document::changed, this, [this] {
        if (document_.level().settings.models != sources_) read();
    });
    connect(&document_, &Document::committing, this, &ModelKeeper::followModels);
}

ModelKeeper::~ModelKeeper() { expectModels({}); }

void ModelKeeper::read() {
    const Settings& settings = document_.level().settings;
    sources_ = settings.models;
    expectModels(settings);
    const auto work = [sources = sources_](const std::stop_token& stop) {
        Models models;
        for (const auto& [name, source] : sources) {
            if (!stop.stop_requested()) models[name] = currentModel(source);
        }
        return models;
    };
    reader_.start(work, [this](const Models& models) { take(models); });
}

void ModelKeeper::take(const Models& models) {
    if (models == std::exchange(models_, models)) return;
    std::map<QString, FileStamp> files;
    for (const auto& [name, model] : models) files.insert(model->files.begin(), model->files.end());
    watch_.watchModels(std::move(files));
    showTroubles();
    followSizes();
    // For the views, the palette and the checks. The reading that this sets off finds nothing new.
    emit document_.imagesChanged();
}

void ModelKeeper::showTroubles() {
    constexpr qsizetype kMostLines = 3;
    QStringList lines;
    Notice notice{"warning", {}};
    for (const auto& [name, model] : models_) {
        for (const Diagnostic& warning : model->warnings) lines << QString::fromStdString(warning.text());
        if (!model->failure) continue;
        lines.prepend(tr("The model “%1” shows as a chequered box.\n%2")
                          .arg(QString::fromStdString(name), QString::fromStdString(model->failure->text())));
        const auto locate = [this, own = name] {
            const ModelSource* source = document_.level().settings.findModel(own);
            if (source == nullptr) return;
            const QString path = QString::fromStdString(source->file);
            const QString found = chooseModelFile(&workspace_, QFileInfo(path).path());
            if (found.isEmpty()) return showTroubles();
            document_.apply(relocateFile(document_.level(), path, found), tr("Locate Model"));
        };
        notice.choices = {{tr("&Locate…"), locate}};
    }
    if (lines.isEmpty()) return workspace_.notices.withdraw("models");
    if (lines.size() > kMostLines) lines = lines.first(kMostLines) << tr("Problems lists the rest.");
    notice.text = lines.join('\n');
    workspace_.notices.post("models", notice);
}

void ModelKeeper::followSizes() {
    if (workspace_.toolbox.isDragging() || QApplication::activeModalWidget() != nullptr) return retry_.start();
    for (const auto& [name, model] : models_) {
        if (model->isPlaceholder) continue;
        const Vec3 before = std::exchange(sizes_.try_emplace(name, model->size).first->second, model->size);
        // A prop that had another box than its model's has it on purpose.
        const auto resized = [this, own = name, before, now = model->size] {
            return sizeProps(document_.level(), own, now, [&](const Prop& prop) { return prop.size == before; });
        };
        if (before == model->size || resized().empty()) continue;
        const auto resize = [this, resized] { document_.apply(resized(), tr("Resize Props to Their Model")); };
        const QString news = tr("The model “%1” now measures %2 × %3 × %4 m.")
                                 .arg(QString::fromStdString(name), QString::number(model->size.x),
                                      QString::number(model->size.y), QString::number(model->size.z));
        // A new step would cost the steps that were undone.
        if (document_.history().canRedo()) {
            workspace_.notices.post("sizes", {"warning", news, {{tr("Resize Its Props"), resize}}});
            continue;
        }
        resize();
        workspace_.notices.post("sizes",
                                {"info", tr("%1 Its props have that size now, which can be undone.").arg(news)});
    }
}

void ModelKeeper::followModels(const Patch& edit) {
    std::vector<Subject> recast;
    for (const Change& change : edit.changes) {
        const auto* entity = std::get_if<EntityChange>(&change);
        if (entity == nullptr || !entity->before || !entity->after) continue;
        const Prop* before = std::get_if<Prop>(&*entity->before);
        const Prop* after = std::get_if<Prop>(&*entity->after);
        if (before != nullptr && after != nullptr && before->model != after->model && before->size == after->size)
            recast.push_back(subjectOf(*after));
    }
    if (recast.empty()) return;
    document_.preview(changeEntities(document_.level(), recast, [&](Entity& entity) {
        Prop& prop = std::get<Prop>(entity);
        const ModelRef model = modelNamed(document_.level().settings, prop.model);
        if (!model->isPlaceholder) prop.size = model->size;
    }));
}

}  // namespace mazewright

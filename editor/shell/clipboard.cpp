#include "editor/shell/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>

#include "core/edit/fragment.h"
#include "editor/document/level_file.h"
#include "editor/widgets/task.h"

namespace mazewright {

Clipboard::Clipboard(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace.document, &Document::replaced, this, [this] { last_.reset(); });
}

bool Clipboard::copy() {
    const Document& document = workspace_.document;
    const auto copy = runTask(&workspace_, tr("Copying…"),
                              [level = document.level(), selection = document.selection()](const std::stop_token&) {
                                  const Level fragment = copySelection(level, selection);
                                  // Absolute image paths hold in any window, and in any file.
                                  return Copy{writeLevelYaml(fragment, {}), fragment, level};
                              });
    if (!copy) return false;
    QGuiApplication::clipboard()->setText(QString::fromStdString(copy->text));
    last_ = std::make_shared<Copy>(*copy);
    return true;
}

void Clipboard::paste() {
    Document& document = workspace_.document;
    Workbench& bench = workspace_.toolbox.bench();
    const Vec2 place = workspace_.placeInUse();
    const auto paste = [text = QGuiApplication::clipboard()->text().toStdString(), last = last_, place,
                        level = document.level(), folder = imageFolderOf(document.origin()), seed = bench.random.next(),
                        step = bench.snapStep(),
                        storey = document.storey()](const std::stop_token&) -> Result<SelectionEdit> {
        Random random(seed);
        if (last && last->text == text)
            return pasteFragment(level, last->fragment, place, random, step, last->origin, storey);
        return readLevelYaml(text, folder).map([&](const ReadLevel& read) {
            return pasteFragment(level, read.level, place, random, step, {}, storey);
        });
    };
    const std::optional<Result<SelectionEdit>> edit = runTask(&workspace_, tr("Pasting…"), paste);
    workspace_.notices.withdraw("paste");
    if (!edit) return;
    if (!*edit) {
        Diagnostic cause = edit->error();
        cause.file = tr("clipboard").toStdString();
        return workspace_.notices.post(
            "paste", {"warning", tr("Nothing was pasted.\n%1").arg(QString::fromStdString(cause.text()))});
    }
    document.apply((*edit)->patch, tr("Paste"));
    document.select((*edit)->selection);
    workspace_.toolbox.choose("select");
}

}  // namespace mazewright

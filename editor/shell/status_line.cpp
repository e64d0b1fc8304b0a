#include "editor/shell/status_line.h"

#include <QComboBox>
#include <QSettings>

#include "editor/widgets/plain.h"

namespace mazewright {

StatusLine::StatusLine(Workspace& workspace) {
    setSizeGripEnabled(false);
    QLabel* hint = plainLabel({}, "hint");
    QLabel* place = plainLabel({}, "faint");
    hint->setWordWrap(false);
    hint->setIndent(6);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    place->setWordWrap(false);
    place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    place->setFixedWidth(fontMetrics().horizontalAdvance("x 0000.0  z 0000.0  ·  2000 × 2000 cells"));
    auto* snap = new QComboBox;
    snap->setAccessibleName(tr("Snapping"));
    snap->setToolTip(tr("The step that things are placed by. Hold Ctrl to do without."));
    snap->setFocusPolicy(Qt::TabFocus);
    snap->setFixedHeight(fontMetrics().height() + 4);
    for (const auto& [text, cells] : {std::pair{tr("Snap to cell centres"), 1.0},
                                      {tr("Snap to ½ cell"), 0.5},
                                      {tr("Snap to ¼ cell"), 0.25},
                                      {tr("Snap to ⅛ cell"), 0.125},
                                      {tr("No snapping"), 0.0}}) {
        snap->addItem(text, cells);
    }
    addWidget(hint, 1);
    addPermanentWidget(place);
    addPermanentWidget(snap);

    Toolbox& toolbox = workspace.toolbox;
    const int saved = snap->findData(QSettings().value("snap", toolbox.bench().snapCells).toDouble());
    snap->setCurrentIndex(saved >= 0 ? saved : snap->findData(toolbox.bench().snapCells));
    toolbox.bench().snapCells = snap->currentData().toDouble();
    connect(snap, &QComboBox::activated, this, [snap, &toolbox] {
        QSettings().setValue("snap", toolbox.bench().snapCells = snap->currentData().toDouble());
    });

    const auto follow = [this, hint, place, &workspace] {
        const Toolbox& tools = workspace.toolbox;
        const Maze& maze = workspace.document.level().maze;
        QString doing = tools.overlay().caption;
        if (doing.isEmpty() && tools.current().id == "select") doing = workspace.shots.caption();
        if (doing.isEmpty()) doing = tools.current().hint;
        hint->setText(workspace.play.session() != nullptr
                          ? tr("Playing. With the mouse free, you can draw on the plan and tune the level as it runs.")
                          : tr("%1: %2").arg(tools.current().name, doing));
        QString text = tr("%1 × %2 cells").arg(maze.columns()).arg(maze.rows());
        if (const auto at = tools.place())
            text = tr("x %1  z %2  ·  %3").arg(at->x, 0, 'f', 1).arg(at->z, 0, 'f', 1).arg(text);
        if (tools.place()) clearMessage();
        place->setText(text);
    };
    for (const auto signal : {&Toolbox::chosen, &Toolbox::pointerMoved, &Toolbox::overlayChanged})
        connect(&toolbox, signal, this, follow);
    connect(&workspace.shots, &ShotCoverage::changed, this, follow);
    connect(&workspace.play, &PlayMode::stateChanged, this, follow);
    connect(&workspace.document, &Document::replaced, this, follow);
    connect(&workspace.document.history(), &QUndoStack::indexChanged, this, follow);
    follow();
}

}  // namespace mazewright

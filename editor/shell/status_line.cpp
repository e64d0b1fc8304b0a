#include "editor/shell/status_line.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPainter>
#include <QSettings>

#include "core/edit/definitions.h"
#include "editor/widgets/plain.h"

namespace mazewright {
namespace {

/// Takes whatever width is left, and ends in an ellipsis when that is too little.
class HintLabel : public QLabel {
public:
    HintLabel() {
        setObjectName("hint");
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QRect room = rect().adjusted(6, 0, 0, 0);
        QPainter(this).drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
    }
};

QComboBox* smallComboBox(const QString& name, const QString& tip) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setToolTip(tip);
    box->setFocusPolicy(Qt::TabFocus);
    box->setFixedHeight(box->fontMetrics().height() + 4);
    return box;
}

}  // namespace

StatusLine::StatusLine(Workspace& workspace)
    : workspace_(workspace), hint_(new HintLabel), place_(plainLabel({}, "faint")) {
    setSizeGripEnabled(false);
    setMinimumWidth(1);  // Never the reason for a wide window.
    place_->setWordWrap(false);
    place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    place_->setFixedWidth(fontMetrics().horizontalAdvance("x 0000.0  z 0000.0  ·  2000 × 2000 cells"));
    addWidget(hint_, 1);
    for (const Toolbox::Entry& tool : workspace.toolbox.entries()) {
        for (const Toolbox::Option& option : tool.options) addOption(tool, option);
    }
    addPermanentWidget(place_);
    addSnapping();

    for (const auto signal : {&Toolbox::chosen, &Toolbox::pointerMoved, &Toolbox::overlayChanged})
        connect(&workspace.toolbox, signal, this, &StatusLine::follow);
    connect(&workspace.toolbox, &Toolbox::chosen, this, &StatusLine::shareWidth);
    connect(&workspace.shots, &ShotCoverage::changed, this, &StatusLine::follow);
    connect(&workspace.play, &PlayMode::stateChanged, this, &StatusLine::follow);
    for (const auto signal : {&Document::replaced, &Document::storeyChanged})
        connect(&workspace.document, signal, this, &StatusLine::follow);
    connect(&workspace.document.history(), &QUndoStack::indexChanged, this, &StatusLine::follow);
    follow();
}

void StatusLine::addOption(const Toolbox::Entry& tool, const Toolbox::Option& option) {
    Toolbox& toolbox = workspace_.toolbox;
    auto* check = new QCheckBox(option.label);
    check->setObjectName("option." + option.id);
    check->setToolTip(plainTip(option.help));
    check->setFocusPolicy(Qt::TabFocus);
    check->setFixedHeight(fontMetrics().height() + 4);
    addPermanentWidget(check);
    connect(check, &QCheckBox::clicked, this, [&toolbox, &option](bool on) { toolbox.setOption(option, on); });
    const auto showSwitch = [check, &toolbox, &tool, &option] {
        check->setVisible(&toolbox.current() == &tool);
        check->setChecked(toolbox.bench().*option.isOn);
    };
    for (const auto signal : {&Toolbox::chosen, &Toolbox::optionsChanged}) connect(&toolbox, signal, this, showSwitch);
    showSwitch();
    if (option.material == nullptr) return;

    QComboBox* materials = smallComboBox(tr("Material"), tr("What it is made of."));
    materials->setObjectName(check->objectName() + "-material");
    materials->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    materials->setMinimumContentsLength(8);
    addPermanentWidget(materials);
    connect(materials, &QComboBox::activated, this,
            [materials, &toolbox, &option] { toolbox.setMaterial(option, materials->currentData().toString()); });
    const auto showMaterials = [materials, &toolbox, &tool, &option] {
        materials->setVisible(&toolbox.current() == &tool);
        materials->clear();
        materials->addItem(tr("as the walls"), QString());
        for (const std::string& name : namesFor(toolbox.bench().level(), Refers::Material))
            materials->addItem(QString::fromStdString(name), QString::fromStdString(name));
        materials->setCurrentIndex(
            std::max(materials->findData(QString::fromStdString(toolbox.bench().*option.material)), 0));
    };
    connect(&toolbox, &Toolbox::chosen, this, showMaterials);
    connect(&workspace_.document, &Document::replaced, this, showMaterials);
    connect(&workspace_.document, &Document::changed, this, [showMaterials](const Patch& patch) {
        if (damageOf(patch).settings) showMaterials();
    });
    showMaterials();
}

void StatusLine::addSnapping() {
    QComboBox* snap = smallComboBox(tr("Snapping"), tr("The step that things are placed by. Hold Ctrl to do without."));
    for (const auto& [text, cells] : {std::pair{tr("Snap to cell centres"), 1.0},
                                      {tr("Snap to ½ cell"), 0.5},
                                      {tr("Snap to ¼ cell"), 0.25},
                                      {tr("Snap to ⅛ cell"), 0.125},
                                      {tr("No snapping"), 0.0}}) {
        snap->addItem(text, cells);
    }
    addPermanentWidget(snap);
    Workbench& bench = workspace_.toolbox.bench();
    const int saved = snap->findData(QSettings().value("snap", bench.snapCells).toDouble());
    snap->setCurrentIndex(saved >= 0 ? saved : snap->findData(bench.snapCells));
    bench.snapCells = snap->currentData().toDouble();
    connect(snap, &QComboBox::activated, this,
            [snap, &bench] { QSettings().setValue("snap", bench.snapCells = snap->currentData().toDouble()); });
}

void StatusLine::follow() {
    const Toolbox& tools = workspace_.toolbox;
    const Maze& maze = workspace_.document.level().maze;
    QString doing = tools.overlay().caption;
    if (!doing.isEmpty() && !tools.isDragging() && !tools.overlay().shapes.empty())
        doing = tr("%1  ·  %2").arg(doing, tools.current().hint);
    if (doing.isEmpty() && tools.current().tool->coverageUse() == CoverageUse::Described)
        doing = workspace_.shots.caption();
    if (doing.isEmpty()) doing = tools.current().hint;
    hint_->setText(workspace_.play.session() != nullptr
                       ? tr("Playing. With the mouse free, you can draw on the plan and tune the level as it runs.")
                       : tr("%1: %2").arg(tools.current().name, doing));
    hint_->setToolTip(plainTip(hint_->text()));
    QString text = tr("%1 × %2 cells").arg(maze.columns()).arg(maze.rows());
    if (const std::optional<Cell> cell = tools.cellUnderPointer(); cell && !maze.isFlat())
        text = floorHeight(maze, *cell) ? tr("floor at %1 m").arg(groundOf(maze, *cell)) : tr("hole");
    if (const auto at = tools.place())
        text = tr("x %1  z %2  ·  %3").arg(at->x, 0, 'f', 1).arg(at->z, 0, 'f', 1).arg(text);
    if (tools.place()) clearMessage();
    place_->setText(text);
}

void StatusLine::shareWidth() {
    int left = width() - place_->width();
    for (const QCheckBox* option : findChildren<QCheckBox*>())
        left -= option->isHidden() ? 0 : option->sizeHint().width();
    for (const QComboBox* choice : findChildren<QComboBox*>())
        left -= choice->isHidden() ? 0 : choice->sizeHint().width();
    constexpr int kEnough = 100;  // Letters.
    const Toolbox::Entry& tool = workspace_.toolbox.current();
    place_->setVisible(left >=
                       fontMetrics().horizontalAdvance(tr("%1: %2").arg(tool.name, tool.hint).left(kEnough)) + 40);
}

void StatusLine::resizeEvent(QResizeEvent* event) {
    QStatusBar::resizeEvent(event);
    shareWidth();
}

}  // namespace mazewright

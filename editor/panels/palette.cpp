#include "editor/panels/palette.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include "core/edit/definitions.h"
#include "core/exchange/art/images.h"
#include "core/exchange/plan/plan_style.h"
#include "core/exchange/props/model_cache.h"
#include "editor/tools/prop_tool.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/plain.h"

namespace mazewright {
namespace {

/// Plain is no material but whichever the maze has, so it shows walls as the plan draws them.
QImage plainWallsImage() {
    const PlanStyle style = PlanStyle::dark();
    QImage image(96, 96, QImage::Format_RGB32);
    image.fill(style.grid);
    QPainter painter(&image);
    painter.setPen(QPen(style.wall, 8, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawPolyline(QPolygon({{48, 48}, {48, 76}, {20, 76}, {20, 20}, {76, 20}, {76, 76}}));
    return image;
}

/// An item that cannot be chosen is a heading, with a rule after it.
class SwatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (index.flags().testFlag(Qt::ItemIsEnabled)) return QStyledItemDelegate::paint(painter, option, index);
        const QRect room = option.rect.adjusted(8, 4, -8, 0);
        QFont font = option.font;
        font.setWeight(QFont::DemiBold);
        QColor ink = option.palette.color(QPalette::Active, QPalette::Text);
        painter->save();
        painter->setFont(font);
        painter->setPen(ink);
        QRect written;
        painter->drawText(room, Qt::AlignVCenter, index.data().toString(), &written);
        ink.setAlpha(40);
        painter->fillRect(QRect(written.right() + 8, room.center().y() + 1, room.width(), 1) & room, ink);
        painter->restore();
    }
};

}  // namespace

Palette::Palette(Document& document, Toolbox& toolbox) : document_(document), toolbox_(toolbox) {
    setAccessibleName(tr("Palette"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({40, 40});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new SwatchDelegate(this));
    setVerticalScrollMode(ScrollPerPixel);
    connect(&document, &Document::replaced, this, [this] { refresh(true); });
    connect(&document, &Document::imagesChanged, this, [this] { refresh(true); });
    connect(&document, &Document::changed, this, [this](const Patch& patch) {
        const Damage damage = damageOf(patch);
        if (damage.settings || damage.wholeMaze) refresh(damage.settings);
    });
    connect(&toolbox, &Toolbox::brushChanged, this, &Palette::showBrush);
    connect(&toolbox, &Toolbox::chosen, this, &Palette::showBrush);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Palette::showBrush);
    connect(this, &QListWidget::currentRowChanged, this, &Palette::take);
    connect(this, &QListWidget::itemClicked, this, [this] { take(currentRow()); });
    connect(this, &QListWidget::itemActivated, this, [this] {
        const Subject definition = swatches_.at(static_cast<std::size_t>(currentRow())).definition;
        if (viewOf(document_.level(), definition)) emit editingAsked(definition);
    });
}

std::vector<Palette::Swatch> Palette::swatchesOfLevel() const {
    const Level& level = document_.level();
    const auto heading = [](const QString& text) { return Swatch{{}, {}, {}, text}; };
    std::vector<Swatch> swatches{heading(tr("Styles")), {{Part::Maze}, {}, level.maze.material}};
    std::vector<Swatch> floors{heading(tr("Floor styles"))};
    for (const auto& [letter, style] : level.maze.legend) {
        // A style that is no more than a material has that one's swatch.
        if (!style.height) continue;
        (*style.height == 0 && style.damage == 0 ? floors : swatches)
            .push_back({{Part::Style, 0, {letter}}, style, level.maze.materialOf(letter)});
    }
    swatches.push_back(heading(tr("Materials")));
    for (const std::string& name : namesFor(level, Refers::Material))
        swatches.push_back({{Part::Material, 0, name}, {name, {}}, name});
    // Each floor that is laid adds one, which must not push the materials out of sight.
    if (floors.size() > 1) swatches.insert(swatches.end(), floors.begin(), floors.end());
    swatches.push_back(heading(tr("Sprites")));
    for (const std::string& name : namesFor(level, Refers::Sheet))
        swatches.push_back({{Part::Sheet, 0, name}, {}, name});
    swatches.push_back(heading(tr("Models")));
    for (const std::string& name : namesFor(level, Refers::Model))
        swatches.push_back({{Part::Model, 0, name}, {}, name});
    return swatches;
}

void Palette::refresh(bool picturesChanged) {
    const std::vector<Swatch> swatches = swatchesOfLevel();
    if (swatches == std::exchange(swatches_, swatches)) return picturesChanged ? paintThumbnails() : void();
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(swatches)) delete item(count() - 1);
    while (count() < std::ssize(swatches)) addItem(QString());
    int row = 0;
    for (const Swatch& swatch : swatches) {
        QString name = QString::fromStdString(swatch.definition.name);
        QString tip = swatch.definition.part == Part::Sheet ? tr("Sprite sheet: %1").arg(name) : name;
        if (swatch.definition.part == Part::Model) tip = tr("Model: %1").arg(name);
        if (swatch.definition.part == Part::Maze) {
            name = tr("plain");
            tip = tr("Plain walls and blocks follow the maze's own material, which is now %1.")
                      .arg(QString::fromStdString(swatch.picture));
        }
        if (const auto height = swatch.style.height) {
            QString kind = *height == 0 ? tr("floor") : tr("%1 m").arg(*height);
            if (swatch.style.damage > 0) kind = tr("%1, harmful").arg(kind);
            tip = tr("Style %1: %2, %3").arg(name, QString::fromStdString(swatch.picture), kind);
            name = *height == 0 ? QString::fromStdString(swatch.picture) : tr("%1: %2").arg(name, kind);
            if (swatch.style.damage > 0) name = tr("hurts %1").arg(swatch.style.damage);
        }
        const bool isHeading = !swatch.heading.isEmpty();
        item(row)->setText(isHeading ? swatch.heading : name);
        item(row)->setFlags(isHeading ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item(row++)->setToolTip(isHeading ? QString() : plainTip(tip));
    }
    fitItems();
    showBrush();
    paintThumbnails();
}

void Palette::resizeEvent(QResizeEvent* event) {
    fitItems();
    QListWidget::resizeEvent(event);
}

/// A heading takes a whole line, which starts a new row of swatches after it.
void Palette::fitItems() {
    constexpr int kSwatchWidth = 62;  // Pixels.
    const int line = fontMetrics().height();
    for (int row = 0; row < count(); ++row) {
        const bool isHeading = !swatches_.at(static_cast<std::size_t>(row)).heading.isEmpty();
        item(row)->setSizeHint(isHeading ? QSize(viewport()->width(), line + 8) : QSize(kSwatchWidth, line + 46));
    }
}

void Palette::paintThumbnails() {
    const auto paint = [swatches = swatches_, settings = document_.level().settings](const std::stop_token& stop) {
        std::vector<QImage> images;
        for (const Swatch& swatch : swatches) {
            if (stop.stop_requested()) break;
            const Part part = swatch.definition.part;
            const QImage whole = !swatch.heading.isEmpty() ? QImage()
                                 : part == Part::Maze      ? plainWallsImage()
                                 : part == Part::Model     ? modelNamed(settings, swatch.picture)->portrait
                                 : part == Part::Sheet     ? sheetImage(settings, swatch.picture).firstFrame()
                                                           : materialImage(settings, swatch.picture);
            images.push_back(whole.isNull() ? whole
                                            : whole.scaled(96, 96, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        }
        return images;
    };
    painter_.start(paint, [this](const std::vector<QImage>& images) {
        for (int row = 0; row < count(); ++row) {
            const QImage& image = images.at(static_cast<std::size_t>(row));
            item(row)->setIcon(image.isNull() ? QIcon() : thumbnailOf(image));
        }
    });
}

void Palette::showBrush() {
    const bool placesSprites = toolbox_.current().tool->usesSheet();
    const bool placesProps = toolbox_.current().id == "prop";
    const std::string model = placesProps ? nextProp(toolbox_.bench()).model : "";
    const auto found = std::find_if(swatches_.begin(), swatches_.end(), [&](const Swatch& swatch) {
        if (placesProps) return swatch.definition == Subject{Part::Model, 0, model};
        if (placesSprites) return swatch.definition == Subject{Part::Sheet, 0, toolbox_.brush().sheet};
        return swatch.heading.isEmpty() && swatch.definition.part != Part::Sheet &&
               swatch.definition.part != Part::Model && swatch.style == toolbox_.brush().style;
    });
    const QSignalBlocker quiet(this);
    setCurrentRow(found == swatches_.end() ? -1 : static_cast<int>(found - swatches_.begin()));
}

void Palette::take(int row) {
    if (row < 0) return;
    const Swatch swatch = swatches_.at(static_cast<std::size_t>(row));
    if (!swatch.heading.isEmpty()) return;
    if (swatch.definition.part == Part::Model) {
        chooseModel(toolbox_.bench(), swatch.picture);
        return toolbox_.choose("prop");
    }
    const bool isSheet = swatch.definition.part == Part::Sheet;
    if (isSheet || !toolbox_.current().tool->usesMaterial()) toolbox_.choose(isSheet ? "sprite" : "paint");
    toolbox_.setBrush(isSheet ? Brush{toolbox_.brush().style, swatch.picture}
                              : Brush{swatch.style, toolbox_.brush().sheet});
}

}  // namespace mazewright

#include "editor/panels/palette.h"

#include "core/edit/members.h"
#include "core/exchange/art/images.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/plain.h"

namespace mazewright {
namespace {

QImage firstFrameOf(const SheetImage& sheet) {
    const int rows = (sheet.frames + sheet.columns - 1) / sheet.columns;
    return sheet.image.copy(0, 0, std::max(sheet.image.width() / sheet.columns, 1),
                            std::max(sheet.image.height() / rows, 1));
}

}  // namespace

Palette::Palette(Document& document, Toolbox& toolbox) : document_(document), toolbox_(toolbox) {
    setAccessibleName(tr("Palette"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({40, 40});
    setGridSize({62, 46 + fontMetrics().height()});
    setVerticalScrollMode(ScrollPerPixel);
    connect(&document, &Document::replaced, this, [this] { refresh(true); });
    connect(&document, &Document::imagesChanged, this, [this] { refresh(true); });
    connect(&document, &Document::changed, this, [this](const Patch& patch) {
        const Damage damage = damageOf(patch);
        if (damage.settings || damage.wholeMaze) refresh(damage.settings);
    });
    connect(&toolbox, &Toolbox::brushChanged, this, &Palette::showBrush);
    connect(this, &QListWidget::currentRowChanged, this, &Palette::take);
    connect(this, &QListWidget::itemClicked, this, [this] { take(currentRow()); });
    connect(this, &QListWidget::itemActivated, this, [this] {
        const Subject member = swatches_.at(static_cast<std::size_t>(currentRow())).member;
        if (viewOf(document_.level(), member)) emit editingAsked(member);
    });
}

std::vector<Palette::Swatch> Palette::swatchesOfLevel() const {
    const Level& level = document_.level();
    std::vector<Swatch> swatches{{{Part::Maze}, {}, level.maze.material}};
    for (const std::string& name : namesFor(level, Refers::Material))
        swatches.push_back({{Part::Material, 0, name}, {name, {}}, name});
    for (const std::string& name : namesFor(level, Refers::Sheet))
        swatches.push_back({{Part::Sheet, 0, name}, {}, name});
    for (const auto& [letter, style] : level.maze.legend) {
        // A style that is no more than a material already has its swatch.
        if (style.height) swatches.push_back({{Part::Style, 0, {letter}}, style, level.maze.materialOf(letter)});
    }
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
        QString name = QString::fromStdString(swatch.member.name);
        QString tip = swatch.member.part == Part::Sheet ? tr("Sprite sheet: %1").arg(name) : name;
        if (swatch.member.part == Part::Maze) tip = name = tr("plain");
        if (const auto height = swatch.style.height) {
            const QString kind = *height == 0 ? tr("floor") : tr("%1 m").arg(*height);
            tip = tr("Style %1: %2, %3").arg(name, QString::fromStdString(swatch.picture), kind);
            name = tr("%1: %2").arg(name, kind);
        }
        item(row)->setText(name);
        item(row)->setSizeHint(gridSize());
        item(row++)->setToolTip(plainTip(tip));
    }
    showBrush();
    paintThumbnails();
}

void Palette::paintThumbnails() {
    const auto paint = [swatches = swatches_, settings = document_.level().settings](const std::stop_token& stop) {
        std::vector<QImage> images;
        for (const Swatch& swatch : swatches) {
            if (stop.stop_requested()) break;
            const QImage whole = swatch.member.part == Part::Sheet ? firstFrameOf(sheetImage(settings, swatch.picture))
                                                                   : materialImage(settings, swatch.picture);
            images.push_back(whole.scaled(96, 96, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        }
        return images;
    };
    painter_.start(paint, [this](const std::vector<QImage>& images) {
        for (int row = 0; row < count(); ++row)
            item(row)->setIcon(thumbnailOf(images.at(static_cast<std::size_t>(row))));
    });
}

void Palette::showBrush() {
    const bool placesSprites = toolbox_.current().id == "sprite";
    const auto found = std::find_if(swatches_.begin(), swatches_.end(), [&](const Swatch& swatch) {
        if (placesSprites) return swatch.member == Subject{Part::Sheet, 0, toolbox_.brush().sheet};
        return swatch.member.part != Part::Sheet && swatch.style == toolbox_.brush().style;
    });
    const QSignalBlocker quiet(this);
    setCurrentRow(found == swatches_.end() ? -1 : static_cast<int>(found - swatches_.begin()));
}

void Palette::take(int row) {
    if (row < 0) return;
    const Swatch swatch = swatches_.at(static_cast<std::size_t>(row));
    const bool isSheet = swatch.member.part == Part::Sheet;
    const QStringList drawing{"wall", "line", "room", "slant", "block", "fill", "paint", "box"};
    if (isSheet || !drawing.contains(toolbox_.current().id)) toolbox_.choose(isSheet ? "sprite" : "paint");
    toolbox_.setBrush(isSheet ? Brush{toolbox_.brush().style, swatch.picture}
                              : Brush{swatch.style, toolbox_.brush().sheet});
}

}  // namespace mazewright

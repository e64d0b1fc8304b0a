#include "editor/panels/prefab_shelf.h"

#include <QDir>
#include <QPainter>

#include "core/base/printable.h"
#include "core/exchange/plan/plan_painter.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/plain.h"

namespace mazewright {
namespace {

constexpr int kShelfSettling = 200;  // Milliseconds; a drag is not followed step by step.

/// The things of a small level from above, with its cells if it has any that count.
QImage shelfPicture(const Level& level, const Area& area, bool withCells, bool isDark) {
    constexpr int kSide = 96;  // Pixels.
    const PlanStyle style = isDark ? PlanStyle::dark() : PlanStyle::light();
    QImage image(kSide, kSide, QImage::Format_RGB32);
    image.fill(withCells ? style.outside : style.floor);
    const double scale = 0.84 * kSide / std::max({area.size().x, area.size().z, 0.001});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(kSide / 2.0, kSide / 2.0);
    painter.scale(scale, scale);
    painter.translate(-toPoint(area.centre()));
    MaterialColors colors;
    // At half the scale, since it is shown at half this size and its lines must not fade.
    PlanPainter plan(painter, level, style, colors, area.grown(level.maze.cell), scale / 2);
    if (withCells) plan.paintMaze();
    plan.paintEntitiesBut({});
    painter.end();
    return image;
}

QString standingOf(const std::optional<Prefab>& own, const PrefabLibrary::Entry* file, bool differs) {
    if (file == nullptr) return PrefabShelf::tr("It is in this level only.");
    if (!file->prefab) return file->fault;
    const QString path = QDir::toNativeSeparators(file->path);
    return own && differs
               ? PrefabShelf::tr("The copies here differ from %1. A right click saves or updates them.").arg(path)
               : path;
}

}  // namespace

PrefabShelf::PrefabShelf(Document& document, Toolbox& toolbox) : document_(document), toolbox_(toolbox) {
    setObjectName("prefabs");
    setAccessibleName(tr("Prefabs and types"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({48, 48});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::CustomContextMenu);
    hide();
    settling_.setSingleShot(true);
    settling_.setInterval(kShelfSettling);
    connect(&settling_, &QTimer::timeout, this, &PrefabShelf::refresh);
    connect(&document, &Document::changed, this, [this] {
        const Level& level = document_.level();
        if (!items_.empty() || !level.groups->empty() || !level.settings.types.empty()) settling_.start();
    });
    connect(&document, &Document::replaced, this, &PrefabShelf::refresh);
    connect(&toolbox.stamp().library(), &PrefabLibrary::changed, this, &PrefabShelf::refresh);
    connect(&toolbox.stamp(), &Stamp::changed, this, &PrefabShelf::showChoice);
    connect(&toolbox, &Toolbox::chosen, this, &PrefabShelf::showChoice);
    connect(this, &QListWidget::itemClicked, this, [this](QListWidgetItem* item) { take(row(item)); });
    connect(this, &QListWidget::itemActivated, this, [this](QListWidgetItem* item) { take(row(item)); });
    connect(this, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        const int index = indexAt(point).row();
        if (index < 0 || items_.at(static_cast<std::size_t>(index)).isType) return;
        take(index);
        emit menuAsked(viewport()->mapToGlobal(point));
    });
}

QSize PrefabShelf::sizeHint() const { return {200, fontMetrics().height() + 62}; }

std::vector<PrefabShelf::Item> PrefabShelf::itemsOf(const Level& level, const PrefabLibrary::Entries& library,
                                                    bool isDark, const std::stop_token& stop) {
    std::map<std::string, std::size_t> counts;
    for (const auto& entry : library) counts[entry.first] = 0;
    for (const Group& group : *level.groups) {
        if (group.isCopy()) ++counts[group.prefab.value_or("")];
    }
    std::vector<Item> items;
    for (const auto& [name, count] : counts) {
        if (stop.stop_requested()) break;
        const std::optional<Prefab> own = count > 0 ? prefabNamed(level, name) : std::nullopt;
        const PrefabLibrary::Entry* file = library.contains(name) ? &library.at(name) : nullptr;
        const Prefab* shown = own ? &*own : file->prefab.get();
        const bool differs = own && file != nullptr && file->prefab && !arePrefabsAlike(*own, *file->prefab);
        const QString label = QString::fromStdString(printable(name));
        Item& item = items.emplace_back(Item{name, false, differs ? label + u'*' : label});
        item.tip = tr("Prefab %1. Copies in this level: %2.\n%3")
                       .arg(label, QString::number(count), standingOf(own, file, differs));
        if (shown == nullptr) continue;
        item.picture =
            shelfPicture(shown->level, GroupTree(shown->level).boundsOf(shown->root), shown->root.hasCells(), isDark);
    }
    for (const auto& [name, type] : level.settings.types) {
        Level sample;
        sample.settings.types[name] = type;
        sample.objects.edit().emplace_back().type = name;
        const QString label = QString::fromStdString(printable(name));
        items.push_back({name, true, label, tr("Objects of the type %1").arg(label),
                         shelfPicture(sample, Area{}.grown(0.6), false, isDark)});
    }
    return items;
}

void PrefabShelf::refresh() {
    painter_.start([level = document_.level(), library = toolbox_.stamp().library().entries(),
                    isDark = palette().window().color().lightness() <
                             128](const std::stop_token& stop) { return itemsOf(level, library, isDark, stop); },
                   [this](const std::vector<Item>& items) { showItems(items); });
}

void PrefabShelf::showItems(std::vector<Item> items) {
    constexpr int kItemWidth = 62;  // Pixels.
    items_ = std::move(items);
    while (count() > std::ssize(items_)) delete item(count() - 1);
    while (count() < std::ssize(items_)) addItem(QString());
    for (int index = 0; index < count(); ++index) {
        const Item& each = items_.at(static_cast<std::size_t>(index));
        item(index)->setText(each.label);
        item(index)->setToolTip(plainTip(each.tip));
        item(index)->setIcon(each.picture.isNull() ? namedIcon("error") : thumbnailOf(each.picture));
        item(index)->setSizeHint({kItemWidth, fontMetrics().height() + 54});
    }
    setVisible(!items_.empty());
    showChoice();
}

void PrefabShelf::showChoice() {
    const QString& tool = toolbox_.current().id;
    const bool isType = tool == u"object";
    const std::string name = isType ? std::get<Object>(toolbox_.bench().nextOne(partOf<Object>())).type.value_or("")
                             : tool == u"stamp" ? toolbox_.stamp().name()
                                                : std::string();
    const auto found =
        std::ranges::find_if(items_, [&](const Item& each) { return each.isType == isType && each.name == name; });
    setCurrentRow(found == items_.end() ? -1 : static_cast<int>(found - items_.begin()));
}

void PrefabShelf::take(int row) {
    const Item chosen = items_.at(static_cast<std::size_t>(row));
    if (chosen.isType) {
        Object next;
        next.type = chosen.name;
        toolbox_.bench().lastOnes.insert_or_assign(partOf<Object>(), next);
    } else {
        toolbox_.stamp().choose(chosen.name);
    }
    toolbox_.choose(chosen.isType ? "object" : "stamp");
}

}  // namespace mazewright

#include "core/exchange/import/map/map_things.h"

#include "core/base/heading.h"
#include "core/edit/danger.h"
#include "core/exchange/import/leftovers.h"
#include "core/exchange/import/map/map_cells.h"
#include "core/exchange/import/map/map_properties.h"
#include "core/exchange/import/map/map_shapes.h"
#include "core/level/cells.h"
#include "core/level/fields.h"

namespace mazewright::maps {
namespace {

/// `red` of a key or door that is called so, or has that `color`.
std::string keyNameOf(const MapObject& object) {
    for (const QString& name : {object.name, object.type}) {
        if (roleOf(name) == object.role && !qualifierOf(name).isEmpty()) return qualifierOf(name).toStdString();
    }
    for (const QStringView property : {u"type", u"lockedWith"}) {
        const QString name = propertyNamed(object.properties, property).toString();
        if (roleOf(name) == Role::Key && !qualifierOf(name).isEmpty()) return qualifierOf(name).toStdString();
    }
    // `key2` is not `key1`.
    if (object.role == Role::Key && !object.name.isEmpty() && object.name.back().isDigit())
        return object.name.left(100).simplified().toLower().toStdString();
    const QString color = propertyNamed(object.properties, u"color").toString();
    return color.startsWith(u'#') ? std::string() : qualifierOf(color).toStdString();
}

class ObjectPlacer {
public:
    ObjectPlacer(const Frame& frame, const Legend& legend, MazeDraft& draft)
        : frame_(frame), legend_(legend), draft_(draft), level_(draft.level), shapes_(frame, draft) {}

    /// The shapes need the start, and the doors need the shapes.
    void place(const std::vector<SurveyedLayer>& layers) {
        std::map<Role, std::vector<const MapObject*>> byRole;
        for (const SurveyedLayer& layer : layers) {
            for (const MapObject& object : layer.source->objects) {
                if (object.role != Role::None || isBuilt(object, layer)) {
                    byRole[object.role].push_back(&object);
                } else if (object.isSolid != false) {
                    unknown_.add(object.line);
                }
            }
        }
        placeStart(byRole[Role::Start]);
        for (const MapObject* object : byRole[Role::None]) build(*object);
        for (const MapObject* object : byRole[Role::Exit]) placeExit(*object);
        for (const MapObject* object : byRole[Role::Target]) add(Target(), *object);
        placeEnemies(byRole[Role::Enemy]);
        for (const MapObject* object : byRole[Role::Key]) placeKey(*object);
        for (const MapObject* object : byRole[Role::Door]) placeDoor(*object);
        applyProperties();
        report();
    }

private:
    Vec2 metresOf(QPointF place) const { return frame_.cellsOf(place) * level_.maze.cell; }
    bool isBlock(Cell cell) const {
        return draft_.grid.contains(cell) && becomesBlock(draft_.grid.symbolAt(cell), legend_);
    }

    /// That of its centre, or of its foot if it is a tall figure that stands before a wall.
    Cell cellUnder(const MapObject& object) const {
        const Cell centre = level_.maze.cellAt(metresOf(object.centre()));
        const double foot = std::max(object.points.boundingRect().bottom() - frame_.cell / 2, object.centre().y());
        return isBlock(centre) ? level_.maze.cellAt(metresOf({object.centre().x(), foot})) : centre;
    }

    bool isInMaze(const MapObject& object) {
        if (!draft_.grid.contains(cellUnder(object))) outside_.add(object.line);
        return draft_.grid.contains(cellUnder(object));
    }

    std::string uniqueId(const QString& name) {
        const std::string stem = name.left(100).simplified().toStdString();
        if (stem.empty() || isBareNoun(name)) return {};
        std::string id = stem;
        while (ids_.contains(id)) id = stem + '-' + std::to_string(++ids_[stem]);
        ids_[id] = 1;
        return id;
    }

    /// Adds the entity unless one of its values is out of range.
    template <class Kind>
    void addInPlace(Kind entity, const MapObject& object) {
        const RecordView record(entity);
        const auto objects = [&](const Field& field) { return field.objection(record.get(field)).has_value(); };
        if (std::ranges::any_of(record.fields(), objects)) return invalid_.add(object.line);
        if (entityCount(level_) >= kMaxEntities)
            throw Refusal(Files::tr("the map's objects come to more than the limit of 100,000 entities"));
        entity.serial = newSerial();
        entity.id = uniqueId(object.name);
        if (Kind::kKind.linkedAs == Refers::Fact && !entity.id.empty()) facts_.insert(entity.id);
        if (!object.properties.isEmpty()) properties_[entity.serial] = object.properties;
        level_.list<Kind>().edit().push_back(std::move(entity));
    }

    void add(auto entity, const MapObject& object) {
        entity.at = rounded(metresOf(object.centre()));
        addInPlace(std::move(entity), object);
    }

    void placeStart(std::vector<const MapObject*> starts) {
        // Others than the player may spawn too.
        const auto rank = [](const MapObject* start) {
            const QString name = QString(start->name + ' ' + start->type).toLower();
            if (name.trimmed().isEmpty() || name.contains('2')) return 2;
            return name.contains(u"player") || name.contains(u"start") ? 0 : 1;
        };
        std::stable_sort(starts.begin(), starts.end(), [&](auto* one, auto* other) { return rank(one) < rank(other); });
        for (const MapObject* start : starts) {
            if (!isInMaze(*start)) continue;
            if (draft_.start) {
                extraStarts_.add(start->line);
                continue;
            }
            draft_.start = cellUnder(*start);
            // The player's other fields are in metres, where a map's would be in pixels.
            level_.player.custom = customOf(start->properties);
            bool isNumber = false;
            const double facing = propertyNamed(start->properties, u"facing").toDouble(&isNumber);
            if (isNumber && std::isfinite(facing)) draft_.facing = wrapHeading(facing);
        }
    }

    void build(const MapObject& object) {
        if (object.shape == Shape::Spot) return spots_.add(object.line);
        const std::vector<Box> boxes = shapes_.build(object);
        if (boxes.empty() && propertyNamed(object.properties, u"height").isValid()) heights_.add(object.line);
        MapObject part = object;
        for (const Box& box : boxes) {
            addInPlace(box, part);
            // The first box stands for the shape. The others need only be as high.
            const QVariant height = propertyNamed(part.properties, u"height");
            part.properties = height.isValid() ? QVariantMap{{"height", height}} : QVariantMap();
        }
    }

    void placeExit(const MapObject& object) {
        if (isInMaze(object) && exitCells_.insert(cellUnder(object)).second)
            addInPlace(exitIn(level_.maze, cellUnder(object)), object);
    }

    void placeEnemies(const std::vector<const MapObject*>& objects) {
        if (objects.empty()) return;
        const Target enemy = asEnemy(level_, Target(), false);
        applyPatch(level_, defineWeaponOf(level_, enemy));
        level_.player.health = kUsualHealth;
        for (const MapObject* object : objects) add(enemy, *object);
    }

    void placeKey(const MapObject& object) {
        Key key;
        if (std::string name = keyNameOf(object); !name.empty()) key.name = std::move(name);
        keyNames_.insert(key.name);
        add(key, object);
    }

    /// A long object lies along the door. Any other stands between the blocks beside it.
    void placeDoor(const MapObject& object) {
        const auto blocksBeside = [&](std::size_t side) {
            return int{isBlock(stepped(cellUnder(object), side))} + int{isBlock(stepped(cellUnder(object), side + 2))};
        };
        const QSizeF size = object.points.boundingRect().size() / frame_.cell;
        const double longer = std::max(size.width(), size.height());
        const bool isLong = longer > 1.4 * std::min(size.width(), size.height());
        Door door;
        door.facing = (isLong ? size.height() > size.width() : blocksBeside(0) > blocksBeside(1)) ? 90 : 0;
        if (longer > 1) door.width = rounded(longer * level_.maze.cell);
        const QVariant locked = propertyNamed(object.properties, u"locked");
        const bool isLocked =
            locked.isValid() ? isYes(locked) : wordsOf(object.name + ' ' + object.type).split(' ').contains("locked");
        if (const std::string name = keyNameOf(object); keyNames_.contains(name)) {
            door.key = name;
        } else if (isLocked && keyNames_.size() == 1) {
            door.key = *keyNames_.begin();
        } else if (isLocked && !propertyNamed(object.properties, u"key").isValid()) {
            locks_.add(object.line);
        }
        add(door, object);
    }

    void applyProperties() {
        PropertySetter setter(level_, facts_);
        forEachList(level_, [&](auto& list) {
            if (list->empty()) return;
            for (auto& entity : list.edit()) {
                const auto found = properties_.find(entity.serial);
                if (found != properties_.end()) setter.apply(found->second, Record(entity), entity.custom);
            }
        });
        // Or it would never open.
        for (Door& door : level_.doors.edit()) {
            door.byHand |= !door.hasRule();
            if (door.key && !keyNames_.contains(*door.key)) locks_.add(0);
        }
        if (setter.misfits().isEmpty()) return;
        draft_.warn(Files::tr("properties whose values do not fit the field of that name are kept in `custom`: %1")
                        .arg(listed(setter.misfits())));
    }

    void report() {
        Warnings& warnings = draft_.warnings;
        unknown_.report(Files::tr("objects whose name or class is not that of a start, exit, target, enemy, key or "
                                  "door, and which are on no solid layer (`--layer`), are left out (%1 in all)"),
                        warnings);
        locks_.report(Files::tr("no key is known for some locked doors (%1 in all); set their `key`"), warnings);
        spots_.report(Files::tr("points and texts on solid layers are left out (%1 in all)"), warnings);
        heights_.report(Files::tr("shapes on the grid are as high as the walls, whatever their `height` (%1 in all)"),
                        warnings);
        invalid_.report(Files::tr("objects that are too small, too large or too far away are left out (%1 in all)"),
                        warnings);
        outside_.report(Files::tr("starts and exits outside the maze are left out (%1 in all)"), warnings);
        extraStarts_.report(Files::tr("starts after the first are left out (%1 in all)"), warnings);
    }

    const Frame& frame_;
    const Legend& legend_;
    MazeDraft& draft_;
    Level& level_;
    ShapeBuilder shapes_;
    std::map<std::string, int> ids_;  ///< With the last number that was put after each.
    std::set<std::string> facts_;
    std::set<std::string> keyNames_;
    std::set<Cell> exitCells_;
    std::map<Serial, QVariantMap> properties_;  ///< They wait for all ids, which a rule may name.
    Leftovers unknown_, locks_, spots_, heights_, invalid_, outside_, extraStarts_;
};

}  // namespace

Role roleOf(const MapObject& object, const MapLayer& layer) {
    const Role byName = roleOf(object.name);
    const Role byClass = roleOf(object.type);
    if (byClass == Role::Start && byName == Role::Enemy) return byName;  // A `spawn` that is called `enemy`.
    if (byClass != Role::None || solidityOfThing(object.type) == true) return byClass;
    if (!object.name.isEmpty() || !object.type.isEmpty()) return byName;
    // Most layers of doors hold the places that lead to other maps.
    const Role byLayer = roleOf(layer.path.section('/', -1));
    return layer.isSolid == true || byLayer == Role::Door ? Role::None : byLayer;
}

bool isBuilt(const MapObject& object, const SurveyedLayer& layer) {
    if (!layer.isChosen || object.role != Role::None) return false;
    return object.isSolid.value_or(layer.source->isSolid == true || layer.solid == 0);
}

void placeObjects(const std::vector<SurveyedLayer>& layers, const Frame& frame, const Legend& legend,
                  MazeDraft& draft) {
    ObjectPlacer(frame, legend, draft).place(layers);
}

}  // namespace mazewright::maps

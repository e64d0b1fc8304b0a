#include "core/exchange/import/map/map_layers.h"

#include <set>

#include "core/exchange/messages.h"

namespace mazewright::maps {
namespace {

using Holds = MapLayer::Holds;
using Layers = std::vector<SurveyedLayer*>;

Layers layersWhere(const Layers& layers, auto fits) {
    Layers found;
    std::ranges::copy_if(layers, std::back_inserter(found), [&](const SurveyedLayer* layer) { return fits(*layer); });
    return found;
}

QString listedPaths(const Layers& layers) {
    QStringList paths;
    for (const SurveyedLayer* layer : layers) paths << layer->source->path;
    return listed(paths);
}

QString layerList(const Map& map) {
    QStringList ofTiles;
    QStringList ofObjects;
    for (const MapLayer& layer : map.layers) (layer.holdsObjects() ? ofObjects : ofTiles) << layer.path;
    return Files::tr("tile layers: %1; object layers: %2").arg(listed(ofTiles), listed(ofObjects));
}

/// A whole path comes before the name of a layer or group within one, and the same letters before any letter case.
std::set<const MapLayer*> layersNamed(const Map& map, const QString& name) {
    std::set<const MapLayer*> found;
    for (const Qt::CaseSensitivity letterCase : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const bool isWhole : {true, false}) {
            for (const MapLayer& layer : map.layers) {
                if (isWhole ? layer.path.compare(name, letterCase) == 0
                            : QString('/' + layer.path + '/').contains('/' + name + '/', letterCase)) {
                    found.insert(&layer);
                }
            }
            if (!found.empty()) return found;
        }
    }
    throw Refusal(Files::tr("the map has no tile or object layer `%1`; %2").arg(name, layerList(map)));
}

/// The layers that are called solid, or hold something that is.
Layers declaredLayers(const Layers& layers) {
    const bool hasWallLayer =
        std::ranges::any_of(layers, [](const SurveyedLayer* layer) { return layer->source->isSolid == true; });
    // Coins and roofs have collision shapes too, and so may a whole floor.
    const auto holdsWalls = [&](const SurveyedLayer& layer) {
        const QString& name = layer.source->path;
        if (layer.solid == 0 || !hasWallLayer) return layer.solid > 0;
        return namesFloor(name) || namesGround(name) ? 2 * layer.solid < layer.filled : likelySolidity(name) != false;
    };
    Layers found = layersWhere(
        layers, [&](const SurveyedLayer& layer) { return layer.source->isSolid.value_or(holdsWalls(layer)); });
    const auto hasValues = [](const SurveyedLayer* layer) {
        const MapLayer& source = *layer->source;
        return source.holds == Holds::Values && layer->filled > 0 &&
               source.isSolid.value_or(likelySolidity(source.path) != false);
    };
    if (std::ranges::none_of(layers, hasValues)) return found;
    return layersWhere(found, [](const SurveyedLayer& layer) { return layer.source->holds != Holds::Art; });
}

bool isBackdrop(const SurveyedLayer& layer) { return layer.shareFilled > 0.9; }

/// Among several layers of tiles. None where it is truly open.
Layers likeliestLayers(const Layers& layers) {
    const Layers partial = layersWhere(layers, std::not_fn(isBackdrop));
    Layers likely = layersWhere(layers, [](const SurveyedLayer& layer) {
        return (layer.seemingSolid > 0 && !namesScenery(layer.source->path)) ||
               (!isBackdrop(layer) && likelySolidity(layer.source->path) == true);
    });
    if (!likely.empty()) return likely;
    const auto couldBeSolid = [](const SurveyedLayer& layer) { return likelySolidity(layer.source->path) != false; };
    const Layers possible = layersWhere(partial, couldBeSolid);
    likely = layersWhere(possible, [](const SurveyedLayer& layer) { return !namesGround(layer.source->path); });
    if (likely.empty()) likely = possible;
    if (likely.empty()) likely = layersWhere(layers, couldBeSolid);
    if (likely.empty()) likely = partial;
    return likely.size() == 1 ? likely : Layers();
}

/// The layers of tiles that are worth a guess.
Layers candidatesAmong(const Layers& layers) {
    Layers found = layersWhere(layers, [](const SurveyedLayer& layer) { return layer.holdsTiles(); });
    const auto narrow = [&](auto fits) {
        if (Layers fewer = layersWhere(found, fits); !fewer.empty()) found = std::move(fewer);
    };
    narrow([](const SurveyedLayer& layer) { return layer.filled > 0; });
    narrow([](const SurveyedLayer& layer) { return layer.source->holds != Holds::Art; });
    narrow([](const SurveyedLayer& layer) { return layer.source->isSolid != false; });
    return found;
}

struct Usual {
    Layers layers;
    bool isGuess = false;
};

Usual usualLayers(const Layers& layers) {
    Layers declared = declaredLayers(layers);
    // A stray object that is called a block does not say that the tiles are none.
    const auto settles = [](const SurveyedLayer* layer) {
        const auto hasShape = [](const MapObject& object) { return object.shape != Shape::Spot; };
        return layer->holdsTiles() || (layer->source->isSolid && std::ranges::any_of(layer->source->objects, hasShape));
    };
    if (std::ranges::any_of(declared, settles)) return {declared};
    if (std::ranges::any_of(layers, [](const SurveyedLayer* layer) { return layer->fault.has_value(); })) return {};
    const Layers candidates = candidatesAmong(layers);
    Layers guessed = candidates.size() == 1 ? candidates : likeliestLayers(candidates);
    if (!declared.empty()) guessed = layersWhere(guessed, std::not_fn(isBackdrop));
    const auto isPlain = [&](const SurveyedLayer* layer) {
        // The legend's own warning speaks for values and for a full layer.
        if (layer->source->holds == Holds::Values || layer->shareFilled >= 1 || layer->filled == 0) return true;
        const std::optional<bool> likely = likelySolidity(layer->source->path);
        return layer->source->isSolid != false && likely.value_or(layer->isUniform);
    };
    const bool isGuess = !guessed.empty() && (candidates.size() > 1 || !isPlain(guessed.front()));
    declared.insert(declared.end(), guessed.begin(), guessed.end());
    return {declared, isGuess};
}

[[noreturn]] void refuseForWantOfChoice(const Map& map, const Layers& layers) {
    for (const SurveyedLayer* layer : layers) {
        if (layer->fault) throw Refusal(*layer->fault);
    }
    throw Refusal(Files::tr("no layer's name and no tile says what is solid, so choose the solid layers "
                            "(`convert --layer NAME`); %1")
                      .arg(layerList(map)));
}

void chooseUsual(const Usual& usual, Warnings& warnings) {
    for (SurveyedLayer* layer : usual.layers) layer->isChosen = true;
    const Layers ofTiles = layersWhere(usual.layers, [](const SurveyedLayer& layer) { return layer.holdsTiles(); });
    if (ofTiles.size() == 1 && ofTiles[0]->shareFilled >= 1 && ofTiles[0]->solid == 0)
        ofTiles[0]->leavesWallsToLegend = true;
    if (!usual.isGuess) return;
    warnings.push_back(diagnostic(Files::tr("nothing says what is solid, so the walls are taken from %1; change that "
                                            "in the import dialog, or with `--layer` or `--legend`")
                                      .arg(listedPaths(ofTiles))));
}

/// Floors and scenery are left out without a word.
void warnOfLeftOut(const Layers& layers, Warnings& warnings) {
    qint64 values = 0;
    qint64 chosen = 0;
    for (const SurveyedLayer* layer : layersWhere(layers, [](const SurveyedLayer& layer) { return layer.isChosen; })) {
        values += layer->source->holds == Holds::Values ? layer->filled : 0;
        chosen += layer->filled;
    }
    const Layers leftOut = layersWhere(layers, [&](const SurveyedLayer& layer) {
        const MapLayer& source = *layer.source;
        if (layer.isChosen || !layer.holdsTiles()) return false;
        // Art mostly shows the values, but then there is about as much of it.
        if (values > 0 && source.holds == Holds::Art) return source.isSolid == true && layer.filled > 2 * values;
        if (layer.fault || layer.solid > 0) return true;
        // With hardly any walls, the edge of the floor is likely to be one.
        const bool isFloor = (namesFloor(source.path) && (isBackdrop(layer) || 8 * chosen > layer.filled)) ||
                             (isBackdrop(layer) && (layer.isUniform || namesGround(source.path)));
        return layer.filled > 0 && source.isSolid.value_or(!isFloor && !namesScenery(source.path));
    });
    if (leftOut.empty()) return;
    warnings.push_back(diagnostic(
        Files::tr("tile layers that are not chosen (`--layer`) are left out: %1").arg(listedPaths(leftOut))));
}

}  // namespace

std::vector<SurveyedLayer> chooseLayers(const Map& map, const QStringList& names, std::vector<ImportLayer>& offered,
                                        Warnings& warnings) {
    if (map.layers.empty()) throw Refusal(Files::tr("the map has no tile layer and no object layer"));
    for (const MapLayer& layer : map.layers) offered.push_back({layer.path, layer.holdsObjects()});
    std::set<const MapLayer*> picked;
    for (const QString& name : names) picked.merge(layersNamed(map, name));
    std::vector<SurveyedLayer> surveyed = surveyLayers(
        map, [&](const MapLayer& layer) { return picked.empty() ? layer.isSolid == true : picked.contains(&layer); });

    Layers layers;
    for (SurveyedLayer& layer : surveyed) {
        layer.isChosen = picked.contains(layer.source);
        layers.push_back(&layer);
    }
    const Usual usual = usualLayers(layers);
    for (const SurveyedLayer* layer : usual.layers)
        offered[static_cast<std::size_t>(layer - surveyed.data())].isDefault = true;
    if (picked.empty() && usual.layers.empty()) refuseForWantOfChoice(map, layers);
    if (picked.empty()) chooseUsual(usual, warnings);
    warnOfLeftOut(layers, warnings);
    return surveyed;
}

}  // namespace mazewright::maps

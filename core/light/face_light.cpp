#include "core/light/face_light.h"

#include "core/level/cells.h"

namespace mazewright {
namespace {

constexpr int kMostSpans = 64;   // Between the samples along one side of a face.
constexpr double kLift = 0.002;  // Cells by which a sample keeps off its face, and off what meets that at its edges.

Vec3 vectorOf(const Floats3& floats) { return {floats[0], floats[1], floats[2]}; }

/// Works out the light on one face. It has a ring of samples round the face too, so that it finds the edges of shadows
/// just as its neighbours do.
class FaceBaker {
public:
    FaceBaker(const LitFace& face, Illuminator& illuminator)
        : face_(face),
          illuminator_(illuminator),
          shadows_(illuminator.shadows()),
          cell_(illuminator.scene().maze.cell),
          samples_(slotOf({face.columns, face.rows}) + 1) {
        const auto shareOf = [&](int index, int count, Vec3 side) {
            const double share = 1.0 * index / (count - 1);
            const double inset = std::min(kLift * cell_ / std::max(length(side), 1e-9), 0.25);
            return index < 0 || index >= count ? share : std::clamp(share, inset, 1 - inset);
        };
        forEachCell(ringed_, [&](Cell place) {
            Sample& sample = at(place);
            sample.point = face.corner + face.across * shareOf(place.column, face.columns, face.across) +
                           face.down * shareOf(place.row, face.rows, face.down) + face.normal * (kLift * cell_);
            sample.isBuried = shadows_.buries(sample.point);
        });
    }

    std::vector<Texel> bake() {
        const auto [min, max] = boxAround(0);
        for (const Lamp* lamp : illuminator_.lampsNear(min, max)) addLamp(*lamp);
        addSun();
        addSky();
        const std::vector<Occluder> nearby = cornerMakers();
        forEachCell(own_, [&](Cell place) {
            Sample& sample = at(place);
            if (!sample.isBuried)
                sample.light = illuminator_.lightOn(face_.normal, sample.sky, sample.sun, sample.power) *
                               opennessAt(sample.point, nearby);
        });
        fillBuried();
        std::vector<Texel> texels;
        forEachCell(own_, [&](Cell place) { texels.push_back(texelOf(at(place).light)); });
        return texels;
    }

private:
    static constexpr std::array kCornerDepths{0.12, 0.4};  // Cells from a face at which it feels for solids.
    /// In sample spacings. No two share a row or column, which smooths edges along the axes.
    static constexpr std::array<Vec2, 8> kSpread{
        {{-0.8, -0.2}, {-0.6, 0.6}, {-0.4, -0.6}, {-0.2, 0.4}, {0.2, -0.4}, {0.4, 0.8}, {0.6, -0.8}, {0.8, 0.2}}};

    enum class Sight : std::uint8_t { Untried, Blocked, Clear };

    struct Sample {
        Vec3 point;
        bool isBuried = false;
        Sight sight = Sight::Untried;
        std::optional<std::array<bool, kSpread.size()>> reachesSpread;
        double sun = 0;
        double sky = 0;
        Vec3 power;
        Vec3 light;
    };

    std::size_t slotOf(Cell place) const {
        const int slot = (place.row + 1) * (face_.columns + 2) + place.column + 1;
        return static_cast<std::size_t>(slot);
    }
    Sample& at(Cell place) { return samples_[slotOf(place)]; }
    static CellRange around(Cell place) {
        return {{place.column - 1, place.row - 1}, {place.column + 1, place.row + 1}};
    }

    std::pair<Vec3, Vec3> boxAround(double margin) const {
        const Area area = face_.bounds().grown(margin);
        const double low = face_.corner.y + std::min(face_.across.y, 0.0) + std::min(face_.down.y, 0.0);
        return {atHeight(area.min, low - margin),
                atHeight(area.max, low + std::abs(face_.across.y) + std::abs(face_.down.y) + margin)};
    }

    Vec3 spreadPoint(const Sample& sample, std::size_t index) const {
        return sample.point + face_.across * (kSpread.at(index).x / (face_.columns - 1)) +
               face_.down * (kSpread.at(index).z / (face_.rows - 1));
    }

    /// The share of a sample's surroundings from which a source is seen. Those behind a wall do not count.
    double softened(Sample& sample, auto isBlocked) {
        if (!sample.reachesSpread) {
            auto& reaches = sample.reachesSpread.emplace();
            for (std::size_t index = 0; index < kSpread.size(); ++index)
                reaches.at(index) = !shadows_.blocks(sample.point, spreadPoint(sample, index), true) &&
                                    !shadows_.buries(spreadPoint(sample, index));
        }
        double clear = sample.sight == Sight::Clear ? 1 : 0;
        double count = 1;
        for (std::size_t index = 0; index < kSpread.size(); ++index) {
            if (!sample.reachesSpread->at(index)) continue;
            ++count;
            if (!isBlocked(spreadPoint(sample, index))) ++clear;
        }
        return clear / count;
    }

    /// Calls `take(sample, share)` for the samples that see some of a source. Only those at a shadow's edge cost more
    /// than one ray.
    void shine(auto isInRange, auto isBlocked, auto take) {
        std::array<bool, 3> isAny{};
        for (Sample& sample : samples_) {
            sample.sight = sample.isBuried || !isInRange(sample.point) ? Sight::Untried
                           : isBlocked(sample.point)                   ? Sight::Blocked
                                                                       : Sight::Clear;
            isAny.at(static_cast<std::size_t>(sample.sight)) = true;
        }
        if (!isAny[static_cast<std::size_t>(Sight::Clear)]) return;
        forEachCell(own_, [&](Cell place) {
            Sample& sample = at(place);
            if (sample.sight == Sight::Untried) return;
            bool isAtEdge = false;
            forEachCell(isAny[static_cast<std::size_t>(Sight::Blocked)] ? around(place) : CellRange{}, [&](Cell next) {
                isAtEdge = isAtEdge || (at(next).sight != Sight::Untried && at(next).sight != sample.sight);
            });
            if (isAtEdge || sample.sight == Sight::Clear) take(sample, isAtEdge ? softened(sample, isBlocked) : 1);
        });
    }

    void addLamp(const Lamp& lamp) {
        if (dot(lamp.at - samples_.front().point, face_.normal) <= 0) return;
        shine([&](Vec3 point) { return dot(lamp.at - point, lamp.at - point) < lamp.range * lamp.range; },
              [&](Vec3 point) { return shadows_.blocks(point, lamp.at); },
              [&](Sample& sample, double share) {
                  sample.power = sample.power + Illuminator::powerOf(lamp, sample.point, face_.normal) * share;
              });
    }

    void addSun() {
        const Daylight& day = illuminator_.scene().daylight;
        if (day.sun == Vec3{} || dot(day.toSun, face_.normal) <= 0) return;
        shine([](Vec3 /*point*/) { return true; }, [&](Vec3 point) { return shadows_.blocksUpward(point, day.toSun); },
              [](Sample& sample, double share) { sample.sun = share; });
    }

    /// That of a sample or, if it is buried, of the nearest one that is not.
    std::optional<double> skyShareNear(Cell place) {
        constexpr std::array<Cell, 9> kNearestFirst{
            {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
        for (const int reach : {1, 2}) {
            for (const Cell step : kNearestFirst) {
                const Cell next{place.column + step.column * reach, place.row + step.row * reach};
                if (isWithin(next, own_) && !at(next).isBuried)
                    return illuminator_.skyShare(at(next).point, face_.normal);
            }
        }
        return std::nullopt;
    }

    /// It changes slowly and takes many rays, so it is found at every few samples, and blended between them.
    void addSky() {
        constexpr int kStride = 4;
        const Cell spans{(face_.columns + kStride - 2) / kStride, (face_.rows + kStride - 2) / kStride};
        std::vector<std::optional<double>> nodes;
        forEachCell({{0, 0}, spans}, [&](Cell node) {
            nodes.push_back(skyShareNear(
                {node.column * (face_.columns - 1) / spans.column, node.row * (face_.rows - 1) / spans.row}));
        });
        forEachCell(own_, [&](Cell place) {
            const Vec2 among{1.0 * place.column * spans.column / (face_.columns - 1),
                             1.0 * place.row * spans.row / (face_.rows - 1)};
            const Cell first{std::min(static_cast<int>(among.x), spans.column - 1),
                             std::min(static_cast<int>(among.z), spans.row - 1)};
            double sum = 0;
            double weights = 1e-12;
            forEachCell({first, {first.column + 1, first.row + 1}}, [&](Cell node) {
                const int slot = node.row * (spans.column + 1) + node.column;
                const std::optional<double> share = nodes[static_cast<std::size_t>(slot)];
                const double weight = (1 - std::abs(among.x - node.column)) * (1 - std::abs(among.z - node.row));
                sum += weight * share.value_or(0);
                weights += share ? weight : 0;
            });
            at(place).sky = sum / weights;
        });
    }

    /// The solids that stand out from the face, near enough to darken it.
    std::vector<Occluder> cornerMakers() {
        const double depth = kCornerDepths.back() * cell_;
        const auto [min, max] = boxAround(depth);
        std::vector<Occluder> nearby = shadows_.within(min + face_.normal * depth, max + face_.normal * depth);
        const Maze& maze = illuminator_.scene().maze;
        const Area ground = face_.bounds().grown(2 * depth);
        if (min.y < 0 && (maze.isLevel(0) || !maze.area().grown(-kLift * cell_).overlaps(face_.bounds())))
            nearby.push_back({atHeight(ground.min, -cell_), atHeight(ground.max, 0)});
        std::erase_if(nearby, [&](const Occluder& each) {
            const Vec3 normal = face_.normal;
            const Vec3 foremost{normal.x > 0 ? each.max.x : each.min.x, normal.y > 0 ? each.max.y : each.min.y,
                                normal.z > 0 ? each.max.z : each.min.z};
            return dot(foremost - face_.corner, normal) < kLift * cell_;
        });
        return nearby;
    }

    /// Over an open plane, the nearest solid is the plane itself. Anything nearer makes a corner.
    double opennessAt(Vec3 point, const std::vector<Occluder>& nearby) const {
        constexpr double kDarkening = 0.24;
        double openness = 1;
        for (const double cells : kCornerDepths) {
            const double depth = cells * cell_;
            double nearest = depth;
            for (const Occluder& each : nearby)
                nearest = std::min(nearest, each.distanceTo(point + face_.normal * depth));
            openness -= kDarkening * (1 - nearest / depth) * (1 - nearest / depth);
        }
        return openness;
    }

    /// A buried sample shows by blending into its neighbours. It takes the darkest, so that no light crosses a wall.
    void fillBuried() {
        // A top that is all buried shows where the editor hides what covers it.
        const Vec3 hidden = face_.normal.y > 0.99 ? Vec3{0.5, 0.5, 0.53} : illuminator_.scene().daylight.dark;
        const auto brightness = [](Vec3 light) { return light.x + light.y + light.z; };
        std::vector<std::pair<Cell, Vec3>> filled;
        do {
            filled.clear();
            forEachCell(own_, [&](Cell place) {
                if (!at(place).isBuried) return;
                at(place).light = hidden;
                std::optional<Vec3> darkest;
                forEachCell(around(place), [&](Cell next) {
                    if (isWithin(next, own_) && !at(next).isBuried &&
                        (!darkest || brightness(at(next).light) < brightness(*darkest)))
                        darkest = at(next).light;
                });
                if (darkest) filled.emplace_back(place, *darkest);
            });
            for (const auto& [place, light] : filled) {
                at(place).light = light;
                at(place).isBuried = false;
            }
        } while (!filled.empty());
    }

    const LitFace& face_;
    Illuminator& illuminator_;
    ShadowGrid& shadows_;
    double cell_;
    CellRange own_{{0, 0}, {face_.columns - 1, face_.rows - 1}};
    CellRange ringed_{{-1, -1}, {face_.columns, face_.rows}};
    std::vector<Sample> samples_;
};

}  // namespace

LitFace LitFace::of(std::span<const Vertex> corners, double spacing) {
    const Vec3 first = vectorOf(corners.front().position);
    const Vec3 normal = vectorOf(corners.front().normal);
    // The far side of a quad is its top, which is level also over an arch.
    const Vec3 across = normalized(corners.size() == 4 ? vectorOf(corners[2].position) - vectorOf(corners[3].position)
                                                       : vectorOf(corners[1].position) - first);
    const Vec3 down = cross(normal, across);
    Area extent;
    for (const Vertex& vertex : corners)
        extent = extent.joined(
            Vec2{dot(vectorOf(vertex.position) - first, across), dot(vectorOf(vertex.position) - first, down)});
    const auto countFor = [&](double metres) {
        return 1 + static_cast<int>(std::clamp<double>(std::ceil(metres / spacing - 0.01), 1, kMostSpans));
    };
    return {first + across * extent.min.x + down * extent.min.z,
            across * extent.size().x,
            down * extent.size().z,
            normal,
            countFor(extent.size().x),
            countFor(extent.size().z)};
}

Area LitFace::bounds() const {
    return Area::between(onFloor(corner), onFloor(corner + across + down))
        .joined(Area::between(onFloor(corner + across), onFloor(corner + down)));
}

Texel texelOf(Vec3 light) {
    const auto byteOf = [](double share) { return static_cast<Texel>(std::min(share * 127.5 + 0.5, 255.0)); };
    return 0xff000000U | byteOf(light.x) << 16U | byteOf(light.y) << 8U | byteOf(light.z);
}

std::vector<Texel> bake(const LitFace& face, Illuminator& illuminator) { return FaceBaker(face, illuminator).bake(); }

Texel roughTexel(const LitFace& face, Illuminator& illuminator) {
    const Vec3 middle =
        face.corner + (face.across + face.down) / 2 + face.normal * (kLift * illuminator.scene().maze.cell);
    return texelOf(illuminator.roughLight(middle, face.normal));
}

}  // namespace mazewright

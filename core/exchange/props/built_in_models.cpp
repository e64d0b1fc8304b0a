#include "core/exchange/props/built_in_models.h"

#include "core/exchange/art/paint.h"
#include "core/exchange/art/textures.h"
#include "core/exchange/props/model_maker.h"

namespace mazewright {
namespace {

// All lengths are in metres. The front is toward +Z.

constexpr QRgb kDarkIron = 0x3b3d44;
constexpr QRgb kBrightIron = 0x686b74;

/// Pale boards with worn edges. Each piece gives them its own tint.
QImage boardsImage() {
    constexpr int kSide = 128;  // Pixels.
    QImage image(kSide, kSide, QImage::Format_ARGB32);
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            const art::Spot spot{(static_cast<float>(x) + 0.5F) / kSide, (static_cast<float>(y) + 0.5F) / kSide};
            const art::Unit board = art::unitAt(spot, 1, ModelMaker::kBoards);
            const art::Spot cut{spot.u + board.trait(1), spot.v + 0.015F * art::noise(spot, 3, 8, 2)};
            const float grain = 0.6F * art::noise(cut, 2, 28, 3) + 0.4F * art::noise(cut, 5, 60, 4);
            const float shade = (0.9F + 0.07F * board.trait(5) + 0.11F * grain + 0.04F * art::mottle(spot, 4, 6)) *
                                (0.5F + 0.5F * art::ramp(-0.004F, 0.02F, board.inset));
            image.setPixel(x, y,
                           art::packed(art::Rgb{shade, shade * (0.5F + shade / 2), shade * (0.4F + 0.6F * shade)}));
        }
    }
    return image;
}

model::Finish plainFinish(const QImage& image = {}) {
    model::Finish finish;
    finish.texture.image = image;
    finish.isTwoSided = false;
    return finish;
}

model::Finish woodFinish() {
    static const QImage boards = boardsImage();
    return plainFinish(boards);
}

model::Model barrel() {
    constexpr int kStaves = 16;
    constexpr float kHeight = 0.9F;
    const auto ringAt = [](float height, float outward, const QColor& color) {
        const float fromMiddle = 2 * height / kHeight - 1;
        return ModelMaker::Ring{0.3F - 0.055F * fromMiddle * fromMiddle + outward, height, color};
    };
    const QColor oak(0xb98550);
    ModelMaker maker;
    maker.finishWith(woodFinish());
    std::vector<ModelMaker::Ring> staves;
    for (int ring = 0; ring <= 6; ++ring)
        staves.push_back(ringAt(kHeight * static_cast<float>(ring) / 6, 0, ring == 0 ? oak.darker(140) : oak));
    maker.turn({}, staves, kStaves);
    maker.turn({}, {ringAt(kHeight, 0, oak), ringAt(kHeight, -0.022F, oak)}, kStaves);
    maker.turn({}, {ringAt(kHeight, -0.022F, oak.darker(130)), {0.223F, 0.87F, oak.darker(190)}}, kStaves);
    maker.lid({}, {0.223F, 0.87F, oak.lighter(106)}, kStaves);
    maker.lid({}, ringAt(0, 0, oak.darker(140)), kStaves, false);
    maker.finishWith(plainFinish());
    for (const float middle : {0.07F, 0.27F, 0.63F, 0.83F}) {
        maker.turn({},
                   {ringAt(middle - 0.026F, 0.004F, kDarkIron), ringAt(middle + 0.02F, 0.005F, kBrightIron),
                    ringAt(middle + 0.026F, -0.004F, kDarkIron)},
                   kStaves);
    }
    return maker.model();
}

model::Model crate() {
    constexpr float kSide = 0.8F;
    constexpr float kBeam = 0.09F;
    constexpr float kOut = (kSide - kBeam) / 2;
    constexpr float kSpan = kSide - 2 * kBeam;
    const QColor frame(0xd8ab6e);
    ModelMaker maker;
    maker.finishWith(woodFinish());
    maker.box(placedAt({0, kSide / 2, 0}), {kSide - 0.04F, kSide - 0.05F, kSide - 0.045F}, QColor(0xb58850), 5);
    for (const float turn : {0.0F, 90.0F, 180.0F, 270.0F}) {
        const QMatrix4x4 side = placedAt({0, kSide / 2, 0}, turn);
        maker.box(side * placedAt({kOut, 0, kOut}), {kBeam, kSide, kBeam}, frame);
        for (const float height : {-kOut, kOut})
            maker.box(side * placedAt({0, height, kOut}), {kSpan, kBeam, kBeam}, frame);
        maker.box(side * placedAt({0, 0, kSide / 2 - 0.02F}, 45, {0, 0, 1}), {kSpan * 1.42F, kBeam, 0.028F},
                  frame.darker(106));
    }
    return maker.model();
}

model::Model table() {
    const QColor top(0xb07a48);
    const QColor under(0x80562f);
    ModelMaker maker;
    maker.finishWith(woodFinish());
    for (const float across : {-0.32F, -0.16F, 0.0F, 0.16F, 0.32F})
        maker.box(placedAt({0, 0.725F, across}), {1.6F, 0.05F, 0.16F}, top);
    for (const float way : {-1.0F, 1.0F}) {
        for (const float across : {-0.3F, 0.3F})
            maker.box(placedAt({0.68F * way, 0.35F, across}), {0.085F, 0.7F, 0.085F}, under);
        maker.box(placedAt({0, 0.65F, 0.3F * way}), {1.3F, 0.1F, 0.035F}, under.darker(115));
        maker.box(placedAt({0.68F * way, 0.65F, 0}), {0.035F, 0.1F, 0.55F}, under.darker(115));
        maker.box(placedAt({0.68F * way, 0.17F, 0}), {0.05F, 0.06F, 0.55F}, under);
    }
    maker.box(placedAt({0, 0.17F, 0}), {1.34F, 0.04F, 0.08F}, under);
    return maker.model();
}

model::Model torch() {
    constexpr int kSides = 8;
    const QMatrix4x4 stick = placedAt({0, 0, 0.045F}, 18, {1, 0, 0});
    ModelMaker maker;
    maker.finishWith(woodFinish());
    maker.turn(stick, {{0, 0, QColor(0x5c3c22)}, {0.014F, 0.01F, QColor(0x7a5230)}, {0.027F, 0.38F, QColor(0x7a5230)}},
               kSides);
    maker.finishWith(plainFinish());
    maker.box(placedAt({0, 0.19F, 0.008F}), {0.09F, 0.26F, 0.016F}, kDarkIron);
    maker.box(placedAt({0, 0.23F, 0.055F}), {0.02F, 0.022F, 0.09F}, kBrightIron);
    maker.turn(stick, {{0.02F, 0.215F, kDarkIron}, {0.032F, 0.24F, kBrightIron}, {0.02F, 0.265F, kDarkIron}}, kSides);
    maker.turn(stick, {{0.024F, 0.33F, kDarkIron}, {0.05F, 0.38F, kDarkIron}, {0.062F, 0.44F, kBrightIron}}, kSides);

    model::Finish fire = plainFinish();
    fire.isLit = false;
    maker.finishWith(fire);
    maker.lid(stick, {0.062F, 0.44F, QColor(0xd8480f)}, kSides);
    const QVector3D hearth = stick.map(QVector3D(0, 0.42F, 0));
    const auto addFlame = [&](QVector3D offset, float lean, float size, std::array<QColor, 3> colors) {
        maker.turn(placedAt(hearth + offset, lean, {0, 0, 1}),
                   {{0.03F * size, 0, colors[0]},
                    {0.062F * size, 0.06F * size, colors[0]},
                    {0.048F * size, 0.13F * size, colors[1]},
                    {0.018F * size, 0.21F * size, colors[2]},
                    {0, 0.29F * size, colors[2]}},
                   kSides);
    };
    addFlame({}, 0, 0.72F, {QColor(0xfff6c8), QColor(0xffdd66), QColor(0xffab2e)});
    fire.alpha = model::Finish::Alpha::Blended;
    maker.finishWith(fire);
    const std::array tongue{QColor(255, 190, 60, 110), QColor(255, 130, 25, 170), QColor(240, 70, 15, 200)};
    addFlame({}, 3, 1, tongue);
    addFlame({0.018F, 0.02F, 0.005F}, -13, 0.62F, tongue);
    addFlame({-0.018F, 0.02F, -0.005F}, 15, 0.54F, tongue);
    return maker.model();
}

}  // namespace

std::optional<model::Model> builtInModel(std::string_view name) {
    if (name == "barrel") return barrel();
    if (name == "crate") return crate();
    if (name == "table") return table();
    if (name == "torch") return torch();
    return std::nullopt;
}

model::Model placeholderModel(bool hasFailed) {
    ModelMaker maker;
    maker.finishWith(
        plainFinish(hasFailed ? art::placeholderImage().convertToFormat(QImage::Format_ARGB32) : QImage()));
    maker.box({}, {1, 1, 1}, hasFailed ? Qt::white : Qt::gray, ModelMaker::kBoards);
    return maker.model();
}

}  // namespace mazewright

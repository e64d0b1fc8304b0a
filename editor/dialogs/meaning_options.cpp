#include "editor/dialogs/meaning_options.h"

#include <QGuiApplication>
#include <QPalette>

#include "core/exchange/art/images.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/painting.h"

namespace mazewright {
namespace {

using Sense = Meaning::Kind;

constexpr double kQuarterTurn = 90;  // Degrees.

QString facingText(double degrees) {
    const QStringList quarters{MeaningOptions::tr("north"), MeaningOptions::tr("east"), MeaningOptions::tr("south"),
                               MeaningOptions::tr("west")};
    const QString number = MeaningOptions::tr("%1°").arg(degrees);
    return std::fmod(degrees, kQuarterTurn) == 0 ? quarters.value(std::lround(degrees / kQuarterTurn), number) : number;
}

QIcon facingIcon(double degrees) {
    constexpr int kSide = 48;  // Pixels: enough at a scale factor of 2.
    return namedIcon("start").pixmap(kSide).transformed(QTransform().rotate(degrees), Qt::SmoothTransformation);
}

/// Much as the plan shows it.
QIcon plainSwatch(const Meaning& meaning) {
    return colorSwatch(
        QGuiApplication::palette().color(meaning.isBlock() ? QPalette::PlaceholderText : QPalette::Base).rgb());
}

std::vector<Meaning> usualDetailsOf(Sense kind) {
    std::vector<Meaning> all;
    if (kind != Sense::Height) all.push_back({kind});
    if (kind == Sense::Floor || kind == Sense::Block) {
        for (const auto& material : builtInMaterials()) all.push_back({kind, material.first});
    } else if (kind == Sense::Start) {
        for (const int quarter : {0, 1, 2, 3}) all.push_back({kind, {}, quarter * kQuarterTurn});
    } else if (kind == Sense::Key || kind == Sense::Door) {
        if (kind == Sense::Door) all.push_back({kind, Key().name});
        for (const char* name : {"silver", "red", "orange", "green", "blue", "purple"}) all.push_back({kind, name});
    } else if (kind == Sense::Height) {
        for (int rises = kHighestRises; rises >= kLowestRises; --rises) all.push_back({kind, {}, rises * Maze().rise});
    }
    return all;
}

}  // namespace

MeaningOptions::MeaningOptions() {
    // Painting the textures takes a moment, for which their mean colours stand in.
    for (const auto& material : builtInMaterials())
        swatches_[material.first] = colorSwatch(materialColor({}, material.first).rgb());
    const auto paint = [](const std::stop_token& stop) {
        std::map<std::string, QImage> images;
        for (const auto& material : builtInMaterials()) {
            if (stop.stop_requested()) break;
            const QImage whole = materialImage({}, material.first);
            images[material.first] = whole.copy({{}, whole.size() / 2});  // All of it would be too fine to see.
        }
        return images;
    };
    painter_.start(paint, [this](const std::map<std::string, QImage>& images) {
        for (const auto& [material, image] : images) swatches_[material] = thumbnailOf(image);
        emit swatchesPainted();
    });
}

MeaningOption MeaningOptions::kindOf(const Meaning& meaning) const {
    switch (meaning.kind) {
        case Sense::Floor: return {meaning, tr("Floor"), namedIcon("floor")};
        case Sense::Block: return {meaning, tr("Block"), namedIcon("block")};
        case Sense::Start: return {meaning, tr("Start"), namedIcon("start")};
        case Sense::Exit: return {meaning, tr("Exit"), namedIcon("exit")};
        case Sense::Target: return {meaning, tr("Target"), namedIcon("target")};
        case Sense::Key: return {meaning, tr("Key"), namedIcon("key")};
        case Sense::Door: return {meaning, tr("Door"), namedIcon("door")};
        case Sense::Height: return {meaning, tr("Height"), namedIcon("height")};
    }
    return {};
}

MeaningOption MeaningOptions::detailOf(const Meaning& meaning) const {
    const std::string name = meaning.kind == Sense::Key && meaning.name.empty() ? Key().name : meaning.name;
    const QString word = QString::fromStdString(name);
    switch (meaning.kind) {
        case Sense::Floor:
        case Sense::Block:
            if (name.empty()) return {meaning, tr("plain"), plainSwatch(meaning)};
            return {meaning, word, swatches_.contains(name) ? swatches_.at(name) : QIcon()};
        case Sense::Start:
            if (!meaning.amount) return {meaning, tr("automatic")};
            return {meaning, facingText(*meaning.amount), facingIcon(*meaning.amount)};
        case Sense::Key:
        case Sense::Door:
            if (name.empty()) return {meaning, tr("automatic")};
            return {meaning, word, colorSwatch(inkOfKey(name))};
        case Sense::Height: return {meaning, tr("%1 m").arg(meaning.amount.value_or(0))};
        case Sense::Exit:
        case Sense::Target: break;
    }
    return {meaning, {}};
}

std::vector<MeaningOption> MeaningOptions::kinds(const std::optional<Meaning>& current) const {
    std::vector<MeaningOption> options;
    for (const Meaning& usual : std::initializer_list<Meaning>{{Sense::Floor},
                                                               {Sense::Block},
                                                               {Sense::Start},
                                                               {Sense::Exit},
                                                               {Sense::Target},
                                                               {Sense::Key},
                                                               {Sense::Door},
                                                               {Sense::Height, {}, Maze().rise}}) {
        options.push_back(kindOf(current && current->kind == usual.kind ? *current : usual));
    }
    return options;
}

std::vector<MeaningOption> MeaningOptions::details(const Meaning& current) const {
    std::vector<MeaningOption> options;
    for (const Meaning& meaning : usualDetailsOf(current.kind)) options.push_back(detailOf(meaning));
    const MeaningOption own = detailOf(current);
    const auto found = std::ranges::find(options, own.text, &MeaningOption::text);
    (found == options.end() ? options.emplace_back() : *found) = own;
    return options;
}

QIcon colorSwatch(QRgb color) {
    constexpr int kSide = 48;  // Pixels.
    QImage patch = blankPanel({kSide, kSide}, 1);
    QPainter painter(&patch);
    // The grey edge shows white on a light theme and black on a dark one.
    fillRounded(painter, patch.rect(), 8, QColor(128, 128, 128, 170));
    fillRounded(painter, patch.rect().adjusted(2, 2, -2, -2), 6, QColor(color));
    painter.end();
    QIcon icon(QPixmap::fromImage(patch));
    icon.addPixmap(QPixmap::fromImage(patch), QIcon::Selected);  // Without a tint, which would falsify the colour.
    return icon;
}

}  // namespace mazewright

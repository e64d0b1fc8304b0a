#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "core/base/color.h"

namespace mazewright {

// Units, ranges and meanings are in level_fields.cpp. The defaults are part of the file format.
// An image is an absolute path in memory, and a path relative to the level in its file.

struct Material {
    Color color;
    std::optional<std::string> texture;  ///< An image, or the name of a built-in material.
    double scale = 2;
    double opacity = 1;
    bool cutout = false;
    double glow = 0;
    bool sharp = false;
    bool operator==(const Material&) const = default;
};

struct Sheet {
    std::string image;  ///< An image, or the name of a built-in sheet.
    int frames = 1;
    std::optional<int> columns;  ///< All frames in one row when absent.
    bool operator==(const Sheet&) const = default;
};

struct ModelSource {
    std::string file;  ///< A glTF, GLB or OBJ file, kept like an image, or the name of a built-in model.
    bool operator==(const ModelSource&) const = default;
};

enum class Lighting { Auto, Flat, Full };
constexpr std::array<std::string_view, 3> choicesOf(Lighting /*kind*/) { return {"auto", "flat", "full"}; }

/// Metres from the camera.
struct FogRange {
    double start = 20;
    double end = 70;
    bool operator==(const FogRange&) const = default;
};

struct Environment {
    std::optional<FogRange> fog = FogRange{};
    std::optional<Color> fogColor;  ///< The sky's colour at the horizon when absent.
    std::string sky = "day";        ///< A built-in sky or a colour.
    std::string floor = "tiles";
    Lighting lighting = Lighting::Auto;
    Color ambient{0x24262e};
    double sunHeading = 202;
    double sunHeight = 48;
    bool operator==(const Environment&) const = default;
};

struct Sky {
    Color zenith;
    Color horizon;
    Color sunlight;
    Color ambient;
    double clouds = 0;  ///< Share of the sky that they cover.
    bool stars = false;
};

const std::map<std::string, Material>& builtInMaterials();
const std::map<std::string, Sheet>& builtInSheets();
const std::map<std::string, ModelSource>& builtInModels();
const std::map<std::string, Sky>& builtInSkies();

Sky skyOf(const Environment& environment);
Color fogColorOf(const Environment& environment);

}  // namespace mazewright

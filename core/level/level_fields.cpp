#include "core/level/fields.h"

namespace mazewright {

void describe(FieldBuilder<Settings>& add) {
    add("name", &Settings::name, "Name", "", "The level's title.");
    add("time_limit", &Settings::timeLimit, "Time limit", "s", "The level is lost if it is not won within this.")
        .range(0)
        .since(2);
    const auto race = [](auto part) {
        return [part](auto& settings) -> auto& { return settings.race.*part; };
    };
    add("race.checkpoints", race(&Race::checkpoints), "Checkpoints", "",
        "Triggers that must be entered in this order. The last is the finish.")
        .naming(Refers::Fact)
        .since(2)
        .linksTo = {Trigger::kKind.noun};
    add("race.laps", race(&Race::laps), "Laps", "", "How often the checkpoints must be passed to win.")
        .range(1, 1000)
        .since(2);
    add.custom();
}

void describe(FieldBuilder<Maze>& add) {
    add("origin", &Maze::origin, "Origin", "m", "The north-west corner of the maze.");
    add("cell", &Maze::cell, "Cell size", "m", "The side of one cell.").range(0.01, 1000);
    add("wall_height", &Maze::wallHeight, "Wall height", "m", "Height of walls, blocks, doors and the ceiling.")
        .range(0.001, 10000);
    add("wall_thickness", &Maze::wallThickness, "Wall thickness", "m", "Thickness of walls and doors.")
        .range(0.001, 100);
    add("rise", &Maze::rise, "Rise", "m", "The unit in which the heights of floors are counted.")
        .range(0.001, 1000)
        .since(2);
    add("slab", &Maze::slab, "Slab", "m", "Thickness of an upper floor, below its height 0.")
        .range(0.001, 1000)
        .since(2);
    add("material", &Maze::material, "Material", "", "What plain walls and blocks are made of.")
        .naming(Refers::Material);
    add("ceiling", &Maze::ceiling, "Ceiling", "",
        "The material of a solid ceiling at wall height, over each cell that has none of its own.")
        .naming(Refers::Material);
}

void describe(FieldBuilder<Storey>& add) {
    add("elevation", &Storey::elevation, "Elevation", "m",
        "Its height 0. With auto, a wall and a slab above the storey below.")
        .range(0)
        .orElse("auto")
        .since(2);
}

void describe(FieldBuilder<Style>& add) {
    add("material", &Style::material, "Material", "", "What walls, blocks and ceilings of this style are made of.")
        .naming(Refers::Material)
        .orElse("auto");
    add("height", &Style::height, "Height", "m", "Their height. A block of height 0 is a patch of floor.")
        .range(0, 10000)
        .orElse("auto");
    const auto face = [&](std::size_t side, std::string_view key, const char* label, const char* help) {
        add(
            key, [side](auto& style) -> auto& { return style.faces.at(side); }, label, "", help)
            .naming(Refers::Material)
            .orElse("auto")
            .since(2);
    };
    face(0, "north", "North face", "Another material for the face that looks north.");
    face(1, "east", "East face", "The same for the east.");
    face(2, "south", "South face", "The same for the south.");
    face(3, "west", "West face", "The same for the west.");
    add("opening", &Style::opening, "Opening", "", "What is cut through each wall or block.").since(2);
    const auto measure = [&](std::string_view key, auto member, const char* label, const char* help) {
        add(key, member, label, "m", help).range(0, 10000).orElse("auto").since(2);
    };
    measure("width", &Style::openingWidth, "Opening's width", "With auto, 0.6 cells, and 0.8 for an arch.");
    measure("sill", &Style::sill, "Sill",
            "Height of the opening's foot above the floor. With auto, a third of the wall height for a window.");
    measure("lintel", &Style::lintel, "Lintel",
            "Height of its top above the floor. With auto, 0.75 of the wall height, and 0.9 for an arch.");
    add("pane", &Style::pane, "Pane", "", "The material of glass or bars in the opening. It stops bodies and shots.")
        .naming(Refers::Material)
        .since(2);
    add("damage", &Style::damage, "Damage", "/s", "The health that it takes from a player who stands on it.")
        .range(0)
        .since(2);
}

void describe(FieldBuilder<Player>& add) {
    add("at", &Player::at, "Position", "m", "Where play starts: x runs east and z south.").required();
    add.storey();
    add.elevation("Height of the feet above the floor at the start.").since(2);
    add.facing("The compass heading at the start: 0 is north, 90 east.");
    add("mover", &Player::mover, "Mover", "", "How the player moves.");
    add("camera", &Player::camera, "Camera", "", "The camera at the start.");
    add("weapon", &Player::weapon, "Weapon", "", "The weapon in hand at the start.").naming(Refers::Weapon);
    add("weapons", &Player::weapons, "Carries", "", "Weapons that can be switched to, beside the one in hand.")
        .naming(Refers::Weapon);
    add("health", &Player::health, "Health", "", "At 0 the level is lost. With none, nothing hurts.")
        .range(0.001)
        .since(2);
    add("radius", &Player::radius, "Radius", "m", "Radius of the upright body.").range(0.005, 100);
    add("height", &Player::height, "Height", "m", "Height of the body.").range(0.01, 1000);
    add("eye_height", &Player::eyeHeight, "Eye height", "m", "Where the first-person camera sits and shots start.")
        .range(0.01, 1000);
    add("step", &Player::step, "Step", "m", "The highest edge that the body rises onto, or follows down.")
        .range(0, 1000)
        .since(2);
    add("jump", &Player::jump, "Jump", "m", "How high a walker jumps. With 0 it cannot.").range(0, 1000).since(2);
    add("max_slope", &Player::maxSlope, "Steepest slope", "°", "A steeper ramp stops the body like a wall.")
        .range(0, 90)
        .since(2);
    add("gravity", &Player::gravity, "Gravity", "m/s²", "The downward pull on the body.").range(0.01, 1000).since(2);
    add("reach", &Player::reach, "Reach", "m",
        "How far from the body's centre a switch or a locked door can be worked.")
        .range(0, 1000)
        .since(2);
    add.custom();
}

void describe(FieldBuilder<Environment>& add) {
    add("fog", &Environment::fog, "Fog", "m", "Where fog starts and where it hides everything.").range(0);
    add("fog_color", &Environment::fogColor, "Fog colour", "", "With auto, the colour of the sky at the horizon.")
        .orElse("auto");
    add("sky", &Environment::sky, "Sky", "", "A built-in sky, which also sets the light, or a colour.")
        .naming(Refers::Sky);
    add("floor", &Environment::floor, "Floor", "", "What the floor is made of.").naming(Refers::Material);
    add("lighting", &Environment::lighting, "Lighting", "",
        "With full, the sun and the lights cast shadows. With auto, they do once the level has a light.")
        .since(2);
    add("ambient", &Environment::ambient, "Darkest light", "", "With full lighting, what is left where nothing shines.")
        .since(2);
    add("sun_heading", &Environment::sunHeading, "Sun's heading", "°", "The compass heading toward the sun.").since(2);
    add("sun_height", &Environment::sunHeight, "Sun's height", "°", "Its angle above the horizon.")
        .range(5, 90)
        .since(2);
}

void describe(FieldBuilder<Physics>& add) {
    add("tick_rate", &Physics::tickRate, "Tick rate", "Hz", "Steps of the simulation in a second.").range(1, 1000);
    add("gravity", &Physics::gravity, "Gravity", "m/s²", "The downward pull on ballistic shots.").range(-1000, 1000);
}

void describe(FieldBuilder<Material>& add) {
    add("color", &Material::color, "Colour", "", "The colour, which tints the texture if there is one.");
    add("texture", &Material::texture, "Texture", "", "An image file, or the name of a built-in material.")
        .naming(Refers::Texture);
    add("scale", &Material::scale, "Scale", "m", "The width that one repeat of the texture covers.")
        .range(0.001, 10000);
    add("opacity", &Material::opacity, "Opacity", "", "Below 1 it is see-through, as are the clear parts of its image.")
        .range(0, 1)
        .since(2);
    add("cutout", &Material::cutout, "Cut out", "", "Each pixel of its image is either solid or clear, as in a grate.")
        .since(2);
    add("glow", &Material::glow, "Glow", "", "The share of its colour that it keeps in the dark.").range(0, 2).since(2);
    add("sharp", &Material::sharp, "Pixel-sharp", "", "Its image shows as squares close up, without smoothing.")
        .since(2);
}

void describe(FieldBuilder<ModelSource>& add) {
    add("file", &ModelSource::file, "File", "", "A glTF, GLB or OBJ file, or the name of a built-in model.")
        .naming(Refers::ModelFile)
        .required()
        .since(2);
}

void describe(FieldBuilder<EntityType>& add) {
    add("color", &EntityType::color, "Colour", "", "The colour of its objects.").since(2);
    add("model", &EntityType::model, "Model", "", "A model that shows in their place.").naming(Refers::Model).since(2);
    add("fields", &EntityType::fields, "Fields", "", "The values that its objects have, by name.").since(2);
}

void describe(FieldBuilder<Sheet>& add) {
    add("image", &Sheet::image, "Image", "", "Frames left to right, then top to bottom. The first is the front.")
        .naming(Refers::SheetImage)
        .required();
    add("frames", &Sheet::frames, "Frames", "", "Views, evenly spaced clockwise around the sprite.").range(1, 1024);
    add("columns", &Sheet::columns, "Columns", "", "Frames in a row of the image. With auto, all of them.")
        .range(1, 1024)
        .orElse("auto");
}

}  // namespace mazewright

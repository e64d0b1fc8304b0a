#include "core/level/field_builder.h"
#include "core/level/fields.h"

namespace mazewright {

const FieldTable& fieldsOf(const Settings& /*kind*/) {
    return fieldTable<Settings>([](FieldBuilder<Settings>& fields) {
        fields.add("name", &Settings::name, "Name", "", "The level's title.");
        fields.addCustom();
    });
}

const FieldTable& fieldsOf(const Maze& /*kind*/) {
    return fieldTable<Maze>([](FieldBuilder<Maze>& fields) {
        fields.add("origin", &Maze::origin, "Origin", "m", "The north-west corner of the maze.");
        fields.add("cell", &Maze::cell, "Cell size", "m", "The side of one cell.").range(0.01, 1000);
        fields
            .add("wall_height", &Maze::wallHeight, "Wall height", "m",
                 "Height of walls, blocks, doors and the ceiling.")
            .range(0.001, 10000);
        fields.add("wall_thickness", &Maze::wallThickness, "Wall thickness", "m", "Thickness of walls and doors.")
            .range(0.001, 100);
        fields.add("material", &Maze::material, "Material", "", "What plain walls and blocks are made of.")
            .naming(Refers::Material);
        fields
            .add("ceiling", &Maze::ceiling, "Ceiling", "",
                 "The material of a solid ceiling at wall height. It is hidden while editing.")
            .naming(Refers::Material);
    });
}

const FieldTable& fieldsOf(const Style& /*kind*/) {
    return fieldTable<Style>([](FieldBuilder<Style>& fields) {
        fields.add("material", &Style::material, "Material", "", "What walls and blocks of this style are made of.")
            .naming(Refers::Material)
            .orElse("auto");
        fields.add("height", &Style::height, "Height", "m", "Their height. A block of height 0 is a patch of floor.")
            .range(0, 10000)
            .orElse("auto");
    });
}

const FieldTable& fieldsOf(const Player& /*kind*/) {
    return fieldTable<Player>([](FieldBuilder<Player>& fields) {
        fields.add("at", &Player::at, "Position", "m", "Where play starts: x runs east and z south.").required();
        fields.addFacing("The compass heading at the start: 0 is north, 90 east.");
        fields.add("mover", &Player::mover, "Mover", "", "How the player moves.");
        fields.add("camera", &Player::camera, "Camera", "", "The camera at the start.");
        fields.add("weapon", &Player::weapon, "Weapon", "", "The weapon in hand at the start.").naming(Refers::Weapon);
        fields
            .add("weapons", &Player::weapons, "Carries", "", "Weapons that can be switched to, beside the one in hand.")
            .naming(Refers::Weapon);
        fields.add("radius", &Player::radius, "Radius", "m", "Radius of the upright body.").range(0.005, 100);
        fields.add("height", &Player::height, "Height", "m", "Height of the body.").range(0.01, 1000);
        fields
            .add("eye_height", &Player::eyeHeight, "Eye height", "m",
                 "Where the first-person camera sits and shots start.")
            .range(0.01, 1000);
        fields.addCustom();
    });
}

const FieldTable& fieldsOf(const Environment& /*kind*/) {
    return fieldTable<Environment>([](FieldBuilder<Environment>& fields) {
        fields.add("fog", &Environment::fog, "Fog", "m", "Where fog starts and where it hides everything.").range(0);
        fields
            .add("fog_color", &Environment::fogColor, "Fog colour", "",
                 "With auto, the colour of the sky at the horizon.")
            .orElse("auto");
        fields.add("sky", &Environment::sky, "Sky", "", "A built-in sky, which also sets the light, or a colour.")
            .naming(Refers::Sky);
        fields.add("floor", &Environment::floor, "Floor", "", "What the floor is made of.").naming(Refers::Material);
    });
}

const FieldTable& fieldsOf(const Physics& /*kind*/) {
    return fieldTable<Physics>([](FieldBuilder<Physics>& fields) {
        fields.add("tick_rate", &Physics::tickRate, "Tick rate", "Hz", "Steps of the simulation in a second.")
            .range(1, 1000);
        fields.add("gravity", &Physics::gravity, "Gravity", "m/s²", "The downward pull on ballistic shots.")
            .range(-1000, 1000);
    });
}

const FieldTable& fieldsOf(const Material& /*kind*/) {
    return fieldTable<Material>([](FieldBuilder<Material>& fields) {
        fields.add("color", &Material::color, "Colour", "", "The colour, which tints the texture if there is one.");
        fields.add("texture", &Material::texture, "Texture", "", "An image file, or the name of a built-in material.")
            .naming(Refers::Texture);
        fields.add("scale", &Material::scale, "Scale", "m", "The width that one repeat of the texture covers.")
            .range(0.001, 10000);
    });
}

const FieldTable& fieldsOf(const Sheet& /*kind*/) {
    return fieldTable<Sheet>([](FieldBuilder<Sheet>& fields) {
        fields
            .add("image", &Sheet::image, "Image", "",
                 "Frames left to right, then top to bottom. The first is the front.")
            .naming(Refers::SheetImage)
            .required();
        fields.add("frames", &Sheet::frames, "Frames", "", "Views, evenly spaced clockwise around the sprite.")
            .range(1, 1024);
        fields.add("columns", &Sheet::columns, "Columns", "", "Frames in a row of the image. With auto, all of them.")
            .range(1, 1024)
            .orElse("auto");
    });
}

}  // namespace mazewright

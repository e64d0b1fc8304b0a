#include "core/level/field_builder.h"
#include "core/level/fields.h"

namespace mazewright {
namespace {

template <class Kind>
void addPlace(FieldBuilder<Kind>& fields) {
    fields.add("id", &Kind::id, "Id", "", "A name that is unique in the level. Doors refer to targets by it.");
    fields.add("at", &Kind::at, "Position", "m", "The place on the floor: x runs east and z south.").required();
}

template <class Kind>
void addFacing(FieldBuilder<Kind>& fields, const char* help) {
    fields.add("facing", &Kind::facing, "Facing", "°", help);
}

}  // namespace

const FieldTable& fieldsOf(const Target& /*kind*/) {
    return fieldTable<Target>([](FieldBuilder<Target>& fields) {
        addPlace(fields);
        fields.add("elevation", &Target::elevation, "Elevation", "m", "Height of the centre above the floor.").range(0);
        fields.add("radius", &Target::radius, "Radius", "m", "Radius of the sphere.").range(0.001, 1000);
        fields.add("hits", &Target::hits, "Hits", "", "Hits that bring it down.").range(1);
        fields.add("points", &Target::points, "Points", "", "Added to the score when it goes down.");
        fields.add("required", &Target::required, "Required", "", "Whether it must be down to win.");
        fields.add(
            "patrol.path", [](auto& target) -> auto& { return target.patrol.path; }, "Patrol path", "m",
            "Places that it moves through, starting from its position.");
        fields
            .add(
                "patrol.speed", [](auto& target) -> auto& { return target.patrol.speed; }, "Patrol speed", "m/s",
                "Speed along the path.")
            .range(0, 10000);
        fields.add(
            "patrol.loop", [](auto& target) -> auto& { return target.patrol.loop; }, "Patrol loops", "",
            "Go round and round, in place of to and fro.");
        fields.addCustom();
    });
}

const FieldTable& fieldsOf(const Exit& /*kind*/) {
    return fieldTable<Exit>([](FieldBuilder<Exit>& fields) {
        addPlace(fields);
        fields.add("radius", &Exit::radius, "Radius", "m", "The player's centre must be within this disc.")
            .range(0.001, 10000);
        fields.addCustom();
    });
}

const FieldTable& fieldsOf(const Door& /*kind*/) {
    return fieldTable<Door>([](FieldBuilder<Door>& fields) {
        addPlace(fields);
        addFacing(fields, "The compass heading of the travel that it blocks.");
        fields.add("width", &Door::width, "Width", "m", "Width of the slab.").range(0.001, 10000).orElse("cell");
        fields
            .add("opens_after", &Door::opensAfter, "Opens after", "",
                 "Targets that must all be down. With none it stays shut.")
            .naming(Refers::Target);
        fields.add("open_time", &Door::openTime, "Opening time", "s", "Time that it takes to slide into the floor.")
            .range(0, 3600);
        fields.addCustom();
    });
}

const FieldTable& fieldsOf(const Box& /*kind*/) {
    return fieldTable<Box>([](FieldBuilder<Box>& fields) {
        addPlace(fields);
        fields.add("size", &Box::size, "Size", "m", "Width, height and depth: x, y and z at facing 0.")
            .range(0.001, 100000);
        addFacing(fields, "The compass heading that it is turned to.");
        fields.add("elevation", &Box::elevation, "Elevation", "m", "Height of the underside above the floor.").range(0);
        fields.add("material", &Box::material, "Material", "", "What it is made of.").naming(Refers::Material);
        fields.add("roof", &Box::roof, "Roof", "", "Another material for the top.").naming(Refers::Material);
        fields.addCustom();
    });
}

const FieldTable& fieldsOf(const Sprite& /*kind*/) {
    return fieldTable<Sprite>([](FieldBuilder<Sprite>& fields) {
        addPlace(fields);
        addFacing(fields, "The compass heading of its front.");
        fields.add("sheet", &Sprite::sheet, "Sheet", "", "The pictures of it from every side.").naming(Refers::Sheet);
        fields.add("height", &Sprite::height, "Height", "m", "Height of the picture and of the cylinder.")
            .range(0.001, 10000);
        fields
            .add("radius", &Sprite::radius, "Radius", "m",
                 "Radius of a cylinder that stops the player and shots; 0 for none.")
            .range(0, 10000);
        fields.addCustom();
    });
}

}  // namespace mazewright

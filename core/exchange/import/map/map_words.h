// What the names in a map say. `NoCollision`, `no_collision` and `No collision 2` are the same words.
#pragma once

#include <optional>

#include <QVariantMap>

namespace mazewright::maps {

enum class Role { None, Start, Exit, Target, Enemy, Key, Door };

/// In lower case, with a space between them and without numbers.
QString wordsOf(const QString& name);

/// True for `Walls` or `unwalkable`, false for `non-solid` or `Walkable`, and nothing for `wallpaper`.
std::optional<bool> solidityOfName(const QString& name);
/// The same, if the name ends in such a word: a `wall_torch` is no wall.
std::optional<bool> solidityOfThing(const QString& name);
/// By a property such as `collides: true`, `walkable: "false"` or `type: wall`.
std::optional<bool> solidityOf(const QVariantMap& properties);
/// Whether a property's value means yes.
bool isYes(const QVariant& value);

/// True for what is mostly in the way, such as stone or trees, and false for the likes of water and ladders.
std::optional<bool> likelySolidity(const QString& name);
/// Such as `Floor` or `Walkable`.
bool namesFloor(const QString& name);
/// A floor from above, but solid in a side view.
bool namesGround(const QString& name);
/// Such as `Background`, `Shadows` or `Above player`.
bool namesScenery(const QString& name);

Role roleOf(const QString& name);
/// Whether it says no more than what a thing is, as `exit` or `Wall` do.
bool isBareNoun(const QString& name);
/// `red` of `RedKey` or `door_red`. Empty if there is no such word.
QString qualifierOf(const QString& name);

}  // namespace mazewright::maps

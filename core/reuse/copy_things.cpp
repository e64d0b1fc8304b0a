#include "core/reuse/copy_things.h"

#include <fmt/format.h>

#include "core/edit/difference.h"
#include "core/edit/insertion.h"

namespace mazewright {
namespace {

/// The things of one copy, while they are being changed.
class CopyDraft {
public:
    CopyDraft(const Contents& copy, int storeyCount, FreshIds& ids)
        : copy_(copy), storeyCount_(storeyCount), ids_(ids), things_(copy.things), indices_(copy.indices) {
        insideIds_.insert(copy.frame.id);
        for (const Entity& thing : things_) insideIds_.insert(placed(thing).id);
    }

    bool has(Serial serial) const { return indices_.contains(serial); }

    Serial add(const Entity& local) {
        Entity thing = inFrame(local, copy_.frame, storeyCount_);
        changeLinks(recordOf(thing), [](Names& links) { links.clear(); });
        placed(thing).serial = newSerial();
        placed(thing).id = ids_.next(subjectOf(thing).part);
        indices_.emplace(placed(thing).serial, things_.size());
        return placed(things_.emplace_back(std::move(thing))).serial;
    }

    void remove(Serial serial) { indices_.erase(serial); }

    /// Gives a twin the fields and inner links in which `is` differs from `was`, or without that from the twin itself.
    void update(Serial twin, const Entity* was, const Entity& is, const Twins& twins) {
        const Entity* own = copy_.localOf(twin);
        const RecordView former = viewOf(was != nullptr ? *was : own != nullptr ? *own : is);
        const Entity wanted = inFrame(is, copy_.frame, storeyCount_);
        const Record record = recordOf(things_[indices_.at(twin)]);
        for (const Field& field : record.fields()) {
            if (field.role == FieldRole::Id || isLink(field.refers)) continue;
            if (!areClose(field, former.get(field), viewOf(is).get(field)))
                record.set(field, viewOf(wanted).get(field));
        }
        for (const LinkSlot& slot : linkSlotsOf(former, viewOf(is))) {
            if (was == nullptr || linksAt(former, slot) != linksAt(viewOf(is), slot))
                relink(record, slot, twinLinks(is, slot, twins));
        }
    }

    std::vector<Entity> finish() {
        std::erase_if(things_, [&](const Entity& thing) { return !has(placed(thing).serial); });
        return std::move(things_);
    }

private:
    /// Links to the outside come first, so a field with room for one keeps that.
    void relink(const Record& record, const LinkSlot& slot, const std::vector<Serial>& ends) {
        const Names before = linksAt(record, slot);
        Names ids = before;
        std::erase_if(ids, [&](const std::string& id) { return insideIds_.contains(id); });
        for (const Serial end : ends) {
            if (end == copy_.frame.serial) ids.push_back(copy_.frame.id);
            if (!has(end)) continue;
            Entity& thing = things_[indices_.at(end)];
            if (placed(thing).id.empty()) placed(thing).id = ids_.next(subjectOf(thing).part);
            ids.push_back(placed(thing).id);
        }
        if (slot.field->refers == Refers::Group && ids.empty()) ids.push_back(copy_.frame.id);
        if (!std::ranges::is_permutation(ids, before)) setLinksAt(record, slot, ids);
    }

    const Contents& copy_;
    int storeyCount_;
    FreshIds& ids_;
    std::vector<Entity> things_;
    std::unordered_map<Serial, std::size_t> indices_;  ///< Of those that stay.
    std::unordered_set<std::string> insideIds_;
};

/// The things without a twin, with `side` choosing the serials of the one copy or of the other.
Contents untwinned(const Contents& all, const Twins& twins, Serial (*side)(const Twins::value_type&),
                   const Contents* known) {
    std::unordered_set<Serial> taken;
    for (const auto& pair : twins) taken.insert(side(pair));
    std::vector<Entity> rest;
    std::ranges::copy_if(all.things, std::back_inserter(rest), [&](const Entity& thing) {
        const Serial serial = placed(thing).serial;
        return !taken.contains(serial) && (known == nullptr || known->localOf(serial) == nullptr);
    });
    return {all.frame, std::move(rest)};
}

bool haveSameThings(const GroupTree& before, const Group& former, const GroupTree& now, const Group& group) {
    return std::ranges::equal(before.allIn(former), now.allIn(group), [&](Thing one, Thing other) {
        bool same = one.part == other.part;
        if (!same) return false;
        withKind(one.part, [&]<class Kind>() {
            const Kind& was = (*before.level().list<Kind>())[one.index];
            const Kind& is = (*now.level().list<Kind>())[other.index];
            same = &was == &is || (was.serial == is.serial && was == is);
        });
        return same;
    });
}

}  // namespace

std::vector<Entity> CopyEditor::followed(const Contents& was, const Contents& is, Twins twins, const Contents& copy) {
    // The copy may have got the same new thing already.
    const Contents fresh = untwinned(
        is, twins, [](const Twins::value_type& pair) { return pair.first; }, &was);
    if (!fresh.things.empty()) {
        const Contents spare = untwinned(
            copy, twins, [](const Twins::value_type& pair) { return pair.second; }, nullptr);
        for (const auto& [serial, twin] : twinsBetween(fresh, spare)) {
            if (serial != fresh.frame.serial && areAlike(*fresh.localOf(serial), *spare.localOf(twin)))
                twins.emplace(serial, twin);
        }
    }
    return carriedOver(&was, is, std::move(twins), copy);
}

std::vector<Entity> CopyEditor::conformed(const Contents& model, const Contents& copy) {
    return carriedOver(nullptr, model, twinsBetween(model, copy, true), copy);
}

std::vector<Entity> CopyEditor::carriedOver(const Contents* was, const Contents& is, Twins twins,
                                            const Contents& copy) {
    CopyDraft draft(copy, level_.maze.storeyCount(), ids_);
    std::unordered_set<Serial> twinned;
    for (const auto& [serial, twin] : twins) {
        twinned.insert(twin);
        if (is.localOf(serial) == nullptr) draft.remove(twin);
    }
    for (const Entity& thing : copy.things) {
        if (was == nullptr && !twinned.contains(placed(thing).serial)) draft.remove(placed(thing).serial);
    }
    const auto formerOf = [&](const Entity& thing) {
        return was != nullptr ? was->localOf(placed(thing).serial) : nullptr;
    };
    for (const Entity& thing : is.local) {
        if (formerOf(thing) == nullptr && !twins.contains(placed(thing).serial))
            twins.emplace(placed(thing).serial, draft.add(thing));
    }
    for (const Entity& thing : is.local) {
        const auto twin = twins.find(placed(thing).serial);
        const Entity* former = formerOf(thing);
        if (twin != twins.end() && draft.has(twin->second) && (former == nullptr || *former != thing))
            draft.update(twin->second, former, thing, twins);
    }
    return draft.finish();
}

void CopyEditor::replace(const Contents& copy, std::vector<Entity> things) {
    const Area inside = level_.maze.area().grown(kPlaceSlack);
    std::unordered_set<Serial> staying;
    for (Entity& thing : things) {
        const Serial serial = placed(thing).serial;
        const Entity* former = copy.indices.contains(serial) ? &copy.things[copy.indices.at(serial)] : nullptr;
        staying.insert(serial);
        if (!inside.contains(placed(thing).at) && (former == nullptr || inside.contains(placed(*former).at)))
            ++strayed_;
        if (former == nullptr) {
            added_.push_back(std::move(thing));
        } else if (*former != thing) {
            changed_.insert_or_assign(serial, std::move(thing));
        }
    }
    std::ranges::copy_if(copy.things, std::back_inserter(removed_),
                         [&](const Entity& thing) { return !staying.contains(placed(thing).serial); });
}

Patch CopyEditor::finish(std::vector<std::string>& notes) {
    if (entityCount(level_) + added_.size() > kMaxEntities + removed_.size()) {
        notes.push_back(fmt::format("The other copies did not follow: a level holds at most {} things.", kMaxEntities));
        return {};
    }
    std::vector<Subject> subjects;
    for (const auto& entry : changed_) subjects.push_back(subjectOf(entry.second));
    EditChain chain{level_};
    chain.add(changeEntities(level_, subjects, [&](Entity& entity) { entity = changed_.at(placed(entity).serial); }));
    subjects.clear();
    for (const Entity& thing : removed_) subjects.push_back(subjectOf(thing));
    if (!subjects.empty()) {
        Patch removal = removeEntities(chain.level, subjects);
        const auto unlinked = std::ranges::count_if(
            removal.changes, [](const Change& change) { return std::get<EntityChange>(change).after.has_value(); });
        if (unlinked > 0)
            notes.push_back(
                fmt::format("Things that went from other copies took their links along, from {} more.", unlinked));
        chain.add(std::move(removal));
    }
    for (Entity& thing : added_) chain.add(addEntity(chain.level, std::move(thing)));
    if (strayed_ > 0)
        notes.push_back(fmt::format("In other copies, that puts {} outside the maze.",
                                    strayed_ == 1 ? "a thing" : fmt::format("{} things", strayed_)));
    return std::move(chain.patch);
}

Patch followThings(const GroupTree& before, const GroupTree& now, const std::string& prefab, Random& random,
                   std::vector<std::string>& notes) {
    std::vector<std::pair<const Group*, const Group*>> copies;  // As they were, and as they are.
    std::vector<std::pair<const Group*, const Group*>> edited;
    for (const Group* copy : now.copies().at(prefab)) {
        const Group* former = before.find(copy->serial);
        if (former == nullptr || former->prefab != copy->prefab) continue;
        copies.emplace_back(former, copy);
        if (haveSameFrame(before.level().maze, *former, now.level().maze, *copy) &&
            !haveSameThings(before, *former, now, *copy))
            edited.emplace_back(former, copy);
    }
    if (edited.empty() || copies.size() == 1) return {};

    // The changes to several copies are gathered in the first of them, and go from there to all.
    CopyEditor editor(now.level(), random);
    const Contents was(before, *edited.front().first);
    const Contents first(now, *edited.front().second);
    Contents is = first;
    for (std::size_t index = 1; index < edited.size(); ++index) {
        const Contents otherWas(before, *edited[index].first);
        is = {is.frame, editor.followed(otherWas, {now, *edited[index].second}, twinsBetween(otherWas, was), is)};
    }
    editor.replace(first, is.things);
    for (const auto& [former, copy] : copies) {
        if (copy->serial == is.frame.serial) continue;
        const Contents own(now, *copy);
        editor.replace(own, editor.followed(was, is, twinsBetween(was, {before, *former}), own));
    }
    return editor.finish(notes);
}

}  // namespace mazewright

// Carries inputs between the public form and the core's, and plays a tick.

#include "core/embed/parts.h"

namespace mazewright::embed {
namespace {

constexpr std::array<std::pair<Button, bool Input::*>, choicesOf(Button{}).size()> kButtons{
    {{Button::Forward, &Input::forward},
     {Button::Back, &Input::back},
     {Button::Left, &Input::left},
     {Button::Right, &Input::right},
     {Button::TurnLeft, &Input::turnLeft},
     {Button::TurnRight, &Input::turnRight},
     {Button::Fire, &Input::fire},
     {Button::CameraUp, &Input::cameraUp},
     {Button::CameraDown, &Input::cameraDown},
     {Button::Jump, &Input::jump},
     {Button::Use, &Input::use}}};
static_assert(kButtons.back().second != nullptr, "every button needs a member of the public Input");

std::optional<inner::Aim> taken(const std::optional<Aim>& aim) {
    if (!aim || !std::isfinite(aim->heading) || !std::isfinite(aim->pitch)) return std::nullopt;
    return inner::Aim{aim->heading, aim->pitch};
}

inner::Input taken(const Input& given) {
    inner::Input input{.aim = taken(given.aim), .shot = taken(given.shot), .camera = choiceNamed<Rig>(given.camera)};
    if (!given.weapon.empty()) input.weapon = given.weapon;
    for (const auto& [button, member] : kButtons) {
        if (given.*member) input.held.add(button);
    }
    return input;
}

Input inputOf(const inner::Input& recorded) {
    Input input;
    for (const auto& [button, member] : kButtons) input.*member = recorded.held.has(button);
    if (recorded.aim) input.aim = published(*recorded.aim);
    if (recorded.shot) input.shot = published(*recorded.shot);
    if (recorded.camera) input.camera = choiceName(*recorded.camera);
    input.weapon = recorded.weapon.value_or("");
    return input;
}

}  // namespace

std::optional<Input> Game::runInput() const {
    const auto& [run, stepEnds, warnings] = *parts_->recording;
    const auto end = std::ranges::upper_bound(stepEnds, tick());
    if (end == stepEnds.end()) return std::nullopt;
    const RunStep& current = run.steps[static_cast<std::size_t>(end - stepEnds.begin())];
    return inputOf(current.inputAt(tick() - (*end - current.ticks)));
}

std::vector<Event> Game::step(const Input& input) {
    const inner::Input played = taken(input);
    std::vector<inner::Event> happened;
    inner::step(parts_->state, *parts_->world, played, happened);
    stepCamera(parts_->camera, *parts_->world, parts_->state, played);
    std::vector<Event> events;
    events.reserve(happened.size());
    for (const inner::Event& event : happened) {
        events.push_back({std::string(choiceName(event.type)), event.id, event.shot, published(event.position),
                          published(event.normal)});
    }
    return events;
}

}  // namespace mazewright::embed

#pragma once

#include <cstdint>

/// The colours that tell the kinds of entity apart, as 0xAARRGGBB: the same in both views, the HUD and the exports.
namespace mazewright::ink {
constexpr std::uint32_t kPlayer = 0xff3d9bff;
constexpr std::uint32_t kTarget = 0xfff0483e;
constexpr std::uint32_t kOptionalTarget = 0xffb07cf5;
constexpr std::uint32_t kExit = 0xff2fcf7f;
constexpr std::uint32_t kDoor = 0xfff2b233;
constexpr std::uint32_t kSprite = 0xff35b8c9;
constexpr std::uint32_t kPickup = 0xff9fd356;
constexpr std::uint32_t kSwitch = 0xffff8a3d;
constexpr std::uint32_t kTrigger = 0xffe66fb5;
constexpr std::uint32_t kTeleporter = 0xff8f7dff;
constexpr std::uint32_t kCheckpoint = 0xff38c8f0;
constexpr std::uint32_t kHealth = 0xffff5d73;
constexpr std::uint32_t kHarm = 0xffff5a1f;
constexpr std::uint32_t kSelection = 0xffffc94d;
constexpr std::uint32_t kShot = 0xffffd977;
}  // namespace mazewright::ink

#pragma once

#include "core/level/patch.h"
#include "core/level/subject.h"

namespace mazewright {

enum class Severity { Error, Warning, Info };

constexpr std::array<std::string_view, 3> choicesOf(Severity /*kind*/) { return {"error", "warning", "info"}; }

enum class ProblemCode {
    StartInSolid,
    StartOutside,
    ExitInSolid,
    ExitOutside,
    ExitUnreachable,
    NoRouteFound,
    TargetInSolid,
    TargetOutside,
    TargetUnhittable,
    NoShotFound,
    TargetHitFromStart,
    DoorNeverOpens,
    DoorCycle,
    TooLittleAmmo,
    NarrowGap,
    SealedArea,
    MissingImage,
    NoRunFound,
    TimeLimit,
    StartOverHole,
    StepTooHigh,
    RampTooSteep,
    RampMeetsNothing,
    LowHeadroom,
    SoftLock,
    TightAmmo,
    SteepShot,
    DoorBypassed,
    DoorNotOpened,
    ExitNeverOpens,
    NoWinningOrder,
    MemoryLimit,
    MissingModel,
    BadModel,
    PropSize,
    BadType,
    BadValue,
    UnknownField,
    DanglingLink,
    BadGroup,
    CopiesOverlap,
    CopiesDiffer,
    BadOpening,
    LightInSolid,
    TargetNeverAppears,
    CheckpointUnreachable,
    TooLittleTime,
    NoHealth,
    UselessHealth,
    StartOnHarm,
    LapsWithoutCheckpoints
};

/// Other programs read these: add codes, but change none.
constexpr std::array<std::string_view, 51> choicesOf(ProblemCode /*kind*/) {
    return {"start-in-solid",
            "start-outside",
            "exit-in-solid",
            "exit-outside",
            "exit-unreachable",
            "no-route-found",
            "target-in-solid",
            "target-outside",
            "target-unhittable",
            "no-shot-found",
            "target-hit-from-start",
            "door-never-opens",
            "door-cycle",
            "too-little-ammo",
            "narrow-gap",
            "sealed-area",
            "missing-image",
            "no-run-found",
            "time-limit",
            "start-over-hole",
            "step-too-high",
            "ramp-too-steep",
            "ramp-meets-nothing",
            "low-headroom",
            "soft-lock",
            "tight-ammo",
            "steep-shot",
            "door-bypassed",
            "door-not-opened",
            "exit-never-opens",
            "no-winning-order",
            "memory-limit",
            "missing-model",
            "bad-model",
            "prop-size",
            "bad-type",
            "bad-value",
            "unknown-field",
            "dangling-link",
            "bad-group",
            "copies-overlap",
            "copies-differ",
            "bad-opening",
            "light-in-solid",
            "target-never-appears",
            "checkpoint-unreachable",
            "too-little-time",
            "no-health",
            "useless-health",
            "start-on-harm",
            "laps-without-checkpoints"};
}

struct QuickFix {
    std::string label;  ///< `Move it clear`
    Patch patch;        ///< Fits only the level that was analysed.
};

/// An entity that a message calls by an id that nobody chose.
struct Mention {
    std::string_view noun;
    std::string id;
    std::string name;  ///< `Target 3`
};

struct Problem {
    Severity severity = Severity::Warning;
    ProblemCode code = ProblemCode::TimeLimit;
    std::string message;
    std::optional<Subject> subject = {};  ///< What to select.
    std::string id = {};          ///< Of an entity, as it is reported; or a weapon's, material's or sheet's name.
    std::optional<Vec2> at = {};  ///< Where to mark it on the plan.
    /// A line that shows the reason: across a gap, from the nearest floor in reach, or from a door to its target.
    std::vector<Vec2> line = {};
    std::optional<QuickFix> fix = {};
    std::vector<Mention> mentions = {};
    int storey = 0;  ///< Of `at`.
};

/// A problem's message, or the label of its fix, with the names that the editor shows in place of those ids.
std::string withNames(std::string text, const Problem& problem);

}  // namespace mazewright

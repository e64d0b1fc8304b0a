#include "core/format/run_yaml.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/number_text.h"
#include "core/format/record_reader.h"
#include "core/level/fields.h"
#include "core/yaml/spelling.h"
#include "core/yaml/yaml_document.h"

namespace mazewright {
namespace {

constexpr std::string_view kRunVersionKey = "mazewright-run";
constexpr double kMaxStepTicks = 1e9;
constexpr int kRunHeightVersion = 2;  ///< The first with `jump`, `use`, `ends_at`, and a start's storey and elevation.

class RunReader {
public:
    RunReader(Report& report, const Level& level)
        : report_(report), level_(level), vocabulary_(level.settings, {}), values_(report, vocabulary_) {
        vocabulary_.storeys = level.maze.storeyCount();
    }

    Run read(const YamlNode& root) const {
        checkVersion(report_, root, kRunVersionKey, kRunFormatVersion, "run");
        KeyReader keys(report_, root, "the run");
        keys.take(kRunVersionKey);
        Run run;
        if (const YamlNode* node = keys.take("tick_rate")) run.tickRate = tickRate(*node);
        if (const YamlNode* node = keys.take("start")) run.start = start(*node);
        if (const YamlNode* node = keys.take("ends_at", kRunHeightVersion)) {
            const auto at =
                value<std::vector<double>>(looseField("ends_at", FieldType::Numbers, {"x", "y", "z"}), *node);
            run.endsAt = Vec3{at[0], at[1], at[2]};
        }
        const YamlNode& steps = keys.require("steps", "[{ticks: 60, hold: [forward]}]").resolved();
        if (!steps.isList() && !steps.isNull()) {
            report_.refuse(steps,
                           "'steps' must be a list; start each step with a dash, as in - {ticks: 60, hold: [forward]}");
        }
        for (const YamlNode* item : steps.items) run.steps.push_back(step(*item));
        keys.warnOfTheRest();
        return run;
    }

private:
    template <class T>
    T value(const Field& field, const YamlNode& node) const {
        return std::get<T>(values_.read(field, node));
    }

    template <class Choice>
    Choice choice(std::string_view key, const YamlNode& node) const {
        const auto names = choicesOf(Choice{});
        const Field field = looseField(key, FieldType::Choice, {names.begin(), names.end()});
        return choiceNamed<Choice>(value<std::string>(field, node)).value_or(Choice{});
    }

    int tickRate(const YamlNode& node) const {
        const int rate = static_cast<int>(value<double>(looseField("tick_rate", FieldType::Integer), node));
        if (rate == level_.settings.physics.tickRate) return rate;
        report_.refuse(node, fmt::format("the run has a tick rate of {}, but the level has {}; record it again, or set "
                                         "the level's 'physics.tick_rate' to {}",
                                         rate, level_.settings.physics.tickRate, rate));
    }

    Start start(const YamlNode& node) const {
        KeyReader keys(report_, node, "'start'");
        const auto at =
            value<std::vector<double>>(looseField("at", FieldType::Numbers, {"x", "z"}), keys.require("at", "[x, z]"));
        const YamlNode* facing = keys.take("facing");
        const YamlNode* storey = keys.take("storey", kRunHeightVersion);
        const YamlNode* elevation = keys.take("elevation", kRunHeightVersion);
        keys.warnOfTheRest();
        const auto number = [&](std::string_view key, const YamlNode* written) {
            return written == nullptr ? 0 : value<double>(*findField(fieldsOf(level_.player), key), *written);
        };
        return {{at[0], at[1]},
                number("facing", facing),
                static_cast<int>(number("storey", storey)),
                number("elevation", elevation)};
    }

    Aim aim(std::string_view key, const YamlNode& node) const {
        const auto angles = value<std::vector<double>>(looseField(key, FieldType::Numbers, {"heading", "pitch"}), node);
        if (std::abs(angles[1]) > 90) {
            report_.refuse(*node.resolved().items[1],
                           fmt::format("the pitch must be from -90 to 90; '{}' is [heading, pitch]", key));
        }
        return {angles[0], angles[1]};
    }

    Button button(const YamlNode& node) const {
        const auto named = choice<Button>("hold", node);
        if ((named == Button::Jump || named == Button::Use) && report_.version < kRunHeightVersion) {
            report_.refuse(node, fmt::format("'{2}' needs version {0} of the format; start the run with '{1}: {0}'",
                                             kRunHeightVersion, kRunVersionKey, choiceName(named)));
        }
        return named;
    }

    Buttons held(const YamlNode& node) const {
        if (node.isMap()) report_.refuse(node, "'hold' must be a list of buttons, as in [forward, fire]");
        Buttons buttons;
        if (node.isScalar()) buttons.add(button(node));
        for (const YamlNode* item : node.items) buttons.add(button(*item));
        return buttons;
    }

    std::string weapon(const YamlNode& node) const {
        auto name = value<std::string>(looseField("weapon", FieldType::Text).naming(Refers::Weapon), node);
        const std::vector<std::string> carried = obtainableWeapons(level_);
        if (std::ranges::count(carried, name) > 0) return name;
        report_.refuse(node, fmt::format("the player carries {}, not {}; add it to the level's 'player.weapons'",
                                         fmt::join(carried, ", "), cited(name)));
    }

    RunStep step(const YamlNode& item) const {
        KeyReader keys(report_, item, "the step");
        RunStep step;
        const Field ticks = looseField("ticks", FieldType::Integer).range(1, kMaxStepTicks);
        if (const YamlNode* node = keys.take("ticks"))
            step.ticks = static_cast<std::int64_t>(value<double>(ticks, *node));
        if (const YamlNode* node = keys.take("hold")) step.input.held = held(node->resolved());
        if (const YamlNode* node = keys.take("aim")) step.input.aim = aim("aim", *node);
        if (const YamlNode* node = keys.take("shot")) step.input.shot = aim("shot", *node);
        if (const YamlNode* node = keys.take("camera")) step.input.camera = choice<Rig>("camera", *node);
        if (const YamlNode* node = keys.take("weapon")) step.input.weapon = weapon(*node);
        keys.warnOfTheRest();
        return step;
    }

    Report& report_;
    const Level& level_;
    Vocabulary vocabulary_;
    ValueReader values_;
};

std::string spellPair(double first, double second) {
    return fmt::format("[{}, {}]", numberText(first), numberText(second));
}

std::string spellStart(const Start& start) {
    std::string yaml = "{at: " + spellPair(start.at.x, start.at.z);
    if (start.storey != 0) yaml += fmt::format(", storey: {}", start.storey);
    if (start.elevation != 0) yaml += ", elevation: " + numberText(start.elevation);
    return yaml + ", facing: " + numberText(start.facing) + '}';
}

int versionOfRun(const Run& run) {
    const bool startsHigh = run.start && (run.start->storey != 0 || run.start->elevation != 0);
    const auto isNewer = [](const RunStep& step) {
        return step.input.held.has(Button::Jump) || step.input.held.has(Button::Use);
    };
    return startsHigh || run.endsAt || std::ranges::any_of(run.steps, isNewer) ? kRunHeightVersion : 1;
}

std::string spellStep(const RunStep& step) {
    const Input& input = step.input;
    std::string yaml = fmt::format("{{ticks: {}", step.ticks);
    if (input.aim) yaml += ", aim: " + spellPair(input.aim->heading, input.aim->pitch);
    if (input.shot) yaml += ", shot: " + spellPair(input.shot->heading, input.shot->pitch);
    if (input.camera) yaml.append(", camera: ").append(choiceName(*input.camera));
    if (input.weapon) yaml += ", weapon: " + spellText(*input.weapon);
    std::vector<std::string_view> held;
    for (std::size_t index = 0; index < choicesOf(Button{}).size(); ++index) {
        if (const auto button = static_cast<Button>(index); input.held.has(button)) held.push_back(choiceName(button));
    }
    if (!held.empty()) yaml += fmt::format(", hold: [{}]", fmt::join(held, ", "));
    return yaml + '}';
}

}  // namespace

Result<Run> readRunYaml(std::string_view bytes, const Level& level, Warnings& warnings) {
    try {
        const YamlDocument document(bytes);
        Report report(document.text());
        Run run = RunReader(report, level).read(document.root());
        for (Diagnostic& warning : report.warnings()) warnings.push_back(std::move(warning));
        return run;
    } catch (const Refusal& refusal) {
        return failure(refusal.cause);
    }
}

std::string writeRunYaml(const Run& run) {
    std::string yaml = fmt::format("{}: {}\n", kRunVersionKey, versionOfRun(run));
    if (run.tickRate) yaml += fmt::format("tick_rate: {}\n", *run.tickRate);
    if (run.start) yaml += "start: " + spellStart(*run.start) + '\n';
    if (const std::optional<Vec3>& at = run.endsAt)
        yaml += fmt::format("ends_at: [{}, {}, {}]\n", numberText(at->x), numberText(at->y), numberText(at->z));
    yaml += run.steps.empty() ? "steps: []\n" : "steps:\n";
    for (const RunStep& step : run.steps) yaml += "  - " + spellStep(step) + '\n';
    return yaml;
}

}  // namespace mazewright

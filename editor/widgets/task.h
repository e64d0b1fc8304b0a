#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

class QString;
class QWidget;

namespace mazewright {

/// Runs `work` on another thread and waits. When that takes long, a dialog shows progress and offers Cancel.
/// False if it was cancelled: the work may then still be running, so it must own all that it uses.
bool waitFor(QWidget* parent, const QString& label, std::function<void(std::stop_token)> work);

/// The same for work with a result.
template <class Work, class Outcome = std::invoke_result_t<Work, std::stop_token>>
std::optional<Outcome> runTask(QWidget* parent, const QString& label, Work work) {
    const auto outcome = std::make_shared<std::optional<Outcome>>();
    const auto keep = [outcome, work = std::move(work)](const std::stop_token& stop) { outcome->emplace(work(stop)); };
    return waitFor(parent, label, keep) ? std::move(*outcome) : std::nullopt;
}

}  // namespace mazewright

#include "core/exchange/import/tiled/tiled_node.h"

#include <cmath>

#include "core/exchange/messages.h"

namespace mazewright::tiled {

const Node* Node::child(QStringView childTag) const {
    const auto found = std::ranges::find_if(children, [&](const Node& node) { return node.tag == childTag; });
    return found == children.end() ? nullptr : &*found;
}

double Node::number(const QString& name, double otherwise) const {
    constexpr double kLargest = 0xffffffff;  // A global tile id.
    if (!attributes.contains(name)) return otherwise;
    bool isNumber = false;
    const double value = attributes[name].toDouble(&isNumber);
    if (isNumber && std::abs(value) <= kLargest) return value;
    throw Refusal(Files::tr("`%1` of this %2 must be a number of at most 32 bits, not `%3`")
                      .arg(name, tag, attributes[name].left(40)),
                  line);
}

int Node::wholeNumber(const QString& name, int otherwise) const {
    constexpr double kLargest = 1e9;
    const double value = number(name, otherwise);
    if (value == std::floor(value) && std::abs(value) <= kLargest) return static_cast<int>(value);
    throw Refusal(Files::tr("`%1` of this %2 must be a whole number within the limit of 1,000,000,000, not `%3`")
                      .arg(name, tag, attributes[name].left(40)),
                  line);
}

void ElementBudget::spend(std::size_t depth, int line) {
    constexpr std::size_t kMaxDepth = 32;
    constexpr std::size_t kMaxElements = 300'000;
    if (depth >= kMaxDepth) {
        throw Refusal(Files::tr("the nesting is too deep; the limit is %1 levels").arg(kMaxDepth), line);
    }
    if (++elements_ > kMaxElements) {
        throw Refusal(Files::tr("the map has too many objects, layers and chunks; the limit is 300,000 elements, "
                                "of which 100,000 may become entities"),
                      line);
    }
}

}  // namespace mazewright::tiled

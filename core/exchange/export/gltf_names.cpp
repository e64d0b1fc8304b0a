#include "core/exchange/export/gltf_names.h"

#include <unordered_map>
#include <unordered_set>

#include <QRegularExpression>

namespace mazewright {

std::string portableName(const std::string& name) {
    // What three.js and Godot do not allow in the name of a node.
    static const QRegularExpression reserved(R"([\s\x00-\x1f.:/\\\[\]@"%$])",
                                             QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression hint(
        R"([-_](noimp|(conv)?col(only)?|occ(only)?|rigid|vehicle|wheel|navmesh|alpha|vcol)[\d_]*$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString plain = QString::fromStdString(name).replace(reserved, "_");
    return (plain.contains(hint) ? plain + "_node" : plain).toStdString();
}

std::vector<std::string> distinctNames(const std::vector<std::string>& wanted) {
    std::vector<std::string> names;
    std::vector<std::size_t> displaced;
    std::unordered_set<std::string> taken;
    for (const std::string& name : wanted) {
        names.push_back(portableName(name));
        if (names.back() != name || !taken.insert(name).second) displaced.push_back(names.size() - 1);
    }
    std::unordered_map<std::string, int> lastNumbers;  // Or many of one name would each count from the start.
    for (const std::size_t index : displaced) {
        const std::string stem = names[index];
        int& number = lastNumbers.try_emplace(stem, 1).first->second;
        while (!taken.insert(names[index]).second) names[index] = stem + '_' + std::to_string(++number);
    }
    return names;
}

}  // namespace mazewright

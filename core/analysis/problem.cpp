#include "core/analysis/problem.h"

namespace mazewright {

std::string withNames(std::string text, const Problem& problem) {
    for (const Mention& mention : problem.mentions) {
        const std::string quoted = "'" + mention.id + "'";
        for (const std::string& phrase : {std::string(mention.noun) + ' ' + quoted, quoted}) {
            if (const std::size_t place = text.find(phrase); place != std::string::npos)
                text.replace(place, phrase.size(), mention.name);
        }
    }
    return text;
}

}  // namespace mazewright

#include "core/exchange/import/conventions.h"

#include <QRegularExpression>

namespace mazewright {

QString plainNameOf(const QString& symbol) {
    static const QRegularExpression type(R"(\A\w+(\.|::|_)(?=[A-Za-z])|\x{fe0f})");
    return symbol.toLower().remove(type);
}

Convention conventionOf(const QString& symbol) {
    static const QHash<QString, Convention> conventions = [] {
        QHash<QString, Convention> all;
        const auto add = [&](Convention convention, const QString& names) {
            for (const QString& name : names.split(' ')) all[name] = convention;
        };
        add(Convention::Wall, "# % █ ▓ ■ ⬛ 🧱 ＃ wall block blocked solid obstacle");
        add(Convention::OftenWall, "1 x w * @ & | + = ▒ -1 true");
        add(Convention::OftenFloor, "0 o _ - ░ □ false");
        add(Convention::Floor, "space empty . · ⬜ floor path free open passage none null");
        return all;
    }();
    const QString name = plainNameOf(symbol);
    // A cell may be drawn several characters wide.
    const bool isRepeated = name.size() > 1 && !name[0].isDigit() && name.count(name[0]) == name.size();
    return conventions.value(isRepeated ? name.left(1) : name);
}

}  // namespace mazewright

#include "core/exchange/import/text/strokes.h"

#include <array>
#include <string_view>

namespace mazewright {
namespace {

constexpr std::u16string_view kUpward =
    u"│┃┆┇┊┋└┕┖┗┘┙┚┛├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┴┵┶┷┸┹┺┻┼┽"
    u"┾┿╀╁╂╃╄╅╆╇╈╉╊╋╎╏║╘╙╚╛╜╝╞╟╠╡╢╣╧╨╩╪╫╬╯╰╵╹╽"
    u"╿";
constexpr std::u16string_view kDownward =
    u"│┃┆┇┊┋┌┍┎┏┐┑┒┓├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┼┽"
    u"┾┿╀╁╂╃╄╅╆╇╈╉╊╋╎╏║╒╓╔╕╖╗╞╟╠╡╢╣╤╥╦╪╫╬╭╮╷╻╽"
    u"╿";
constexpr std::u16string_view kLeftward =
    u"─━┄┅┈┉┐┑┒┓┘┙┚┛┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽"
    u"┾┿╀╁╂╃╄╅╆╇╈╉╊╋╌╍═╕╖╗╛╜╝╡╢╣╤╥╦╧╨╩╪╫╬╮╯╴╸╼"
    u"╾";
constexpr std::u16string_view kRightward =
    u"─━┄┅┈┉┌┍┎┏└┕┖┗├┝┞┟┠┡┢┣┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽"
    u"┾┿╀╁╂╃╄╅╆╇╈╉╊╋╌╍═╒╓╔╘╙╚╞╟╠╤╥╦╧╨╩╪╫╬╭╰╶╺╼"
    u"╾";

constexpr char16_t kFirstBoxDrawing = u'─';

constexpr auto kBoxStrokes = [] {
    std::array<Strokes, 128> all{};
    for (const std::size_t code : kUpward) all[code - kFirstBoxDrawing].up = true;
    for (const std::size_t code : kDownward) all[code - kFirstBoxDrawing].down = true;
    for (const std::size_t code : kLeftward) all[code - kFirstBoxDrawing].left = true;
    for (const std::size_t code : kRightward) all[code - kFirstBoxDrawing].right = true;
    return all;
}();

}  // namespace

Strokes strokesOf(QChar character) {
    if (isBoxDrawing(character)) return kBoxStrokes[std::size_t{character.unicode()} - kFirstBoxDrawing];
    switch (character.unicode()) {
        case u'+': return {true, true, true, true};
        case u'|':
        case u'¦': return {.up = true, .down = true};
        case u'-':
        case u'=':
        case u'−': return {.left = true, .right = true};
        default: return {};
    }
}

}  // namespace mazewright

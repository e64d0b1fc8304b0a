#pragma once

namespace mazewright {

enum class Theme { Dark, Light };

/// Gives the whole application its look.
void applyTheme(Theme theme);
/// The one that the designer chose last.
Theme savedTheme();
void saveTheme(Theme theme);

}  // namespace mazewright

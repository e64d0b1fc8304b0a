#pragma once

namespace mazewright::bench {

/// Frames of a large maze in the views that hide least, against a plain one.
void frameFigures();

}  // namespace mazewright::bench

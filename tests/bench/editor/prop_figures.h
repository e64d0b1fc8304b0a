#pragma once

namespace mazewright::bench {

/// A played frame with and without 1,000 props of 500 triangles, of which about 50 are in view.
void propFigures();

}  // namespace mazewright::bench

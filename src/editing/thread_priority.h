#pragma once

namespace cursus {

/// Lets the window's thread go first whenever it competes with this one for a core.
void yieldToWindow();

/// The same for each thread of the global pool and the job pool, which must be idle. The threads
/// are then kept, with the fonts that they have loaded.
void makePoolsYield();

} // namespace cursus

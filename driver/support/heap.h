// The process's own heap.
#pragma once

namespace kiln {

// Asks the kernel for huge pages: faults take a tenth of a small link's time without them.
void use_huge_pages();

}  // namespace kiln

// What a module with shared memory does not state where other modules do.
#pragma once

#include <cstdint>

namespace llvm::object {
class WasmObjectFile;
}

namespace kiln {

// Where the start function copies a passive segment to. 0 for thread-local data, whose place
// differs from thread to thread.
uint32_t passive_segment_address(const llvm::object::WasmObjectFile& file, uint32_t index);

struct MemoryLimits {
  uint64_t initial_pages = 0;
  uint64_t maximum_pages = 0;
};

class WasmModule;

// Zero if the module defines its own memory.
MemoryLimits imported_memory(const WasmModule& wasm);

}  // namespace kiln

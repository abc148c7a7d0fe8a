// Reads and rewrites a module section by section.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "llvm/Object/Wasm.h"

namespace kiln {

// The result points into `bytes`.
std::unique_ptr<llvm::object::WasmObjectFile> parse_module(std::string_view bytes);

// By function index, which counts the imports first.
std::vector<uint32_t> function_types(const llvm::object::WasmObjectFile& file);

struct Section {
  uint8_t id;
  // Without any, the section is left out.
  std::optional<std::string> contents;
};

// Copies a valid module, letting `edit` change each section on the way.
std::string edit_sections(std::string_view bytes, llvm::function_ref<void(Section&)> edit);

std::string encode_number(uint64_t number);
// After its length, as the format writes names and sections.
std::string encode_sized(std::string_view bytes);
// These two remove from `bytes` what they read.
uint64_t take_number(std::string_view& bytes);
std::string_view take_sized(std::string_view& bytes);

// What to add to the end of a module.
std::string custom_section(std::string_view name, std::string_view contents);
std::optional<std::string_view> find_custom_section(const llvm::object::WasmObjectFile& file,
                                                    std::string_view name);
// Without those whose names start with `prefix`.
std::string without_custom_sections(std::string_view bytes, std::string_view prefix);

// Where the contents of the code section start, from which DWARF counts its addresses.
uint32_t code_start(const llvm::object::WasmObjectFile& file);

}  // namespace kiln

#include "report/link_map.h"

#include <algorithm>

#include "link/lld.h"
#include "llvm/ADT/StringExtras.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

// A chunk's line reads "ADDRESS OFFSET SIZE OBJECT:(NAME)", where a function's address is "-".
void read_line(llvm::StringRef line, LinkMap& map) {
  const auto take_column = [&] {
    llvm::StringRef column;
    std::tie(column, line) = llvm::getToken(line);
    return column;
  };
  Chunk chunk;
  const bool is_data = llvm::to_integer(take_column(), chunk.address, 16);
  llvm::to_integer(take_column(), chunk.offset, 16);
  llvm::to_integer(take_column(), chunk.size, 16);
  auto [object, name] = line.ltrim().rsplit(":(");
  if (!name.consume_back(")")) return;
  chunk.object = object;
  chunk.name = name;
  (is_data ? map.data : map.functions).push_back(std::move(chunk));
}

}  // namespace

LinkMap map_link(Strings command, const Path& folder) {
  const Path module = folder / "module.wasm";
  const Path map_file = folder / "map.txt";
  const Path lto_folder = folder / "lto";
  std::filesystem::create_directories(lto_folder);
  append(command, {"-o", module, "--Map=" + map_file.string(), "--no-demangle", "--strip-all",
                   "--lto-obj-path=" + (lto_folder / "object").string()});
  TaskResult result = run_lld(command);
  // LLD refuses that last flag where it links no bitcode, which only it can tell.
  if (result.failed()) {
    command.pop_back();
    result = run_lld(command);
  }
  require_no_crash(result, "linking for --size-report", command);
  if (result.failed()) fail({"--size-report could not repeat the link", {result.errors}});

  LinkMap map{.module = read_file(module)};
  const std::string text = read_file(map_file);
  for (const llvm::StringRef line : llvm::split(text, '\n')) read_line(line, map);
  for (const Path& object : std::filesystem::directory_iterator(lto_folder)) {
    map.lto_objects.push_back(object);
  }
  std::ranges::sort(map.lto_objects);
  return map;
}

}  // namespace kiln

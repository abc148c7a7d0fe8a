#include "glue/records.h"

#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

namespace kiln {
namespace {

constexpr llvm::StringRef kMarker = "\377kiln\376";

// Bitcode packs its strings, so it has to be parsed.
std::vector<InlineRecord> find_records_in_bitcode(llvm::StringRef bytes) {
  llvm::LLVMContext context;
  const auto module = llvm::expectedToOptional(llvm::getLazyBitcodeModule({bytes, ""}, context));
  // The link names a damaged object.
  if (!module) return {};
  std::vector<InlineRecord> records;
  for (const llvm::GlobalVariable& variable : (*module)->globals()) {
    if (!variable.hasInitializer()) continue;
    if (const auto* array = llvm::dyn_cast<llvm::ConstantDataArray>(variable.getInitializer())) {
      llvm::append_range(records, find_records(array->getRawDataValues()));
    }
  }
  return records;
}

}  // namespace

std::vector<InlineRecord> find_records(std::string_view bytes) {
  const llvm::StringRef all = bytes;
  std::vector<InlineRecord> records;
  for (size_t at = all.find(kMarker); at != llvm::StringRef::npos; at = all.find(kMarker, at + 1)) {
    const llvm::StringRef record = all.substr(at).split('\0').first;
    const auto [kind, text] = record.drop_front(kMarker.size()).split('\n');
    records.push_back({kind.str(), text.str(), at, record.size()});
  }
  return records;
}

std::vector<InlineRecord> find_records_in_object(std::string_view bytes) {
  // Either kind of object has its symbols' names as plain text, and most have none of these.
  const llvm::StringRef object = bytes;
  if (!object.contains("__em_js_") && !object.contains("__host_em_asm_")) return {};
  return llvm::identify_magic(object) == llvm::file_magic::bitcode ? find_records_in_bitcode(object)
                                                                   : find_records(object);
}

}  // namespace kiln

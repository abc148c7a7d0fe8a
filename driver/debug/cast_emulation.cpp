#include "debug/cast_emulation.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/LEB128.h"

namespace kiln {
namespace {

using llvm::wasm::ValType;
using llvm::wasm::WasmSignature;

enum class Op : uint8_t {
  Block = 0x02,
  If = 0x04,
  End = 0x0b,
  BrTable = 0x0e,
  Return = 0x0f,
  Call = kCall,
  CallIndirect = kCallIndirect,
  Drop = 0x1a,
  LocalGet = 0x20,
  LocalSet = 0x21,
  I32Const = 0x41,
  I64Const = 0x42,
  F64Const = 0x44,
  I32Eq = 0x46,
  I32Ne = 0x47,
  I32Sub = 0x6b,
  I32And = 0x71,
  I32WrapI64 = 0xa7,
  I64ExtendI32 = 0xad,
  I32FromF32Bits = 0xbc,
  I64FromF64Bits = 0xbd,
  F32FromBits = 0xbe,
  F64FromBits = 0xbf,
};

constexpr char kI32 = llvm::wasm::WASM_TYPE_I32;
constexpr char kI64 = llvm::wasm::WASM_TYPE_I64;
constexpr uint32_t kNoResult = llvm::wasm::WASM_TYPE_NORESULT;
// V8 refuses a little more.
constexpr size_t kLongestBranchTable = 65'000;
// In the order of the letters in js-glue/host/pointer-casts.js.
constexpr ValType kNumberTypes[] = {ValType::I32, ValType::I64, ValType::F32, ValType::F64};

// Writes a function's body.
class Code {
 public:
  explicit Code(uint32_t i32_locals = 0)
      : bytes_(encode_number(1) + encode_number(i32_locals) + kI32) {}

  template <typename... Numbers>
  Code& operator()(Op op, Numbers... operands) {
    bytes_ += static_cast<char>(op);
    ((bytes_ += encode_number(operands)), ...);
    return *this;
  }

  Code& constant(uint32_t value) {
    uint8_t bytes[5];
    (*this)(Op::I32Const)
        .bytes_.append(bytes, bytes + llvm::encodeSLEB128(static_cast<int32_t>(value), bytes));
    return *this;
  }

  Code& constant(double value) {
    const auto bytes = std::bit_cast<std::array<char, sizeof value>>(value);
    (*this)(Op::F64Const).bytes_.append(bytes.begin(), bytes.end());
    return *this;
  }

  // Leaves the block that has the index on the stack, counted from the innermost.
  Code& branch(llvm::ArrayRef<uint32_t> depths, uint32_t otherwise) {
    (*this)(Op::BrTable, depths.size());
    for (const uint32_t depth : depths) bytes_ += encode_number(depth);
    bytes_ += encode_number(otherwise);
    return *this;
  }

  // A value of any type travels as its bits in an i64.
  Code& to_bits(ValType type) {
    if (type == ValType::F32) (*this)(Op::I32FromF32Bits);
    if (type == ValType::F64) (*this)(Op::I64FromF64Bits);
    return type == ValType::I32 || type == ValType::F32 ? (*this)(Op::I64ExtendI32) : *this;
  }

  Code& from_bits(ValType type) {
    if (type == ValType::I32 || type == ValType::F32) (*this)(Op::I32WrapI64);
    if (type == ValType::F32) (*this)(Op::F32FromBits);
    return type == ValType::F64 ? (*this)(Op::F64FromBits) : *this;
  }

  std::string finish() { return (*this)(Op::End).bytes_; }

 private:
  std::string bytes_;
};

bool has_only_numbers(const WasmSignature& signature) {
  return signature.Returns.size() <= 1 &&
         llvm::all_of(llvm::concat<const ValType>(signature.Returns, signature.Params),
                      [](ValType type) { return llvm::is_contained(kNumberTypes, type); });
}

std::string encode_types(llvm::ArrayRef<ValType> types) {
  std::string bytes;
  for (const ValType type : types) bytes += static_cast<char>(type);
  return bytes;
}

// For the glue: a digit in base 6 for the result and then each parameter, as far as a double is
// exact.
std::optional<double> signature_number(const WasmSignature& signature) {
  constexpr size_t kMostParameters = 19;
  if (signature.Params.size() > kMostParameters) return std::nullopt;
  uint64_t number = signature.Returns.empty() ? 1 : 0;
  for (const ValType type : llvm::concat<const ValType>(signature.Returns, signature.Params)) {
    number = (number * 6) + 2 + (std::ranges::find(kNumberTypes, type) - kNumberTypes);
  }
  return number;
}

// A kind is the position of a type among those of the table's functions.
class Emulation {
 public:
  explicit Emulation(Patcher& patcher) : patcher_(patcher), types_(patcher.file().types()) {
    read_table();
    find_kind_ = add_kind_finder();
    call_as_kind_ = add_converting_call();
  }

  std::optional<uint32_t> dispatcher(uint32_t type) {
    if (!has_only_numbers(types_[type])) return std::nullopt;
    const auto [entry, is_new] = dispatchers_.try_emplace(type);
    if (is_new) entry->second = add_dispatcher(type);
    return entry->second;
  }

 private:
  // Also that of a null pointer, and of one that JavaScript has added.
  [[nodiscard]] uint32_t unknown_kind() const { return kind_types_.size(); }
  [[nodiscard]] uint32_t kind_of(uint32_t type) const {
    return std::ranges::find(kind_types_, type) - kind_types_.begin();
  }

  void read_table() {
    const std::vector<uint32_t> types = function_types(patcher_.file());
    // LLD writes one segment at most.
    for (const llvm::wasm::WasmElemSegment& segment : patcher_.file().elements().take_front()) {
      table_base_ = segment.Offset.Inst.Value.Int32;
      for (const uint32_t function : segment.Functions) table_types_.push_back(types[function]);
    }
    llvm::copy_if(table_types_, std::back_inserter(kind_types_),
                  [&](uint32_t type) { return has_only_numbers(types_[type]); });
    std::ranges::sort(kind_types_);
    kind_types_.erase(llvm::unique(kind_types_), kind_types_.end());
    for (const uint32_t type : kind_types_) {
      most_parameters_ = std::max(most_parameters_, types_[type].Params.size());
    }
  }

  // (pointer) -> kind
  uint32_t add_kind_finder() {
    Code code;
    for (uint32_t kind = 0; kind <= unknown_kind(); ++kind) code(Op::Block, kNoResult);
    for (size_t first = 0; first < table_types_.size(); first += kLongestBranchTable) {
      std::vector<uint32_t> depths;
      for (const uint32_t type :
           llvm::ArrayRef(table_types_).drop_front(first).take_front(kLongestBranchTable)) {
        depths.push_back(kind_of(type) + 1);
      }
      code(Op::Block, kNoResult)(Op::LocalGet, 0)
          .constant(static_cast<uint32_t>(table_base_ + first));
      code(Op::I32Sub).branch(depths, 0)(Op::End);
    }
    code.constant(unknown_kind())(Op::Return);
    for (uint32_t kind = 0; kind <= unknown_kind(); ++kind)
      code(Op::End).constant(kind)(Op::Return);
    return patcher_.add_function("__kiln_find_kind", {&kI32, 1}, {&kI32, 1}, code.finish());
  }

  // (pointer, kind, bits of each argument...) -> bits of the result
  uint32_t add_converting_call() {
    Code code;
    for (uint32_t kind = 0; kind <= unknown_kind(); ++kind) code(Op::Block, kNoResult);
    code(Op::LocalGet, 1).branch(llvm::to_vector(llvm::seq(unknown_kind())), unknown_kind());
    for (const uint32_t type : kind_types_) {
      const WasmSignature& signature = types_[type];
      code(Op::End);
      for (const auto& [index, parameter] : llvm::enumerate(signature.Params)) {
        code(Op::LocalGet, 2 + index).from_bits(parameter);
      }
      code(Op::LocalGet, 0)(Op::CallIndirect, type, 0);
      (signature.Returns.empty() ? code(Op::I64Const, 0)
                                 : code.to_bits(signature.Returns[0]))(Op::Return);
    }
    code(Op::End)(Op::I64Const, 0);
    return patcher_.add_function("__kiln_call_as_kind",
                                 std::string(2, kI32) + std::string(most_parameters_, kI64),
                                 {&kI64, 1}, code.finish());
  }

  // (arguments..., pointer) -> result, just as call_indirect.
  uint32_t add_dispatcher(uint32_t type) {
    const WasmSignature& signature = types_[type];
    const size_t pointer = signature.Params.size();
    const size_t kind = pointer + 1;
    Code code(1);
    code(Op::LocalGet, pointer)(Op::Call, find_kind_)(Op::LocalSet, kind);

    code(Op::LocalGet, kind).constant(kind_of(type))(Op::I32Ne);
    code(Op::LocalGet, kind).constant(unknown_kind())(Op::I32Ne)(Op::I32And)(Op::If, kNoResult);
    code(Op::LocalGet, pointer)(Op::LocalGet, kind);
    for (size_t index = 0; index < most_parameters_; ++index) {
      index < pointer ? code(Op::LocalGet, index).to_bits(signature.Params[index])
                      : code(Op::I64Const, 0);
    }
    code(Op::Call, call_as_kind_);
    (signature.Returns.empty() ? code(Op::Drop)
                               : code.from_bits(signature.Returns[0]))(Op::Return)(Op::End);

    const std::optional<uint32_t> cast = patcher_.exported_function("__kiln_debug_cast_added");
    const std::optional<double> number = signature_number(signature);
    if (cast && number) {
      code(Op::LocalGet, kind).constant(unknown_kind())(Op::I32Eq)(Op::If, kNoResult);
      code(Op::LocalGet, pointer)
          .constant (*number)(Op::Call, *cast)(Op::LocalSet, pointer)(Op::End);
    }
    for (size_t index = 0; index <= pointer; ++index) code(Op::LocalGet, index);
    code(Op::CallIndirect, type, 0);
    return patcher_.add_function("__kiln_dispatch_" + std::to_string(type),
                                 encode_types(signature.Params) + kI32,
                                 encode_types(signature.Returns), code.finish());
  }

  Patcher& patcher_;
  llvm::ArrayRef<WasmSignature> types_;
  uint32_t table_base_ = 0;
  std::vector<uint32_t> table_types_;
  std::vector<uint32_t> kind_types_;
  size_t most_parameters_ = 0;
  uint32_t find_kind_ = 0;
  uint32_t call_as_kind_ = 0;
  std::map<uint32_t, uint32_t> dispatchers_;
};

}  // namespace

void emulate_pointer_casts(Patcher& patcher) {
  Emulation emulation(patcher);
  patcher.replace_with_calls([&](uint32_t /*function*/, const Instruction& instruction) {
    if (!instruction.is_indirect_call()) return std::optional<uint32_t>();
    std::string_view operands = instruction.bytes.substr(1);
    const uint32_t type = take_number(operands);
    // Any other table holds references, not C's functions.
    return take_number(operands) == 0 ? emulation.dispatcher(type) : std::nullopt;
  });
}

}  // namespace kiln

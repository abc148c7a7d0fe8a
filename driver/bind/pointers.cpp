// The part of Crossings for pointers: to data, to functions, and to what is only declared.
#include "bind/crossings.h"
#include "bind/typescript.h"
#include "clang/AST/ASTContext.h"
#include "glue/quoting.h"
#include "llvm/ADT/StringExtras.h"

namespace kiln {

using clang::QualType;

Crossing Crossings::address(QualType type) const {
  return {.codec = format("__kiln::Address<{}>", spelled(type.getUnqualifiedType())),
          .converter = "bind.addressType",
          .typescript = "number",
          .test = "bind.isUnsigned(@)",
          .rank = kPointer,
          .wasm_type = 'p'};
}

Crossing Crossings::pointer(QualType type, Direction direction) {
  const QualType pointee = type->getPointeeType();
  const bool is_argument = direction == Direction::In;
  if (is_c_string(type)) {
    return or_null({.codec = "__kiln::CString",
                    .converter = "bind.cStringType",
                    .typescript = is_argument ? "string | number" : "string",
                    .test = "typeof @ == 'string'",
                    .lends = true,
                    .borrows = true});
  }
  if (is_class(pointee)) {
    Crossing crossing = or_null(
        object(pointee, format("__kiln::Pointed<{}, false>", spelled(pointee)), {"NULLABLE"}));
    crossing.wasm_type = 'p';
    return crossing;
  }
  if (pointee->isRecordType() && oracle_.complete(pointee) == nullptr &&
      !is_from_system(*pointee->getAsTagDecl())) {
    return opaque_handle(type, direction);
  }
  Crossing crossing = address(type);
  if (!is_argument) return crossing;
  if (pointee->isFunctionProtoType()) return function_pointer(type);

  // The caller knows the length and who keeps the pointer, and so may lend an array instead.
  const std::optional<int> code =
      element_code(pointee->isPointerType() ? context_.UnsignedIntTy : pointee);
  if (code || pointee->isVoidType()) {
    crossing.converter =
        format("bind.pointerType({}, {})", code.value_or(-1), !pointee.isConstQualified());
    crossing.typescript += " | " + (code ? typed_array_name(*code) : "ArrayBufferView");
    if (code && *code < 2) crossing.typescript += " | " + typed_array_name(1 - *code);
    crossing.test = format("(bind.isUnsigned(@) || bind.isViewOf(@, {}))", code.value_or(-1));
    crossing.lends = crossing.borrows = true;
  }
  return or_null(crossing);
}

Crossing Crossings::opaque_handle(QualType type, Direction direction) {
  const clang::TagDecl& declaration = *type->getPointeeType()->getAsTagDecl();
  const auto [entry, is_new] =
      indices_.emplace(declaration.getCanonicalDecl(), api_.handles.size());
  if (is_new) api_.handles.push_back(describe(declaration));
  Crossing crossing = address(type);
  crossing.converter = handle_name(entry->second);
  crossing.typescript = api_.handles[entry->second].identifier;
  if (direction == Direction::In) crossing.typescript += " | number";
  crossing.test = format("@ instanceof {}.Handle", crossing.converter);
  return or_null(crossing);
}

// What C passes to a callback arrives as it stands, so only such types can be converted.
Crossing Crossings::function_pointer(QualType type) {
  const auto& signature = *type->getPointeeType()->castAs<clang::FunctionProtoType>();
  Crossing plain = or_null(address(type));
  if (signature.isVariadic()) return plain;
  try {
    const QualType returned = signature.getReturnType();
    const Crossing result = is_c_string(returned)       ? address(returned)
                            : returned->isPointerType() ? stored(returned, Direction::In)
                                                        : of(returned, Direction::In);
    std::string letters(1, result.wasm_type);
    Strings converters{result.converter};
    Strings parameters;
    const llvm::ArrayRef<QualType> types = signature.param_types();
    for (size_t index = 0; index < types.size(); ++index) {
      Crossing parameter = of(types[index], Direction::Out);
      if (is_c_string(types[index])) {
        // Next to what may be its length, it need not end in a NUL.
        const auto is_count = [&](size_t at) {
          return at < types.size() && types[at]->isIntegerType() && !types[at]->isEnumeralType();
        };
        parameter = is_count(index + 1) ? address(types[index])
                                        : Crossing{.codec = "",
                                                   .converter = "bind.borrowedStringType",
                                                   .typescript = "string | null",
                                                   .wasm_type = 'p'};
      }
      letters += parameter.wasm_type;
      converters.push_back(parameter.converter);
      parameters.push_back(format("arg{}: {}", index, parameter.typescript));
    }
    if (letters.find('\0') != std::string::npos) return plain;

    const std::string function =
        format("({}) => {}", llvm::join(parameters, ", "), result.typescript);
    // The number keeps two parameters from sharing a converter, and with it their pointers.
    plain.converter = format("bind.functionPointerType({}, {}) /* {} */", string_literal(letters),
                             llvm::join(converters, ", "), api_.function_pointers++);
    plain.typescript = format("({0}) | KeptCallback<{0}> | {1}", function, plain.typescript);
    plain.test = format("(bind.isCallback(@) || {})", plain.test);
    plain.lends = plain.borrows = true;
  } catch (const Unbindable&) {
    // It stays a plain pointer.
    return plain;
  }
  return plain;
}

}  // namespace kiln

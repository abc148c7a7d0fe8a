#include "bind/crossings.h"

#include "bind/typescript.h"
#include "clang/AST/ASTContext.h"
#include "glue/quoting.h"
#include "llvm/ADT/StringExtras.h"

namespace kiln {
namespace {

using clang::QualType;

// Overloads are tried in this order, so that a whole number finds an integer parameter first.
enum Rank { kInt = 10, kNarrowInt, kUnsigned, kEnum, kDouble, kFloat, kPointer, kOptional };

Crossing or_null(Crossing crossing) {
  crossing.typescript += " | null";
  crossing.test = format("(@ === null || {})", crossing.test);
  return crossing;
}

std::string size_argument(std::optional<uint64_t> size) {
  return size ? format(", {}", *size) : "";
}

Crossing list(const std::string& container, const Crossing& inner, std::optional<uint64_t> size,
              Direction direction) {
  return {.codec = format("__kiln::List<{}, {}>", container, inner.codec),
          .converter = format("bind.listType({}{})", inner.converter, size_argument(size)),
          .typescript = format("{}<{}>", direction == Direction::In ? "ReadonlyArray" : "Array",
                               inner.typescript),
          .test = format("bind.isArrayOf(@, (@) => {})", inner.test),
          .rank = inner.rank,
          .lends = true,
          .borrows = inner.borrows};
}

}  // namespace

void Crossings::refuse(QualType type, const std::string& why) const {
  throw Unbindable(
      format("has the type {}, {}", type.getAsString(context_.getPrintingPolicy()), why));
}

Crossing Crossings::of(QualType type, Direction direction) {
  if (type->isVoidType())
    return {.codec = "__kiln::Void",
            .converter = "bind.voidType",
            .typescript = "void",
            .wasm_type = 'v'};
  if (type->isPointerType()) return pointer(type.getUnqualifiedType(), direction);
  const QualType referent = type.getNonReferenceType();
  const bool is_lvalue = type->isLValueReferenceType();
  if (is_class(referent) &&
      (is_lvalue || (type->isReferenceType() && direction == Direction::In))) {
    Crossing crossing =
        is_lvalue ? object(referent, format("__kiln::Referenced<{}>", spelled(referent)), {})
                  : object(referent, format("__kiln::Copied<{0}, {0}&&>", spelled(referent)), {});
    crossing.wasm_type = 'p';
    return crossing;
  }
  if (is_lvalue && direction == Direction::In && !referent.isConstQualified()) {
    refuse(type, "through which a change would not reach JavaScript");
  }
  if (referent->isArrayType() && direction == Direction::In) refuse(type, "which is not supported");
  if (const auto* vector = as_standard(type, "vector");
      vector && direction == Direction::Out && !type.isConstQualified()) {
    // Only from a temporary can the elements be moved.
    const QualType item = first_argument(*vector);
    if (as_standard(item, "unique_ptr"))
      return list(spelled(type), value(item, direction), {}, direction);
  }
  // The value is copied unless it is a temporary.
  if ((is_lvalue || (direction == Direction::In && is_class(referent))) && !is_copyable(referent)) {
    refuse(type, "which cannot be copied");
  }
  Crossing crossing = value(referent.getUnqualifiedType(), direction);
  if (type->isReferenceType()) crossing.wasm_type = 0;
  return crossing;
}

Crossing Crossings::stored(QualType type, Direction direction) {
  const bool is_typed = type->isPointerType() && type->getPointeeType()->isRecordType();
  if (type->isPointerType() && !is_typed && !is_c_string(type)) return address(type);
  if (type->isReferenceType()) refuse(type, "a reference");
  return element(type, direction);
}

Crossing Crossings::element(QualType type, Direction direction) {
  if (!is_copyable(type)) refuse(type, "which cannot be copied");
  Crossing crossing = value(type.getUnqualifiedType(), direction);
  if (as_standard(type, "span") != nullptr && crossing.codec.starts_with("__kiln::List<")) {
    refuse(type, "whose elements would have no owner there");
  }
  return crossing;
}

Crossing Crossings::value(QualType type, Direction direction) {
  if (type->isPointerType()) return pointer(type, direction);
  if (type->isEnumeralType()) return enumeration(type);
  if (type->isBuiltinType() && type->isArithmeticType()) return number(type);
  if (const clang::ConstantArrayType* array = context_.getAsConstantArrayType(type)) {
    const QualType item = array->getElementType().getUnqualifiedType();
    if (item->isArrayType()) refuse(type, "an array of arrays");
    Crossing crossing = sequence(type, item, array->getZExtSize(), direction);
    crossing.is_c_array = true;
    return crossing;
  }
  if (as_standard(type) != nullptr) return standard(type, direction);
  if (is_class(type)) {
    return object(type, format("__kiln::Copied<{}>", spelled(type)), {"CONST", "OWNED", "COPY"});
  }
  const clang::CXXRecordDecl* declaration = oracle_.complete(type);
  if (declaration == nullptr || !is_plain(*declaration)) refuse(type, "which is not supported");
  if (declaration->isUnion()) refuse(type, "a union, whose member in use cannot be known");
  return record(type, direction);
}

std::optional<int> Crossings::element_code(QualType type) const {
  const uint64_t bytes = type->isBuiltinType() && type->isArithmeticType() && !type->isBooleanType()
                             ? context_.getTypeSize(type) / 8
                             : 0;
  if (bytes == 0 || bytes > 8 || (type->isFloatingType() && bytes < 4)) return {};
  return type->isFloatingType()
             ? 7 + bytes / 4
             : 2 * llvm::Log2_64(bytes) + (type->isUnsignedIntegerType() ? 1 : 0);
}

Crossing Crossings::number(QualType type) const {
  if (type->isBooleanType()) {
    return {.codec = "__kiln::Boolean",
            .converter = "bind.booleanType",
            .typescript = "boolean",
            .test = "typeof @ == 'boolean'",
            .wasm_type = 'i'};
  }
  const uint64_t bits = context_.getTypeSize(type);
  if (type->isFloatingType()) {
    const char wasm_type = bits == 32 ? 'f' : bits == 64 ? 'd' : 0;
    return {.codec = format("__kiln::Real<{}>", spelled(type)),
            .converter = "bind.realType",
            .typescript = "number",
            .test = "typeof @ == 'number'",
            .rank = bits == 64 ? kDouble : kFloat,
            .wasm_type = wasm_type};
  }
  if (bits > 64) refuse(type, "which is not supported");
  const std::string codec = format("__kiln::Integer<{}>", spelled(type));
  const bool is_unsigned = type->isUnsignedIntegerType();
  if (bits == 64) {
    return {.codec = codec,
            .converter = is_unsigned ? "bind.bigUnsignedType" : "bind.bigIntegerType",
            .typescript = "bigint",
            .test = is_unsigned ? "typeof @ == 'bigint' && @ >= 0"
                                : "typeof @ == 'bigint' && @ < 2n ** 63n",
            .rank = is_unsigned ? kUnsigned : kInt,
            .wasm_type = 'j'};
  }
  if (bits == 32 && is_unsigned) {
    return {.codec = codec,
            .converter = "bind.unsignedType",
            .typescript = "number",
            .test = "bind.isUnsigned(@)",
            .rank = kUnsigned,
            .wasm_type = 'i'};
  }
  return {.codec = codec,
          .converter = "bind.integerType",
          .typescript = "number",
          .test = "bind.isInteger(@)",
          .rank = bits == 32 ? kInt : kNarrowInt,
          .wasm_type = 'i'};
}

Crossing Crossings::enumeration(QualType type) {
  const clang::EnumDecl& declaration = *type->castAsEnumDecl();
  const QualType underlying = declaration.getIntegerType();
  if (underlying.isNull()) refuse(type, "which is only declared");
  Crossing crossing = number(underlying->isBooleanType() ? context_.IntTy : underlying);
  const bool is_big = crossing.wasm_type == 'j';
  crossing.codec = format("__kiln::Cast<{}, {}>", spelled(type), is_big ? "int64_t" : "int32_t");
  crossing.typescript = enum_identifier(declaration);
  if (!is_big) crossing.test = "(bind.isInteger(@) || bind.isUnsigned(@))";
  crossing.rank = kEnum;
  return crossing;
}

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

Crossing Crossings::standard(QualType type, Direction direction) {
  const clang::ClassTemplateSpecializationDecl& specialization = *as_standard(type);
  const llvm::StringRef name = specialization.getName();
  const QualType first = first_argument(specialization);
  if (first.isNull()) refuse(type, "which is not supported");
  const auto extent = [&]() -> std::optional<uint64_t> {
    const llvm::APSInt size = specialization.getTemplateArgs()[1].getAsIntegral();
    return size.isAllOnes() ? std::nullopt : std::optional(size.getZExtValue());
  };

  if (name == "basic_string" || name == "basic_string_view") {
    const uint64_t width = context_.getTypeSize(first) / 8;
    const bool takes_bytes = width == 1 && direction == Direction::In;
    return {.codec = format("__kiln::Text<{}>", spelled(type)),
            .converter = width == 1 ? "bind.stringType" : format("bind.wideStringType({})", width),
            .typescript = takes_bytes ? "string | Uint8Array" : "string",
            .test = "typeof @ == 'string'",
            .lends = true,
            .borrows = name == "basic_string_view"};
  }
  if (name == "vector") return sequence(type, first, {}, direction);
  if (name == "array") return sequence(type, first, extent(), direction);
  if (name == "span") return span(type, first, extent(), direction);
  if (name == "optional") {
    Crossing inner = element(first, direction);
    return {.codec = format("__kiln::Maybe<{}, {}>", spelled(type), inner.codec),
            .converter = format("bind.optionalType({})", inner.converter),
            .typescript = inner.typescript + " | undefined",
            .test = format("(@ == null || {})", inner.test),
            .rank = kOptional,
            .lends = true,
            .borrows = inner.borrows,
            .is_optional = true};
  }
  if (name == "shared_ptr" ||
      (name == "unique_ptr" &&
       llvm::StringRef(spelled(specialization.getTemplateArgs()[1].getAsType()))
           .contains("std::default_delete<"))) {
    if (!is_class(first)) refuse(type, "which does not point at a class");
    return smart_pointer(first, name == "shared_ptr", direction);
  }
  if (name == "function" && direction == Direction::In && first->isFunctionProtoType()) {
    return callback(type, *first->castAs<clang::FunctionProtoType>());
  }
  refuse(type, "which is not supported");
}

Crossing Crossings::sequence(QualType type, QualType item, std::optional<uint64_t> size,
                             Direction direction) {
  // A C array travels as a std::array.
  const std::string container = type->isArrayType()
                                    ? format("std::array<{}, {}>", spelled(item), size.value_or(0))
                                    : spelled(type);
  if (const std::optional<int> code = element_code(item)) {
    const std::string array = typed_array_name(*code);
    return {
        .codec = format("__kiln::Numbers<{}>", container),
        .converter = format("bind.numbersType({}, false{})", *code, size_argument(size)),
        .typescript =
            direction == Direction::In ? format("ArrayLike<{}>", number(item).typescript) : array,
        .test =
            format("(@ instanceof {} || bind.isArrayOf(@, (@) => {}))", array, number(item).test),
        .rank = number(item).rank,
        .lends = true};
  }
  return list(container, stored(item, direction), size, direction);
}

Crossing Crossings::span(QualType type, QualType item, std::optional<uint64_t> size,
                         Direction direction) {
  const bool is_written = !item.isConstQualified() && direction == Direction::In;
  const QualType bare = item->isStdByteType() ? context_.UnsignedCharTy : item.getUnqualifiedType();
  Crossing crossing = sequence(type, bare, size, direction);
  crossing.borrows = true;
  if (const std::optional<int> code = element_code(bare)) {
    if (!is_written) return crossing;
    crossing.converter = format("bind.numbersType({}, true{})", *code, size_argument(size));
    crossing.typescript = format("{} | {}[]", typed_array_name(*code), number(bare).typescript);
    return crossing;
  }
  if (is_written) refuse(type, "through which a change would not reach JavaScript");
  if (direction == Direction::In) {
    if (bare->isBooleanType()) refuse(type, "which is not supported");
    // The span points into a vector that lasts for the call.
    crossing.codec =
        format("__kiln::List<std::vector<{}>, {}>", spelled(bare), stored(bare, direction).codec);
  }
  return crossing;
}

Crossing Crossings::smart_pointer(QualType pointee, bool is_shared, Direction direction) {
  if (!is_shared) {
    Crossing crossing = or_null(object(pointee, format("__kiln::Unique<{}>", spelled(pointee)),
                                       {"NULLABLE", "OWNED", "TRANSFERRED"}));
    crossing.lends = true;
    return crossing;
  }
  Crossing crossing =
      or_null(object(pointee, format("__kiln::Copied<std::shared_ptr<{}>>", spelled(pointee)), {}));
  const SharedPointer shared{add_class(*oracle_.complete(pointee)), pointee.isConstQualified()};
  std::vector<SharedPointer>& known = api_.shared_pointers;
  const size_t index = llvm::find(known, shared) - known.begin();
  if (index == known.size()) known.push_back(shared);
  crossing.converter =
      format("bind.smartPointerType({}, bind.CONST | bind.OWNED)", shared_pointer_name(index));
  crossing.lends = direction == Direction::In;
  return crossing;
}

Crossing Crossings::callback(QualType type, const clang::FunctionProtoType& signature) {
  const Crossing result = of(signature.getReturnType(), Direction::In);
  if (result.borrows || (signature.getReturnType()->isReferenceType() && result.wasm_type == 0)) {
    refuse(type, "whose result would point at nothing once the callback has returned");
  }
  Strings codecs{result.codec};
  Strings converters{result.converter};
  Strings parameters;
  for (const QualType parameter : signature.param_types()) {
    if (parameter->isLValueReferenceType() && !is_class(parameter.getNonReferenceType())) {
      // Refuses one that the callback is meant to change.
      of(parameter, Direction::In);
    }
    const Crossing crossing = of(parameter, Direction::Out);
    codecs.push_back(crossing.codec);
    converters.push_back(crossing.converter);
    parameters.push_back(format("arg{}: {}", parameters.size(), crossing.typescript));
  }
  return or_null(
      {.codec = format("__kiln::Callback<{}, {}>", spelled(type), llvm::join(codecs, ", ")),
       .converter = format("bind.callbackType({})", llvm::join(converters, ", ")),
       .typescript = format("(({}) => {})", llvm::join(parameters, ", "), result.typescript),
       .test = "typeof @ == 'function'",
       .lends = true});
}

Crossing Crossings::record(QualType type, Direction direction) {
  const size_t index = add_record(*oracle_.complete(type));
  const Record& record = api_.records[index];
  Crossing crossing{.codec = record_name(index),
                    .converter = record_name(index),
                    .typescript = record.identifier,
                    .test = "bind.isObject(@)",
                    .lends = true};
  if (direction == Direction::In && record.has_input_type) crossing.typescript += "Input";
  for (const Field& field : record.fields) {
    crossing.borrows = crossing.borrows || field.in.borrows;
    if (field.has_default || field.in.is_optional) continue;
    crossing.test += format(" && {} in @", string_literal(field.name));
    // Of two structs that a value suits, the one with more fields is meant.
    --crossing.rank;
  }
  return crossing;
}

Crossing Crossings::object(QualType type, const std::string& codec, Strings uses) {
  const size_t index = add_class(*oracle_.complete(type));
  const bool takes_ownership = llvm::is_contained(uses, "OWNED");
  if (takes_ownership && !api_.classes[index].is_destructible)
    refuse(type, "which cannot be destroyed");
  if (type.isConstQualified()) uses.emplace_back("CONST");
  std::string flags = "0";
  for (const std::string& use : uses) flags += " | bind." + use;
  // A derived class comes after its bases, and is tried before them.
  return {codec, format("bind.objectType({}, {})", class_name(index), flags),
          api_.classes[index].identifier, format("bind.isInstance(@, {})", class_name(index)),
          -static_cast<int>(index)};
}

}  // namespace kiln

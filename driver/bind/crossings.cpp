#include "bind/crossings.h"

#include "clang/AST/ASTContext.h"
#include "glue/quoting.h"

namespace kiln {

using clang::QualType;

Crossing or_null(Crossing crossing) {
  crossing.typescript += " | null";
  crossing.test = format("(@ === null || {})", crossing.test);
  return crossing;
}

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

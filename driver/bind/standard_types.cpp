// The part of Crossings for the standard library's strings, containers, smart pointers and
// functions.
#include "bind/crossings.h"
#include "bind/typescript.h"
#include "clang/AST/ASTContext.h"
#include "llvm/ADT/StringExtras.h"

namespace kiln {
namespace {

using clang::QualType;

std::string size_argument(std::optional<uint64_t> size) {
  return size ? format(", {}", *size) : "";
}

}  // namespace

Crossing Crossings::list(const std::string& container, const Crossing& inner,
                         std::optional<uint64_t> size, Direction direction) {
  return {.codec = format("__kiln::List<{}, {}>", container, inner.codec),
          .converter = format("bind.listType({}{})", inner.converter, size_argument(size)),
          .typescript = format("{}<{}>", direction == Direction::In ? "ReadonlyArray" : "Array",
                               inner.typescript),
          .test = format("bind.isArrayOf(@, (@) => {})", inner.test),
          .rank = inner.rank,
          .lends = true,
          .borrows = inner.borrows};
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

}  // namespace kiln

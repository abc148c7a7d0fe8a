// Decides how each C++ type crosses to JavaScript, and collects the types that this brings along.
#pragma once

#include <functional>
#include <map>

#include "bind/declarations.h"

namespace kiln {

// From JavaScript to C++, or back.
enum class Direction { In, Out };

// Overloads are tried in this order, so that a whole number finds an integer parameter first.
enum Rank { kInt = 10, kNarrowInt, kUnsigned, kEnum, kDouble, kFloat, kPointer, kOptional };

// The same, but it also takes or gives null.
Crossing or_null(Crossing crossing);

// What only Clang's semantic analysis or the link can tell.
struct Oracle {
  // Instantiates templates and declares implicit members. Null for a type that is only declared.
  std::function<const clang::CXXRecordDecl*(clang::QualType)> complete;
  // Whether a function or variable is there to be linked.
  std::function<bool(const clang::Decl&)> is_defined;
  // The same for the std::type_info of a class.
  std::function<bool(const clang::CXXRecordDecl&)> has_type_info;
};

// Each method throws Unbindable for a type that cannot cross without a guess.
class Crossings {
 public:
  Crossings(const clang::ASTContext& context, const Oracle& oracle, Api& api)
      : context_(context), oracle_(oracle), api_(api) {}

  // For a parameter or a result.
  Crossing of(clang::QualType type, Direction direction);
  // For what is stored: a pointer is only ever a number there, as nothing lent could stay in it.
  Crossing stored(clang::QualType type, Direction direction);
  // Adds a struct, class or enum to the API, even if no function uses it.
  void add(const clang::TagDecl& declaration);

  [[nodiscard]] bool is_class(clang::QualType type) const;
  // In the order of Api::classes.
  [[nodiscard]] const std::vector<const clang::CXXRecordDecl*>& classes() const { return classes_; }
  std::string enum_identifier(const clang::EnumDecl& declaration);

 private:
  Crossing value(clang::QualType type, Direction direction);
  [[nodiscard]] Crossing number(clang::QualType type) const;
  Crossing enumeration(clang::QualType type);
  Crossing pointer(clang::QualType type, Direction direction);
  [[nodiscard]] Crossing address(clang::QualType type) const;
  Crossing opaque_handle(clang::QualType type, Direction direction);
  Crossing function_pointer(clang::QualType type);
  Crossing standard(clang::QualType type, Direction direction);
  Crossing sequence(clang::QualType type, clang::QualType element, std::optional<uint64_t> size,
                    Direction direction);
  static Crossing list(const std::string& container, const Crossing& inner,
                       std::optional<uint64_t> size, Direction direction);
  Crossing span(clang::QualType type, clang::QualType element, std::optional<uint64_t> size,
                Direction direction);
  Crossing element(clang::QualType type, Direction direction);
  Crossing smart_pointer(clang::QualType pointee, bool is_shared, Direction direction);
  Crossing callback(clang::QualType type, const clang::FunctionProtoType& signature);
  Crossing record(clang::QualType type, Direction direction);
  Crossing object(clang::QualType type, const std::string& codec, Strings uses);

  [[nodiscard]] bool is_copyable(clang::QualType type,
                                 std::set<const clang::Decl*> enclosing = {}) const;
  [[nodiscard]] std::optional<int> element_code(clang::QualType type) const;
  [[nodiscard]] std::string spelled(clang::QualType type) const { return spell(type, context_); }
  [[noreturn]] void refuse(clang::QualType type, const std::string& why) const;
  NamedType describe(const clang::TagDecl& declaration);
  size_t add_class(const clang::CXXRecordDecl& declaration);
  size_t add_record(const clang::CXXRecordDecl& declaration);

  const clang::ASTContext& context_;
  const Oracle& oracle_;
  Api& api_;
  // The index of each type in its list in the API.
  std::map<const clang::Decl*, size_t> indices_;
  std::vector<const clang::CXXRecordDecl*> classes_;
  std::vector<const clang::Decl*> records_;
  std::set<std::string> identifiers_;
};

}  // namespace kiln

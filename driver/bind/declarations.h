// What the reading of a header asks of any one of Clang's declarations.
#pragma once

#include <set>
#include <string>

#include "bind/api.h"
#include "clang/AST/DeclCXX.h"

namespace kiln {

// Why a declaration cannot be bound.
struct Unbindable : std::exception {
  explicit Unbindable(std::string reason) : reason(std::move(reason)) {}
  std::string reason;
};

// An unnamed struct or enum goes by its typedef.
Place place_of(const clang::NamedDecl& declaration);

// The comment before a declaration, beside it or, as in zlib.h, right after it.
std::string comment_of(const clang::Decl& declaration);

// As generated code can write it; throws Unbindable for a type that it cannot name.
std::string spell(clang::QualType type, const clang::ASTContext& context);

// Whether a struct is data alone, and so crosses as a plain object.
bool is_plain(const clang::CXXRecordDecl& record);

// Whether it comes from the C or C++ library.
bool is_from_system(const clang::Decl& declaration);

}  // namespace kiln

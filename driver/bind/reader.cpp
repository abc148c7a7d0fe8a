#include "bind/reader.h"

#include <charconv>

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "glue/quoting.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

namespace kiln {
namespace {

using clang::QualType;
using llvm::dyn_cast;

// What the runtime reads from the module; `then` would make it pass for a promise.
constexpr std::string_view kModuleNames =
    "arguments calledRun getPreloadedPackage instantiateWasm keepCallback locateFile "
    "monitorRunDependencies noExitRuntime noInitialRun onAbort onExit onMainReturned onOutput "
    "onRuntimeInitialized postRun preInit preRun setStatus stderr stdin stdout then thisProgram "
    "wasmBinary";
// What JavaScript itself needs of a class or a handle.
constexpr std::string_view kMemberNames =
    "constructor prototype __proto__ deleteLater isAliasOf isDeleted";

std::string real_literal(llvm::APFloat value) {
  bool loses_precision = false;
  value.convert(llvm::APFloat::IEEEdouble(), llvm::APFloat::rmNearestTiesToEven, &loses_precision);
  if (value.isNaN()) return "NaN";
  if (value.isInfinity()) return value.isNegative() ? "-Infinity" : "Infinity";
  char text[32];
  return {text, std::to_chars(std::begin(text), std::end(text), value.convertToDouble()).ptr};
}

// The value of a constant number or string, in JavaScript.
std::optional<Constant> evaluate(const clang::VarDecl& variable) {
  const QualType type = variable.getType();
  const clang::Expr* initializer = variable.getInit();
  if (initializer == nullptr || !type.isConstQualified() || initializer->isValueDependent())
    return {};
  const clang::APValue* value = variable.evaluateValue();
  if (value != nullptr && value->isInt()) {
    const llvm::APSInt& number = value->getInt();
    if (type->isBooleanType()) return Constant{.value = number.isZero() ? "false" : "true"};
    return Constant{.value = llvm::toString(number, 10) + (number.getBitWidth() > 32 ? "n" : "")};
  }
  if (value != nullptr && value->isFloat()) {
    return Constant{.value = real_literal(value->getFloat()), .typescript = "number"};
  }
  const auto* text = dyn_cast<clang::StringLiteral>(initializer->IgnoreParenImpCasts());
  if (text == nullptr || text->getCharByteWidth() != 1) return {};
  const auto* bytes = text->getBytes().bytes_begin();
  if (!llvm::isLegalUTF8String(&bytes, text->getBytes().bytes_end())) return {};
  return Constant{.value = string_literal(text->getBytes()), .typescript = "string"};
}

// Whether JavaScript would pick these by the same arguments.
bool look_alike(const Function& left, const Function& right) {
  return left.is_const == right.is_const && left.required == right.required &&
         std::ranges::equal(left.parameters, right.parameters, [](const auto& a, const auto& b) {
           return a.crossing.test == b.crossing.test;
         });
}

int total_rank(const Function& function) {
  int total = 0;
  for (const Parameter& parameter : function.parameters) total += parameter.crossing.rank;
  return total;
}

class Reader {
 public:
  Reader(const clang::ASTContext& context, const Oracle& oracle)
      : context_(context), oracle_(oracle), crossings_(context, oracle, api_) {}

  Api read(const std::vector<const clang::Decl*>& declarations) {
    for (const clang::Decl* declaration : declarations) read_one(*declaration, {});
    // A class's members may bring further classes along.
    for (size_t index = 0; index < crossings_.classes().size(); ++index) {
      const clang::CXXRecordDecl& record = *crossings_.classes()[index];
      for (const clang::Decl* member : record.decls()) {
        if (member->getAccess() == clang::AS_public) read_one(*member, index);
      }
    }
    return std::move(api_);
  }

 private:
  using Self = std::optional<size_t>;

  void read_one(const clang::Decl& declaration, Self self) {
    const auto* named = dyn_cast<clang::NamedDecl>(&declaration);
    if (named == nullptr || declaration.isInvalidDecl()) return;
    try {
      if (const auto* function = dyn_cast<clang::FunctionDecl>(named)) {
        read_function(*function, self);
      } else if (const auto* variable = dyn_cast<clang::VarDecl>(named)) {
        read_variable(*variable, self);
      } else if (const auto* field = dyn_cast<clang::FieldDecl>(named); field && self) {
        read_field(*field, *self);
      } else if (const auto* tag = dyn_cast<clang::TagDecl>(named)) {
        read_type(*tag);
      } else if (llvm::isa<clang::FunctionTemplateDecl, clang::ClassTemplateDecl>(named)) {
        if (!named->isImplicit() && is_first_sight(*named)) throw Unbindable("it is a template");
      } else if (self && llvm::isa<clang::UsingDecl>(named)) {
        throw Unbindable("it is a using-declaration");
      }
    } catch (const Unbindable& problem) {
      skip(place_of(*named), problem.reason);
    }
  }

  bool is_first_sight(const clang::Decl& declaration) {
    return seen_.insert(declaration.getCanonicalDecl()).second;
  }

  void skip(const Place& place, const std::string& reason) {
    api_.skipped.push_back({llvm::join(place, "::"), reason});
  }

  static Place checked_place(const clang::NamedDecl& declaration) {
    Place place = place_of(declaration);
    if (is_listed(kModuleNames, place.front()) || is_listed(kMemberNames, place.back())) {
      throw Unbindable("the runtime needs that name");
    }
    return place;
  }

  void require_definition(const clang::Decl& declaration) const {
    if (!oracle_.is_defined(declaration)) throw Unbindable("no input defines it");
  }

  // `subject` reads like "its result".
  template <typename Find>
  static Crossing crossing_for(const std::string& subject, Find find) {
    try {
      return find();
    } catch (const Unbindable& problem) {
      throw Unbindable(subject + " " + problem.reason);
    }
  }

  void read_type(const clang::TagDecl& tag) {
    if (!tag.isThisDeclarationADefinition() || tag.isDependentType()) return;
    if (tag.hasNameForLinkage()) {
      checked_place(tag);
      crossings_.add(tag);
    }
    if (const auto* record = dyn_cast<clang::CXXRecordDecl>(&tag); record && is_plain(*record)) {
      for (const clang::Decl* member : record->decls()) {
        if (llvm::isa<clang::TagDecl>(member) && member->getAccess() == clang::AS_public) {
          read_one(*member, {});
        }
      }
    }
    const auto* enumeration = dyn_cast<clang::EnumDecl>(&tag);
    if (enumeration == nullptr || enumeration->isScoped()) return;
    const bool is_big = context_.getTypeSize(enumeration->getIntegerType()) == 64;
    for (const clang::EnumConstantDecl* enumerator : enumeration->enumerators()) {
      api_.constants.push_back(
          {.place = checked_place(*enumerator),
           .value = llvm::toString(enumerator->getInitVal(), 10) + (is_big ? "n" : ""),
           .comment = comment_of(*enumerator)});
    }
  }

  void read_parameters(const clang::FunctionDecl& declaration, Function& function) {
    // A later declaration may add default arguments.
    for (const clang::ParmVarDecl* parameter : declaration.getMostRecentDecl()->parameters()) {
      const size_t index = function.parameters.size();
      std::string name = declaration.getParamDecl(index)->getNameAsString();
      if (name.empty()) name = format("arg{}", index);
      const QualType type = parameter->getType();
      try {
        const Crossing crossing = crossing_for("its parameter " + name,
                                               [&] { return crossings_.of(type, Direction::In); });
        function.parameters.push_back({name, spell(type.getUnqualifiedType(), context_), crossing});
      } catch (const Unbindable& problem) {
        if (!parameter->hasDefaultArg()) throw;
        Place place = place_of(declaration);
        place.back() += format("'s parameters from {} on", name);
        return skip(place, problem.reason);
      }
      if (!parameter->hasDefaultArg()) function.required = index + 1;
    }
  }

  void read_function(const clang::FunctionDecl& declaration, Self self) {
    const auto* method = dyn_cast<clang::CXXMethodDecl>(&declaration);
    const auto* constructor = dyn_cast<clang::CXXConstructorDecl>(&declaration);
    const bool is_housekeeping =
        llvm::isa<clang::CXXDestructorDecl, clang::CXXDeductionGuideDecl>(declaration) ||
        declaration.getOverloadedOperator() == clang::OO_Equal ||
        (constructor != nullptr && constructor->isMoveConstructor());
    // The implicit copy constructor may not compile, as for a vector of unique_ptr.
    const bool is_implied =
        declaration.isImplicit() && (!constructor || declaration.getNumParams() > 0);
    if (is_housekeeping || is_implied || declaration.isDeleted() || declaration.isMain() ||
        (method != nullptr && !self) || declaration.isTemplated() ||
        declaration.isFunctionTemplateSpecialization() || !is_first_sight(declaration)) {
      return;
    }
    if (constructor != nullptr) return read_constructor(*constructor, self.value_or(0));
    if (!declaration.getDeclName().isIdentifier()) throw Unbindable("it is an operator");
    if (method == nullptr || !method->isVirtual()) require_definition(declaration);
    const Place place = checked_place(declaration);

    Function function = describe(declaration);
    function.target = "::" + llvm::join(place, "::");
    const QualType result = declaration.getReturnType();
    function.result =
        crossing_for("its result", [&] { return crossings_.of(result, Direction::Out); });
    if (crossings_.is_class(result))
      function.result_class = spell(result.getUnqualifiedType(), context_);
    if (method == nullptr || method->isStatic()) return add(api_.functions, place, function);

    if (method->isExplicitObjectMemberFunction() || method->getRefQualifier() == clang::RQ_RValue) {
      throw Unbindable("it takes its object in a way that is not supported");
    }
    function.target = place.back();
    function.self = self;
    function.is_const = method->isConst();
    add(api_.classes[self.value_or(0)].methods, {place.back()}, function);
  }

  Function describe(const clang::FunctionDecl& declaration) {
    if (declaration.isVariadic()) throw Unbindable("the types of its ... cannot be known");
    if (declaration.isConsteval() || declaration.hasAttr<clang::UnavailableAttr>()) {
      throw Unbindable("it cannot be called at run time");
    }
    Function function{.comment = declaration.isImplicit() ? "" : comment_of(declaration)};
    read_parameters(declaration, function);
    for (size_t count = function.required; count <= function.parameters.size(); ++count) {
      if (is_ambiguous(declaration, count)) function.required = count + 1;
    }
    if (function.required > function.parameters.size())
      throw Unbindable("a call of it is ambiguous in C++");
    return function;
  }

  void read_constructor(const clang::CXXConstructorDecl& declaration, size_t self) {
    const clang::CXXRecordDecl& record = *declaration.getParent();
    if (record.isAbstract() || (!api_.classes[self].is_destructible && declaration.isImplicit()))
      return;
    require_definition(declaration);
    Function function = describe(declaration);
    function.kind = Function::Kind::Construct;
    function.target = api_.classes[self].type;
    function.result = crossing_for(
        "it", [&] { return crossings_.of(context_.getCanonicalTagType(&record), Direction::Out); });
    add_overload(api_.classes[self].constructors, place_of(declaration), function);
  }

  void add(std::vector<Overloads>& list, const Place& place, const Function& function) {
    auto found = std::ranges::find(list, place, &Overloads::place);
    if (found == list.end()) found = list.insert(found, {place});
    Place full = function.self ? api_.classes[*function.self].place : Place{};
    append(full, place);
    add_overload(found->functions, full, function);
  }

  void add_overload(std::vector<Function>& functions, Place place, Function function) {
    const auto rival = llvm::find_if(
        functions, [&](const Function& other) { return look_alike(other, function); });
    if (rival == functions.end()) return functions.push_back(std::move(function));
    if (total_rank(function) < total_rank(*rival)) std::swap(function, *rival);
    Strings types;
    for (const Parameter& parameter : function.parameters) types.push_back(parameter.type);
    place.back() += "(" + llvm::join(types, ", ") + ")";
    skip(place, "JavaScript cannot tell it from another overload");
  }

  Variable describe_variable(const clang::ValueDecl& declaration, const std::string& target,
                             Self self) {
    const QualType type = declaration.getType().getNonReferenceType();
    const bool is_object = crossings_.is_class(type);
    Variable variable{.place = checked_place(declaration)};
    Function& getter = variable.getter;
    getter = {.kind = Function::Kind::Get,
              .target = target,
              .self = self,
              .is_const = true,
              .comment = comment_of(declaration)};
    getter.result = crossing_for("it", [&] {
      // An object is reached where it is, so that its members can be changed.
      return is_object ? crossings_.of(context_.getLValueReferenceType(type), Direction::Out)
                       : crossings_.stored(type, Direction::Out);
    });
    getter.is_member_object = is_object && self;
    if (is_object || context_.getBaseElementType(type).isConstQualified()) return variable;
    const Crossing value = crossings_.stored(type, Direction::In);
    if (value.borrows) return variable;
    variable.setter = {.kind = Function::Kind::Set,
                       .target = target,
                       .self = self,
                       .parameters = {{"value", "", value}},
                       .required = 1,
                       .result = crossings_.of(context_.VoidTy, Direction::Out)};
    return variable;
  }

  void read_field(const clang::FieldDecl& field, size_t self) {
    if (field.getName().empty()) return;
    Variable property = describe_variable(field, field.getNameAsString(), self);
    property.place = {field.getNameAsString()};
    api_.classes[self].properties.push_back(std::move(property));
  }

  void read_variable(const clang::VarDecl& variable, Self self) {
    if ((variable.isStaticDataMember() && !self) || variable.isTemplated() ||
        !variable.getDeclName().isIdentifier() || !is_first_sight(variable)) {
      return;
    }
    llvm::StringRef name = variable.getName();
    const bool is_macro = name.consume_front(kMacroPrefix);
    if (std::optional<Constant> constant = evaluate(variable)) {
      constant->place = is_macro ? Place{name.str()} : checked_place(variable);
      if (!is_macro) constant->comment = comment_of(variable);
      if (!is_listed(kModuleNames, constant->place.front())) api_.constants.push_back(*constant);
    } else if (!is_macro) {
      require_definition(variable);
      const std::string target = "::" + llvm::join(place_of(variable), "::");
      api_.variables.push_back(describe_variable(variable, target, {}));
    }
  }

  const clang::ASTContext& context_;
  const Oracle& oracle_;
  Api api_;
  Crossings crossings_;
  std::set<const clang::Decl*> seen_;
};

}  // namespace

Api read_api(const clang::ASTContext& context, const Oracle& oracle,
             const std::vector<const clang::Decl*>& declarations) {
  return Reader(context, oracle).read(declarations);
}

}  // namespace kiln

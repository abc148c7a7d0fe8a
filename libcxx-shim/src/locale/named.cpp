// Locales made from a name, or from the categories of two others.
#include <__utility/exception_guard.h>
#include <locale>
#include <stdexcept>

#include "contents.h"

_LIBCPP_BEGIN_NAMESPACE_STD
namespace {

locale::category category_of(const locale::id* key) {
#define OR_HAS_KEY(...) || key == &__VA_ARGS__::id
  if (false _LIBCPP_COLLATE_FACETS(OR_HAS_KEY)) return locale::collate;
  if (false _LIBCPP_CTYPE_FACETS(OR_HAS_KEY)) return locale::ctype;
  if (false _LIBCPP_MONEY_FACETS(OR_HAS_KEY)) return locale::monetary;
  if (false _LIBCPP_NUMPUNCT_FACETS(OR_HAS_KEY) _LIBCPP_NUMBER_FACETS(OR_HAS_KEY)) {
    return locale::numeric;
  }
  if (false _LIBCPP_TIME_FACETS(OR_HAS_KEY)) return locale::time;
  if (false _LIBCPP_MESSAGES_FACETS(OR_HAS_KEY)) return locale::messages;
  return locale::none;
}

const char* require_name(const char* name) {
  if (!name) __throw_runtime_error("locale constructed with null");
  return name;
}

// Every locale of the C library is the classic one with UTF-8, so only these facets can differ.
template <class... Facets>
locale::__imp* create_named(const string& name) {
  if (name == "C" || name == "POSIX") return locale::__imp::classic.acquire();
  locale::__imp* const contents = locale::__imp::create(name, sizeof...(Facets));
  auto undo = __make_exception_guard([&] { contents->release(); });
  (contents->add({&Facets::id, new Facets(name)}), ...);
  undo.__complete();
  return contents;
}

}  // namespace

locale::locale(const string& name)
    : __locale_(create_named<collate_byname<char>, collate_byname<wchar_t>, ctype_byname<wchar_t>,
                             codecvt_byname<wchar_t, char, mbstate_t>>(name)) {}

locale::locale(const char* name) : locale(string(require_name(name))) {}

locale::locale(const locale& base, const string& name, category taken)
    : locale(base, locale(name), taken) {}

locale::locale(const locale& base, const char* name, category taken)
    : locale(base, locale(name), taken) {}

locale::locale(const locale& base, const locale& donor, category taken) {
  const string_view base_name = base.__locale_->name();
  const string_view donor_name = donor.__locale_->name();
  const bool keeps_name = base_name == donor_name || (taken == none && donor_name != kUnnamed);
  const auto kept = base.__locale_->entries();
  const auto given = donor.__locale_->entries();
  __locale_ = __imp::create(keeps_name ? base_name : kUnnamed, kept.size() + given.size());
  for (const __imp::Entry& entry : kept) {
    if (!(category_of(entry.key) & taken)) __locale_->add(entry);
  }
  for (const __imp::Entry& entry : given) {
    if (category_of(entry.key) & taken) __locale_->add(entry);
  }
}

_LIBCPP_END_NAMESPACE_STD

// std::locale, less the constructors that take a name or a category.
#include <__utility/scope_guard.h>
#include <cstring>
#include <new>

#include "contents.h"

_LIBCPP_BEGIN_NAMESPACE_STD

constinit locale::__imp locale::__imp::classic("C");

locale::__imp* locale::__imp::create(string_view name, size_t capacity) {
  const size_t name_offset = sizeof(__imp) + capacity * sizeof(Entry);
  char* const block = static_cast<char*>(::operator new(name_offset + name.size() + 1));
  block[name_offset + name.copy(block + name_offset, name.size())] = 0;
  return ::new (block) __imp(block + name_offset);
}

void locale::__imp::release() noexcept {
  if (__libcpp_atomic_refcount_decrement(owners_)) return;
  for (const Entry& entry : entries()) entry.value->__release_shared();
  ::operator delete(this);
}

void locale::__imp::add(const Entry& entry) noexcept {
  if (find(entry.key)) return;
  entry.value->__add_shared();
  first_entry()[size_++] = entry;
}

const locale::facet* locale::__imp::find(const id* key) const noexcept {
  for (const Entry& entry : entries()) {
    if (entry.key == key) return entry.value;
  }
  return nullptr;
}

namespace {

// Each is laid out as a locale is. The classic contents start with an owner that never lets go,
// and the global locale counts as an owner only of other contents.
constinit locale::__imp* const classic_contents = &locale::__imp::classic;
constinit locale::__imp* global_contents = &locale::__imp::classic;
static_assert(sizeof(locale) == sizeof(void*));

}  // namespace

const locale& locale::classic() { return reinterpret_cast<const locale&>(classic_contents); }

locale locale::global(const locale& next) {
  const locale previous;
  if (global_contents != classic_contents) global_contents->release();
  global_contents = next.__locale_;
  if (global_contents != classic_contents) global_contents->acquire();
  if (strcmp(global_contents->name(), kUnnamed) != 0) setlocale(LC_ALL, global_contents->name());
  return previous;
}

locale::locale() noexcept : __locale_(global_contents->acquire()) {}
locale::locale(const locale& other) noexcept : __locale_(other.__locale_->acquire()) {}
locale::~locale() { __locale_->release(); }

// NOLINTNEXTLINE(bugprone-unhandled-self-assignment): acquiring comes first.
const locale& locale::operator=(const locale& other) noexcept {
  __imp* const previous = __locale_;
  __locale_ = other.__locale_->acquire();
  previous->release();
  return *this;
}

// A facet's key is the address of its id.
long locale::id::__get() { return reinterpret_cast<long>(this); }

void locale::__install_ctor(const locale& other, facet* installed, long key) {
  if (!installed) {
    __locale_ = other.__locale_->acquire();
    return;
  }
  // The facet is ours even if there is no memory for the locale.
  installed->__add_shared();
  const auto let_go = __make_scope_guard([&] { installed->__release_shared(); });
  const auto inherited = other.__locale_->entries();
  __locale_ = __imp::create(kUnnamed, inherited.size() + 1);
  __locale_->add({reinterpret_cast<const id*>(key), installed});
  for (const __imp::Entry& entry : inherited) __locale_->add(entry);
}

const locale::facet* locale::__installed(const id& key) const noexcept {
  return __locale_->find(&key);
}

string locale::name() const { return __locale_->name(); }

bool locale::operator==(const locale& other) const {
  const char* const own_name = __locale_->name();
  return __locale_ == other.__locale_ ||
         (strcmp(own_name, kUnnamed) != 0 && strcmp(own_name, other.__locale_->name()) == 0);
}

locale::facet::~facet() = default;
void locale::facet::__on_zero_shared() noexcept { delete this; }

_LIBCPP_END_NAMESPACE_STD

#include "options/reference.h"

#include "llvm/ADT/StringExtras.h"
#include "options/table.h"

namespace kiln {
namespace {

// autoconf's libtool looks for "elf" in the help.
constexpr const char* kUsage = R"(Usage: emcc [options] file...

Compiles C and C++ to WebAssembly, and links it with the JavaScript that loads it.
Kiln passes any other flag to Clang, and handles these itself:

  -o FILE                 FILE.html (a page, with its .js and .wasm), FILE.js (with its .wasm),
                          FILE.o, or a name without a suffix for a Node program; default a.out.js
  -c, -S, -E, -M          Stop at an object, assembly, preprocessed text or dependencies
  -O0 to -O3, -Os, -Oz    Optimise; from -O2 on and without -g, Binaryen runs too
  -g, -g0 to -g3          Keep DWARF (-g, -g3), function names (-g2) or readable glue (-g1)
  -fsanitize=undefined    Report undefined behaviour at run time
  -flto                   Optimise across objects and the system libraries
  -mno-simd128            Use no SIMD
  -L DIR, -l NAME, -Wl,X  Search a folder, link a library, pass X to the linker
  -r, -shared             Make one object, or a shared library that programs link statically
  -v, -###                Print the commands, and run them or not
  @FILE                   Read more arguments from FILE; EMCC_CFLAGS adds some too
  -sNAME[=VALUE]          Change a setting; -sNO_NAME turns one off, -sNAME=@FILE reads its value

)";

constexpr const char* kPageIntroduction = R"(# Settings and flags

<!-- Generated from the driver's table: build/lib/kiln/kiln settings-reference > docs/settings.md -->

A setting is written `-sNAME=VALUE` or `-s NAME=VALUE`. `-sNAME` means 1, `-sNO_NAME` means 0, and
`-sNAME=@file` reads the value from a file. A size takes `kb`, `mb` or `gb` in any case. A list is
`a,b`, `[a, b]` or one item per line, with or without quotes. The last value given wins. Link
settings are checked on a compile line and otherwise ignored there.

A flag's value follows a space or `=`. Flags that are not listed here are Clang's; `emcc --help`
sums up the common ones.
)";

std::string spelling(const Option& option) {
  if (!option.is_flag()) return format("-s{}", option.name);
  if (option.type == ValueType::OptionalText) return format("{}[=VALUE]", option.name);
  return format("{}{}", option.name, option.type == ValueType::Switch ? "" : " VALUE");
}

std::string in_code(const Strings& words) { return "`" + llvm::join(words, "`, `") + "`"; }

Strings all_names(const Option& option) {
  Strings names{std::string(option.name)};
  append(names, split_words(option.aliases));
  return names;
}

std::string description(const Option& option) {
  std::string text(option.help);
  if (option.support != Support::Built) return text;
  if (!option.choices.empty()) text += format(" Takes {}.", in_code(split_words(option.choices)));
  if (!option.choices_not_built.empty()) {
    text +=
        format(" Not supported yet at link: {}.", in_code(split_words(option.choices_not_built)));
  }
  return text;
}

std::string built_table(bool flags) {
  std::string text = "| Name | Default | Meaning |\n|---|---|---|\n";
  for (const Option& option : option_table()) {
    if (option.support != Support::Built || option.is_flag() != flags) continue;
    const std::string fallback = option.fallback.empty() ? "" : format("`{}`", option.fallback);
    text += format("| {} | {} | {} |\n", in_code(all_names(option)), fallback, description(option));
  }
  return text;
}

// Those with a reason get a line each; the rest share a paragraph.
std::string name_list(Support support) {
  std::string explained;
  Strings others;
  for (const Option& option : option_table()) {
    if (option.support != support) continue;
    if (option.help.empty()) {
      append(others, all_names(option));
    } else {
      explained += format("- {}: {}\n", in_code(all_names(option)), option.help);
    }
  }
  llvm::sort(others);
  return explained + (explained.empty() ? "" : "\n") + in_code(others) + "\n";
}

}  // namespace

std::string help_text() {
  std::string text = kUsage;
  for (const Option& option : option_table()) {
    if (option.support != Support::Built) continue;
    const std::string fallback = option.fallback.empty() ? "" : format(" [{}]", option.fallback);
    text += format("  {}{}\n      {}\n", spelling(option), fallback, description(option));
  }
  return text +
         "\ndocs/settings.md also lists what is accepted without effect, and what is refused.\n";
}

std::string reference_page() {
  return kPageIntroduction + ("\n## Settings\n\n" + built_table(false)) + "\n## Flags\n\n" +
         built_table(true) + "\n## Accepted without effect\n\n" + name_list(Support::NoEffect) +
         "\n## Obsolete\n\nThe link warns once about these; with `-sSTRICT` it refuses them.\n\n" +
         name_list(Support::Obsolete) +
         "\n## Not supported yet\n\nThese are refused by name, unless given their default.\n\n" +
         name_list(Support::NotBuilt);
}

}  // namespace kiln

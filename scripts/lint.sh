#!/usr/bin/env bash
# Runs the formatter's check, the linters and the type checker.
#   scripts/lint.sh [format|shell|javascript|tidy]...
set -euo pipefail
# shellcheck source=scripts/environment.sh
. "$(dirname "$0")/environment.sh"
cd "$KILN_CHECKOUT"

# Runs a command on our files that match the patterns before `--`.
on_files() {
  local patterns=()
  while [[ $1 != -- ]]; do patterns+=("$1") && shift; done
  git ls-files -z --cached --others --exclude-standard -- "${patterns[@]}" | xargs -0 -r "${@:2}"
}

tidy() {
  local run=(-P "$(nproc)" -I '{}' clang-tidy-22 --quiet '{}') root=build/lib/kiln
  on_files 'driver/*.cpp' -- "${run[@]}" -p build
  mkdir -p build/libraries
  $root/kiln compile-commands >build/libraries/compile_commands.json
  on_files 'libc/*.c' 'libcxx-shim/*.cpp' -- "${run[@]}" -p build/libraries
  local target=(--target=wasm32-unknown-emscripten "--sysroot=$root/cache/sysroot" -msimd128
    -fwasm-exceptions -isystem /usr/include/freetype2 -idirafter /usr/include)
  on_files 'tests/fuzz/*.c' -- "${run[@]}" -- -iquote libc/internal
  on_files 'tests/fuzz/*.cpp' -- "${run[@]}" -- -std=c++20 -Idriver -isystem "$(llvm-config-22 --includedir)"
  # The ImGui example needs headers that only its own build downloads.
  local elsewhere=(:^driver :^libc :^libcxx-shim :^tests/fuzz :^examples/imgui)
  on_files '*.c' "${elsewhere[@]}" -- "${run[@]}" -- "${target[@]}"
  on_files '*.cpp' "${elsewhere[@]}" -- "${run[@]}" -- "${target[@]}" -std=c++20
}

# clang-tidy needs the compile commands and the sysroot.
scripts/build.sh lint
(($#)) || set -- format shell javascript tidy
for check in "$@"; do
  echo "==> Checking: $check"
  case $check in
    format) on_files '*.c' '*.cpp' '*.h' -- clang-format-22 --dry-run --Werror ;;
    shell) on_files '*.sh' .ci/run -- shellcheck --external-sources ;;
    javascript)
      npx eslint .
      npx tsc
      ;;
    tidy) tidy ;;
    *)
      echo "unknown check '$check'" >&2
      exit 2
      ;;
  esac
done

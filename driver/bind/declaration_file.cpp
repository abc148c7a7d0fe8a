#include "bind/declaration_file.h"

#include <nlohmann/json.hpp>

#include "blocking/waits.h"
#include "glue/quoting.h"
#include "llvm/ADT/StringExtras.h"
#include "support/diagnostics.h"
#include "support/installation.h"
#include "support/node.h"
#include "support/process.h"
#include "threads/shared_memory.h"

namespace kiln {
namespace {

std::string member_name(const std::string& name) {
  return is_identifier(name) ? name : string_literal(name);
}

std::string export_members(const Program& program) {
  const auto type = [](char letter) {
    return letter == 'j' ? "bigint" : letter == 'v' ? "void" : "number";
  };
  std::string members;
  for (const auto& [entry, name] : program.exports) {
    if (entry->kind != WasmExport::Kind::Function) {
      members += format("  readonly {}: number;\n", member_name(name));
      continue;
    }
    Strings parameters;
    for (const char letter : llvm::StringRef(entry->signature).drop_front()) {
      parameters.push_back(format("arg{}: {}", parameters.size(), type(letter)));
    }
    const bool is_async = is_async_export(program.config, name.substr(1));
    members += format("  {}({}): {};\n", member_name(name), llvm::join(parameters, ", "),
                      format(is_async ? "Promise<{}>" : "{}", type(entry->signature[0])));
  }
  return members;
}

// The lines between the braces of an interface in js-glue/declarations.d.ts.
std::string interface_body(llvm::StringRef file, const std::string& name) {
  return file.split("interface " + name + " {\n").second.split("\n}").first.str() + "\n";
}

std::string method_members(const Program& program, llvm::StringRef file) {
  const std::string table = interface_body(file, "RuntimeMethods");
  std::string members;
  for (const std::string& name : program.methods) {
    const size_t before = members.size();
    for (const llvm::StringRef line : llvm::split(table, '\n')) {
      if (line.ltrim().take_until([](char c) { return c == '(' || c == ':'; }) == name)
        members += line.str() + "\n";
    }
    if (members.size() == before) members += format("  {}: any;\n", member_name(name));
  }
  return members;
}

// embind's bindings are made by static constructors, so only running those tells what they are.
TypeScript describe_embind(const Program& program) {
  const bool binds = llvm::any_of(program.wasm.imports(), [](const WasmImport& entry) {
    return entry.name.starts_with("__bind_") && !entry.name.ends_with("_type") &&
           entry.name != "__bind_call_back";
  });
  if (!binds) return {};
  const MemoryLimits memory = imported_memory(program.wasm);
  const ProgramResult result =
      run_program({node_program(), root_folder() / "js-glue/typescript/describe-embind.js",
                   std::to_string(memory.initial_pages), std::to_string(memory.maximum_pages)},
                  program.wasm.bytes());
  if (result.failed()) {
    fail({.message = "--emit-tsd could not run the program's static constructors",
          .notes = {llvm::StringRef(result.errors).trim().str(),
                    "they run without files, threads or JavaScript"}});
  }
  const nlohmann::json described = nlohmann::json::parse(result.output);
  return {described.at("types"), described.at("members")};
}

}  // namespace

Path declaration_file(const Config& config) {
  const std::string name = config.options.text("--emit-tsd");
  return name.empty() ? Path() : config.files.wasm.parent_path() / name;
}

void write_declaration_file(const Program& program, Outputs& outputs) {
  const Path destination = declaration_file(program.config);
  if (destination.empty()) return;
  const std::string file = read_file(root_folder() / "js-glue/typescript/declarations.d.ts");
  const TypeScript& header = program.javascript.bindings.typescript;
  const TypeScript embind = describe_embind(program);
  const std::string types = header.types + embind.types;
  const auto copy = [&](const std::string& name) {
    return format("export interface {} {{\n{}}\n\n", name, interface_body(file, name));
  };

  std::string text = "// Written by Kiln's --emit-tsd.\n\n";
  if (llvm::StringRef(types).contains("ClassHandle")) text += copy("ClassHandle");
  if (!types.empty()) text += types + "\n";
  text += format("export interface MainModule {{\n{}{}{}{}}\n", header.members, embind.members,
                 export_members(program), method_members(program, file));
  if (program.config.format != ScriptFormat::Classic) {
    text += "\n" + copy("ModuleOptions") +
            "export default function MainModuleFactory(options?: ModuleOptions): "
            "Promise<MainModule>;\n";
  }
  outputs.write(destination, text);
}

}  // namespace kiln

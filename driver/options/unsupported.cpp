#include "options/unsupported.h"

#include <fnmatch.h>

#include <set>

#include "llvm/ADT/StringExtras.h"
#include "options/values.h"

namespace kiln {
namespace {

struct Feature {
  std::string_view name;
  // Patterns, separated by spaces. A setting is spelt -sNAME, and a linker flag -Wl,FLAG.
  std::string_view arguments;
  std::string_view headers;
  std::string_view symbols;
  std::string_view alternative;
};

constexpr Feature kFeatures[] = {
    {.name = "dynamic linking",
     .arguments = "-sMAIN_MODULE -sSIDE_MODULE -sRELOCATABLE -sLINKABLE -sRUNTIME_LINKED_LIBS "
                  "-Wl,-shared -Wl,--shared -Wl,-pie -Wl,--pie -Wl,--experimental-pic",
     .symbols = "emscripten_dlopen* dladdr dlinfo dl_iterate_phdr",
     .alternative = "link everything into one module; plain -shared makes a library for that"},
    {.name = "memory64",
     .arguments = "-sMEMORY64 -m64 --target=wasm64* -Wl,-mwasm64",
     .alternative = "build for wasm32, which reaches 4GB with -sMAXIMUM_MEMORY=4GB"},
    {.name = "AddressSanitizer",
     .arguments = "-fsanitize=address -fsanitize=leak -lasan",
     .headers = "sanitizer/[al]san_interface.h",
     .symbols = "__asan_* __lsan_*",
     .alternative = "use -fsanitize=undefined and -sSAFE_HEAP"},
    {.name = "the WebIDL binder",
     .arguments = "*.idl webidl_binder",
     .symbols = "webidl_* emscripten_bind_*",
     .alternative = "bind the header itself with --bind-header, or use embind"},
    {.name = "GLFW",
     .arguments = "-sUSE_GLFW -lglfw -lglfw3 -lglfw.js --use-port=*glfw*",
     .headers = "GLFW/* GL/glfw.h",
     .symbols = "glfw[A-Z]* emscripten_glfw_*",
     .alternative = "use --use-port=sdl2, or emscripten/html5.h"},
    {.name = "OpenAL",
     .arguments = "-lopenal -lopenal.js -lOpenAL* -lal -lalut --use-port=openal*",
     .headers = "AL/* OpenAL/* al.h alc.h",
     .symbols = "alc[A-Z]* alut[A-Z]* alSource* alBuffer* alListener* alGen[BS]* alDelete[BS]* "
                "alGet[A-Z]* alIs[A-Z]* alDistanceModel alDoppler*",
     .alternative = "use --use-port=sdl2 or sdl2_mixer"},
    {.name = "WebGPU",
     .arguments = "-sUSE_WEBGPU -lwebgpu* -lhtml5_webgpu.js --use-port=*webgpu*",
     .headers = "webgpu/* webgpu.h emscripten/html5_webgpu.h",
     .symbols = "wgpu[A-Z]* emscripten_webgpu_*",
     .alternative = "use WebGL 2, with -sMAX_WEBGL_VERSION=2"},
    {.name = "networking with sockets",
     .arguments = "-sPROXY_POSIX_SOCKETS -sNODERAWSOCKETS -sSOCKET_WEBRTC -sUSE_SDL_NET "
                  "-lwebsocket.js -lsockfs.js -lsocket --use-port=sdl2_net",
     .headers = "emscripten/websocket.h emscripten/posix_socket.h",
     .symbols = "emscripten_websocket_* emscripten_set_socket_* socket socketpair bind listen "
                "accept accept4 connect shutdown send sendto sendmsg recv recvfrom recvmsg "
                "[gs]etsockopt getsockname getpeername getaddrinfo getnameinfo gethostbyname",
     .alternative = "open a WebSocket in JavaScript, with EM_JS or a --js-library"},
    {.name = "the fetch API",
     .arguments = "-sFETCH -sFETCH_STREAMING -lfetch -lfetch.js",
     .headers = "emscripten/fetch.h emscripten/wget.h",
     .symbols = "emscripten_fetch* emscripten_wget* emscripten_async_wget*",
     .alternative = "use --preload-file, or call JavaScript's fetch with EM_JS"},
};

bool matches(std::string_view patterns, const std::string& name) {
  return llvm::any_of(llvm::split(patterns, ' '), [&](llvm::StringRef pattern) {
    return fnmatch(pattern.str().c_str(), name.c_str(), 0) == 0;
  });
}

}  // namespace

std::optional<Diagnostic> explain_unsupported(Request kind, std::string_view name,
                                              const std::string& asker) {
  const std::string word(name);
  for (const Feature& feature : kFeatures) {
    const std::string_view patterns[] = {feature.arguments, feature.headers, feature.symbols};
    if (word.empty() || !matches(patterns[static_cast<size_t>(kind)], word)) continue;
    return Diagnostic{.message = format("{} is not supported yet", feature.name),
                      .notes = {format("{} asks for it", asker.empty() ? word : asker)},
                      .fix = std::string(feature.alternative)};
  }
  return {};
}

void refuse_unsupported(const Arguments& arguments) {
  Errors errors;
  std::set<std::string> reported;
  const auto check = [&](const std::string& argument, const std::string& origin = {}) {
    const std::optional<Diagnostic> error =
        explain_unsupported(Request::Argument, argument, origin);
    if (error && reported.insert(error->message).second) errors.add(*error);
  };
  const bool links = arguments.last_stage == Stage::Link;
  for (const auto& [option, value] : arguments.options.given()) {
    if (option->name == "--use-port") {
      for (const std::string& port : value.items) check("--use-port=" + port);
    } else if ((links || option->affects_compile) && value.items != default_value(*option)) {
      check(format("{}{}", option->is_flag() ? "" : "-s", option->name), value.origin);
    }
  }
  for (llvm::StringRef flag : arguments.clang_flags) {
    if (!flag.consume_front("-fsanitize=")) continue;
    for (const llvm::StringRef name : llvm::split(flag, ',')) check("-fsanitize=" + name.str());
  }
  for (const Input& input : arguments.inputs) {
    if (input.kind == Input::Kind::LinkerFlag && links && !input.value.starts_with("-l")) {
      check("-Wl," + input.value);
    } else if (input.kind == Input::Kind::Object && !input.value.ends_with(".o")) {
      check(input.value);
    }
  }
  errors.stop_if_any();
}

}  // namespace kiln

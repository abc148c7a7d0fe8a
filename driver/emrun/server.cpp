#include "emrun/server.h"

#include <httplib.h>

#include "emrun/pages.h"
#include "glue/quoting.h"
#include "llvm/Support/MemoryBuffer.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

constexpr const char* kLoopback = "127.0.0.1";
enum Status { kBadRequest = 400, kForbidden = 403, kNotFound = 404 };

const char* content_type(const Path& file) {
  static const std::map<std::string, const char*> types{
      {".css", "text/css"},          {".gif", "image/gif"},       {".htm", "text/html"},
      {".html", "text/html"},        {".ico", "image/x-icon"},    {".jpeg", "image/jpeg"},
      {".jpg", "image/jpeg"},        {".js", "text/javascript"},  {".json", "application/json"},
      {".map", "application/json"},  {".mjs", "text/javascript"}, {".cjs", "text/javascript"},
      {".mp3", "audio/mpeg"},        {".mp4", "video/mp4"},       {".ogg", "audio/ogg"},
      {".png", "image/png"},         {".svg", "image/svg+xml"},   {".txt", "text/plain"},
      {".wasm", "application/wasm"}, {".wav", "audio/wav"},       {".webm", "video/webm"},
      {".webp", "image/webp"},       {".woff2", "font/woff2"},    {".xml", "application/xml"}};
  const auto found = types.find(llvm::StringRef(file.extension().string()).lower());
  return found != types.end() ? found->second : "application/octet-stream";
}

// Through a provider, which the library does not compress: on loopback that only costs time.
void send(std::shared_ptr<llvm::MemoryBuffer> body, const char* type, httplib::Response& response) {
  const size_t total = body->getBufferSize();
  if (total == 0) return response.set_content("", type);
  response.set_content_provider(
      total, type,
      [body = std::move(body), total](size_t at, size_t size, httplib::DataSink& sink) {
        // The range is the client's to choose.
        return at < total && size <= total - at && sink.write(body->getBufferStart() + at, size);
      });
}

void send_text(const std::string& text, const char* type, httplib::Response& response) {
  send(llvm::MemoryBuffer::getMemBufferCopy(text), type, response);
}

// The library's default would let a second server share the port.
void allow_quick_restart(int socket) {
  const int yes = 1;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

int bind_port(httplib::Server& server, int wanted) {
  server.set_socket_options(allow_quick_restart);
  const int port = wanted == 0 ? server.bind_to_any_port(kLoopback) : wanted;
  if (port < 0 || (wanted != 0 && !server.bind_to_port(kLoopback, port))) {
    fail({.message = format("cannot listen on port {}", wanted),
          .fix = "choose another with --port, or any free one with --port 0"});
  }
  return port;
}

}  // namespace

PageServer::PageServer(const RunRequest& request, Session& session)
    : request_(request),
      server_(std::make_unique<httplib::Server>()),
      port_(bind_port(*server_, request.port)) {
  using httplib::Request;
  using httplib::Response;
  using Routing = httplib::Server::HandlerResponse;

  server_->set_keep_alive_timeout(1);
  server_->set_default_headers({{"Cross-Origin-Opener-Policy", "same-origin"},
                                {"Cross-Origin-Embedder-Policy", "require-corp"},
                                {"Cross-Origin-Resource-Policy", "same-origin"},
                                {"Cache-Control", "no-store"}});
  server_->set_pre_routing_handler([this](const Request& asked, Response& response) {
    if (is_own_request(asked)) return Routing::Unhandled;
    response.status = kForbidden;
    return Routing::Handled;
  });
  server_->Post(kRelayPath,
                [&session](const Request& asked, Response&) { session.receive(asked.body); });
  server_->Get(kRelayPath, [script = relay_script(request)](const Request&, Response& response) {
    send_text(script, "text/javascript; charset=utf-8", response);
  });
  server_->Get(".*",
               [this](const Request& asked, Response& response) { serve_file(asked, response); });
  server_->set_exception_handler([](const Request&, Response& response, const std::exception_ptr&) {
    response.status = kBadRequest;
  });
  if (!request.verbose) return;
  server_->set_logger([](const Request& asked, const Response& response) {
    inform(format("{} {} {}", asked.method, asked.target, response.status));
  });
}

PageServer::~PageServer() {
  if (!listener_.joinable()) return;
  server_->stop();
  listener_.join();
}

void PageServer::start() {
  listener_ = std::thread([this] { server_->listen_after_bind(); });
  // Until then, stop() would do nothing.
  while (!server_->is_running()) std::this_thread::yield();
}

std::string PageServer::page_url() const {
  return format("http://localhost:{}{}", port_, encode_url_path(page_path(request_)));
}

// Other sites that are open in the browser can reach this port too, under a name of their own.
bool PageServer::is_own_request(const httplib::Request& request) const {
  const std::string host = request.get_header_value("Host");
  if (!is_listed("localhost 127.0.0.1", llvm::StringRef(host).split(':').first)) return false;
  return request.method != "POST" || request.get_header_value("Origin") == "http://" + host;
}

void PageServer::serve_file(const httplib::Request& request, httplib::Response& response) const {
  if (!request_.page.empty() && request.path == page_path(request_)) {
    return send_text(page_with_relay(request_), "text/html", response);
  }
  Path asked = request_.root / Path(request.path).relative_path();
  if (request.path.ends_with('/')) asked /= "index.html";
  // Resolved first, so that neither ".." nor a symbolic link leads outside.
  std::error_code error;
  const Path file = std::filesystem::canonical(asked, error);
  if (!error && is_within(file, request_.root) && std::filesystem::is_regular_file(file)) {
    // As volatile, which copies it: a build may write the file again while it is being sent.
    auto contents = llvm::MemoryBuffer::getFile(file.string(), false, false, true);
    if (contents) return send(std::move(*contents), content_type(asked), response);
  }
  response.status = kNotFound;
}

}  // namespace kiln

#include <emscripten/bind.h>
#include <tinyxml2.h>

#include <stdexcept>

using namespace emscripten;
using namespace tinyxml2;

namespace {

struct Position {
  int line;
  int depth;
};

Position position(const XMLNode& node) {
  int depth = 0;
  for (const XMLNode* parent = node.Parent(); parent != nullptr; parent = parent->Parent()) ++depth;
  return {node.GetLineNum(), depth};
}

std::optional<std::string> if_present(const char* text) {
  return text != nullptr ? std::optional<std::string>(text) : std::nullopt;
}

XMLDocument* parse(const std::string& text, Whitespace whitespace) {
  auto document = std::make_unique<XMLDocument>(true, whitespace);
  if (document->Parse(text.data(), text.size()) != XML_SUCCESS) {
    throw std::invalid_argument(document->ErrorStr());
  }
  return document.release();
}

std::string to_string(const XMLNode& node) {
  XMLPrinter printer(nullptr, true);
  node.Accept(&printer);
  return printer.CStr();
}

// Lets JavaScript implement the library's own visitor.
struct Visitor : wrapper<XMLVisitor> {
  EMSCRIPTEN_WRAPPER(Visitor);
  using XMLVisitor::VisitEnter;

  bool VisitEnter(const XMLElement& element, const XMLAttribute*) override {
    return call<bool>("enter", val(&element, return_value_policy::reference()));
  }
};

}  // namespace

EMSCRIPTEN_BINDINGS(xml) {
  // A document owns its nodes.
  const return_value_policy::reference in_document;

  enum_<Whitespace>("Whitespace")
      .value("Preserve", PRESERVE_WHITESPACE)
      .value("Collapse", COLLAPSE_WHITESPACE);
  value_object<Position>("Position")
      .field("line", &Position::line)
      .field("depth", &Position::depth);
  register_optional<std::string>();

  class_<XMLVisitor>("Visitor").allow_subclass<Visitor>("VisitorWrapper");

  class_<XMLNode>("XmlNode")
      .property("position", &position)
      .function(
          "firstElement", +[](XMLNode& node) { return node.FirstChildElement(); }, in_document)
      .function("accept(visitor)", &XMLNode::Accept, allow_raw_pointers())
      .function("toString", &to_string);

  class_<XMLElement, base<XMLNode>>("XmlElement")
      .property(
          "name", +[](const XMLElement& element) { return std::string(element.Name()); })
      .property(
          "text", +[](const XMLElement& element) { return if_present(element.GetText()); })
      .function(
          "attribute(name)",
          +[](const XMLElement& element, const std::string& name) {
            return if_present(element.Attribute(name.c_str()));
          })
      .function(
          "setAttribute(name, value)",
          +[](XMLElement& element, const std::string& name, const std::string& value) {
            element.SetAttribute(name.c_str(), value.c_str());
          });

  class_<XMLDocument, base<XMLNode>>("XmlDocument").constructor(&parse, allow_raw_pointers());
}

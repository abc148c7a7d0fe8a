import load, { type XmlElement } from "./xml.mjs";

const xml = await load();
const text = `<menu>
  <dish price="7">Crème   brûlée</dish>
  <dish>Soup</dish>
</menu>`;

using menu = new xml.XmlDocument(text, xml.Whitespace.Collapse);
using visitor = xml.Visitor.implement({
  enter(element: XmlElement) {
    const { line } = element.position;
    if (element.name == "dish")
      console.log(line, element.text, element.attribute("price") ?? "free");
    return true;
  },
});
menu.accept(visitor);

menu.firstElement()?.setAttribute("day", "Monday");
console.log(`${menu}`);

try {
  new xml.XmlDocument("<open>", xml.Whitespace.Preserve);
} catch (error) {
  console.log(`${error}`);
}

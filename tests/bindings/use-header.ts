import load, { type Counter, type Point, type Route, type Shape } from "./api.mjs";

const M = await load();
const squared: number = M.power(3);
const words: string[] = M.split("a b");
const numbers: Int16Array = M.reversed([1, 2]);
const origin: Point = { x: 0, y: 0 };
const route: Route = M.geo.extend({ name: "", points: [], ids: [1n, 2n], branches: [] }, origin);
const lanes: number = route.lanes + M.geo.Unit.Foot + M.Counter.kLimit;
using counter: Counter = new M.Counter("5");
counter.count = counter.add();
const shape: Shape | null = M.makeShape(1);
if (shape instanceof M.Square) M.nameOf(shape);
M.visit((word, point) => word.repeat(point.x));
M.set_handler(M.keepCallback((event: number) => {}));
M.db_close(M.db_open("main"));
const top: number = M.stackSave();

// @ts-expect-error
M.power("3");
// @ts-expect-error
M.geo.width([{ x: 1 }]);
// @ts-expect-error
M.nameOf(counter);
// @ts-expect-error
M.db_name(counter);
// @ts-expect-error
new M.Shape();
// @ts-expect-error
M.never_defined();

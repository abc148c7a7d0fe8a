import load, { type Animal, type Person, type Point } from "./checked.mjs";

const M = await load();
const place: Point = M.ORIGIN;
const person: Person = M.person({ name: "", place, scores: [1, 2], size: M.Size.Huge, age: 1 });
const big: bigint = M.int64(1n);
const maybe: string | undefined = M.maybe();
const dog = new M.Dog();
const animal: Animal = dog;
M.keep(M.kept());
for (const number of M.range(M.sum(1, 2))) number.toFixed();
M.callBack((text, n) => text.repeat(n));
M.Counter.label = new (M.Listener.extend("Echo", {}))(1).hear("a");
using counter = new M.Counter(1, 2);
const count: number = counter.clone().add(dog.tricks + dog.legs);

// @ts-expect-error
M.sum("1");
// @ts-expect-error
M.legsOf(counter);
// @ts-expect-error
new M.Holder().fixed = 1;
// @ts-expect-error
M.kept().sound();

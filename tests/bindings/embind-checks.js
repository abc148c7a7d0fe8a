// What embind.cpp has to do, in Node and in a browser.

import { equal, throws } from "./expect.js";

export const person = (M) => ({
  name: "Zoë",
  place: [1.5, 2],
  scores: [3, 4],
  title: "Dr",
  size: M.Size.Huge,
  age: 30,
});

export const checks = {
  numbers(M) {
    equal([M.boolean(1), M.boolean(""), M.int8(-5), M.uint16(65535)], [true, false, -5, 65535]);
    equal([M.uint32(2 ** 32 - 1), M.single(0.1)], [2 ** 32 - 1, Math.fround(0.1)]);
    equal([M.int64(-(2n ** 63n)), M.int64(3)], [-(2n ** 63n), 3n]);
    equal(M.uint64(2n ** 64n - 1n), 2n ** 64n - 1n);
  },

  strings(M) {
    for (const text of ["", "a\0b", "\ufeffé😀", "x".repeat(3e6), "aé€😀".repeat(3e5)]) {
      equal([M.text(text) === text, M.wide(text) === text], [true, true]);
    }
    equal(M.utf16("\ud800😀"), "\ud800😀");
    equal(
      [M.byteCount("é"), M.byteCount(Uint8Array.of(255, 0)), M.text(new ArrayBuffer(1))],
      [2, 2, "\0"],
    );
    throws(() => M.text(1), /string/);
  },

  overloads(M) {
    equal([M.sum(1), M.sum(1, 2), M.eight(1, 2, 3, 4, 5, 6, 7, "!")], [1, 3, "28!"]);
    throws(() => M.sum(), /BindingError.*1.*2/);
    equal([M.eight.name, M.eight.length], ["eight", 8]);
  },

  optionals(M) {
    equal(
      [M.maybe("a"), M.maybe(undefined), M.maybe(), M.maybeBig(5n)],
      ["a", undefined, undefined, 5n],
    );
  },

  "value types"(M) {
    equal(M.person(person(M)), person(M));
    equal(M.person(person(M)).size === M.Size.Huge, true);
    const { title, ...untitled } = person(M);
    equal([title, M.person(untitled).title], ["Dr", undefined]);
    throws(() => M.person({ name: "x" }), /TypeError.*place/);
    throws(() => M.person({ ...person(M), place: [1] }), /TypeError.*2/);
  },

  "enums and constants"(M) {
    equal([M.oldStyle(M.OldStyle.TWO) === M.OldStyle.TWO, M.OldStyle.TWO.value], [true, -2]);
    equal([M.Size.Huge instanceof M.Size, M.Size.values[0xf0000000] === M.Size.Huge], [true, true]);
    equal([M.ANSWER, M.GREETING, M.ORIGIN, M.BIGGEST === M.Size.Huge], [42, "héllo", [1, 2], true]);
    throws(() => M.oldStyle(M.Size.Small), /expected a value of OldStyle/);
  },

  classes(M) {
    const counters = [new M.Counter(), new M.Counter(5), new M.Counter(2, 3), M.Counter.of(8)];
    equal(
      counters.map((counter) => counter.get()),
      [0, 5, 6, 8],
    );
    const [counter] = counters;
    equal([counter.add(2), counter.doubled(), counter.plus(5)], [2, 4, 7]);
    counter.count = 10;
    counter.value++;
    M.Counter.label = "all";
    equal([counter.count, M.Counter.label, M.countOf(null)], [11, "all", -1]);
    equal(Object.keys(counter), []);
    throws(() => M.Counter(), /new/);
    throws(() => new M.Animal(), /no .*constructor/);
    throws(() => M.legsOf(counter), /Animal.*Counter/);
    throws(() => M.legsOf(null), /Animal/);
    for (const each of counters) each.delete();
  },

  "a deleted object"(M) {
    const counter = new M.Counter(1);
    const clone = counter.clone();
    equal(clone.isAliasOf(counter), true);
    counter.delete();
    equal([counter.isDeleted(), clone.get()], [true, 1]);
    const uses = [() => counter.get(), () => counter.count, () => M.countOf(counter)];
    for (const use of [...uses, () => counter.delete(), () => counter.clone()])
      throws(use, /deleted/);
    clone.deleteLater();
    M.flushPendingDeletes();
    equal(clone.isDeleted(), true);
  },

  "Symbol.dispose and extends"(M) {
    class Stepper extends M.Counter {
      step = () => this.add(1);
    }
    const stepper = new Stepper(4);
    equal(stepper.step(), 5);
    stepper[Symbol.dispose]();
  },

  "return-value policies"(M) {
    const holder = new M.Holder();
    const [copy, reference, constant] = [holder.copy, holder.counter, holder.constant()];
    copy.add(1);
    reference.add(10);
    equal([copy.get(), holder.counter.get(), constant.get()], [1, 10, 10]);
    throws(() => (holder.fixed += 1), /read-only/);
    throws(() => constant.add(1), /const/);
    for (const handle of [copy, reference, holder, M.makeCounter()]) handle.delete();
  },

  unique_ptr(M) {
    const counter = M.uniqueCounter(3);
    throws(() => M.consume(counter, 5), /string/);
    const clone = counter.clone();
    throws(() => M.consume(counter, ""), /only handle/);
    clone.delete();
    equal([M.consume(counter, ""), counter.isDeleted()], [3, true]);
  },

  inheritance(M) {
    const dog = M.adopt();
    equal([dog instanceof M.Dog, dog instanceof M.Animal], [true, true]);
    dog.legs = 3;
    equal([dog.sound(), dog.tricks, M.legsOf(dog), dog.countLegs()], ["woof", 3, 3, 3]);
    dog.delete();
  },

  "smart pointers"(M) {
    const before = M.alive();
    for (const make of [() => new M.Dog(), M.adopt]) {
      const dog = make();
      M.keep(dog);
      const again = M.kept();
      equal([again.tricks, again.isAliasOf(dog)], [3, true]);
      dog.delete();
      again.delete();
      equal(M.alive(), before + 1);
      M.keep(null);
      equal([M.kept(), M.alive()], [null, before]);
    }
    const node = new M.Node();
    const other = M.node(node);
    equal([node.references, M.node(null)], [2, null]);
    node.delete();
    other.delete();
  },

  extend(M) {
    const events = [];
    const Echo = M.Listener.extend("Echo", {
      __construct(id, suffix) {
        this.__parent.__construct.call(this, id);
        this.suffix = suffix;
      },
      __destruct() {
        events.push("destroyed");
        this.__parent.__destruct.call(this);
      },
      hear(word) {
        return word + this.suffix + this.id;
      },
    });
    const echo = new Echo(7, "!");
    M.listen(echo);
    echo.delete();
    equal([M.say("hi"), events], ["hi!71", []]);
    const again = M.listener();
    equal(again === echo, true);
    again.delete();
    M.listen(null);
    equal([events, echo.isDeleted()], [["destroyed"], true]);
    throws(() => new (M.Listener.extend("Deaf", {}))(1), /PureVirtualError.*hear/);
  },

  implement(M) {
    const loud = M.Listener.implement({ hear: (word) => word.toUpperCase(), volume: () => 11 }, 1);
    M.listen(loud);
    loud.delete();
    equal(M.say("a"), "A11");
    M.listen(null);
  },

  "vectors and maps"(M) {
    const numbers = M.range(2);
    numbers.push_back(5);
    numbers.resize(4, 6);
    equal([numbers.set(0, 9), numbers.size(), numbers.get(4)], [true, 4, undefined]);
    equal([numbers instanceof M.vector$int$, [...numbers]], [true, [9, 1, 5, 6]]);
    throws(() => numbers.set(4, 1), /out_of_range/);
    const [counters, counter, names] = [new M.Counters(), new M.Counter(3), new M.Names()];
    counters.push_back(counter);
    const first = counters.get(0);
    names.set(2, "b");
    names.set(2, "c");
    const keys = names.keys();
    equal([first.get(), names.get(2), names.get(1), keys.get(0)], [3, "c", undefined, 2]);
    for (const handle of [numbers, counters, counter, names, first, keys]) handle.delete();
  },

  val(M) {
    for (const value of [undefined, null, true, 0, "", 5n, Symbol.iterator, M]) {
      equal(M.any(value) === value, true);
    }
    equal(
      [null, true, 1, "2", []].map((value) => M.facts(value)),
      [
        "10000010010 object",
        "00100001010 boolean",
        "00010001110 number",
        "00001000001 string",
        "00000100010 object",
      ],
    );
    equal(M.build(), {
      1: 2.5,
      text: "é",
      big: 2n ** 40n,
      has: true,
      day: 2,
      isDate: true,
      numbers: [1, 2],
      points: [[1, 2]],
      answer: 42,
    });
    equal(
      M.callBack((text, count) => M.text(text).repeat(count)),
      "aa",
    );
    equal(
      [M.total(new Set([1, 2.5])), M.last(["a", "b"]), M.lastNumber([1, 2.5])],
      [3.5, "b", 2.5],
    );
    const counter = new M.Counter(6);
    equal(M.countIn(counter), 6);
    counter.delete();
  },

  "memory views"(M) {
    M.samples()[1] = 7;
    equal(M.samples(), Float32Array.of(1, 7, 3));
  },

  exceptions(M) {
    equal(throws(() => M.fail("too far"), /out_of_range.*too far/) instanceof Error, true);
    throws(() => M.failPlainly(7), /out_of_range.*7/);
    const mine = Error("mine");
    equal(throws(() => M.raise(mine), /mine/) === mine, true);
    throws(() => M.callBack(() => M.fail("inner")), /inner/);
    throws(() => M.callBack(() => 5), /string/);
    throws(() => M.unbound({}), /UnboundTypeError.*Unbound/);
  },
};

// What api.h has to do through --bind-header, in Node and in a browser.

import { equal, throws } from "./expect.js";

export const route = { name: "A1", points: [{ x: 0, y: 1 }], ids: [1n, -2n], branches: [] };

export const checks = {
  "constants and variables"(M) {
    equal([M.API_VERSION, M.API_FLAGS, M.kHalf, M.kAnswer], ["1.2", 2 ** 31 + 1, 0.5, 42]);
    equal([M.geo.Unit, M.Counter.Down, M.Counter.Mode.Down], [{ Metre: 0, Foot: 200 }, 1, 1]);
    equal([M.verbosity++, M.verbosity--, M.Counter.kLimit, M.API_PUBLIC], [3, 4, 9, undefined]);
  },

  "numbers and default arguments"(M) {
    equal([M.power(3), M.power(2, 5), M.power(2, undefined), M.flip(false)], [9, 32, 4, true]);
    equal([M.next(2n ** 63n), M.next(1)], [2n ** 63n + 1n, 2n]);
    throws(() => M.power("3"), /TypeError: expected a number, got a string/);
    throws(() => M.power(), /expected a number, got undefined/);
  },

  overloads(M) {
    const kinds = [-1, 2 ** 31, 0.5, true, "a", null, ["a"]].map((value) => M.kind(value));
    equal(kinds, ["int", "unsigned", "double", "bool", "text", "text", "list"]);
    throws(() => M.kind({}), /TypeError/);
  },

  strings(M) {
    for (const text of ["é😀", "x".repeat(3e6), "aé€😀".repeat(3e5)]) {
      equal(
        [M.characters(text), M.trim("  " + text), M.wide(text)].map((got) => got === text),
        [true, true, true],
      );
    }
    equal([M.characters(""), M.greet("Ada"), M.greet()], [null, "Hi Ada", undefined]);
  },

  arrays(M) {
    equal(
      [M.sum([1, 2.5]), M.sum(new Float32Array(1e6).fill(1)), M.sum(Int8Array.of(-3))],
      [3.5, 1e6, -3],
    );
    const [typed, plain] = [Float64Array.of(1, 2), [3]];
    M.scale(typed, 2);
    M.scale(plain, 2);
    equal([typed, plain], [Float64Array.of(2, 4), [6]]);
    equal([M.reversed([1, -2]), M.reversed([])], [Int16Array.of(-2, 1), new Int16Array()]);
    equal(
      [M.split("a é"), M.split("a,b", 44)],
      [
        ["a", "é"],
        ["a", "b"],
      ],
    );
    equal(M.split("x ".repeat(1e5)).length, 1e5 + 1);
    throws(() => M.sum("12"), /expected an array/);
  },

  structs(M) {
    const result = M.geo.extend(
      { ...route, branches: [{ ...route, unit: 200, lanes: 4 }] },
      { x: 5, y: 6 },
    );
    const { name, points } = route;
    const ids = BigInt64Array.of(1n, -2n);
    const branches = [{ name, points, ids, unit: 200, lanes: 4, branches: [] }];
    equal(result, {
      name,
      points: [...points, { x: 5, y: 6 }],
      ids,
      unit: undefined,
      lanes: 2,
      branches,
    });
    equal(M.geo.width(result.points), 5);
    throws(() => M.geo.extend(route, { x: 1 }), /this Point lacks the field y/);
    throws(() => M.geo.extend({ ...route, ids: [1n] }, points[0]), /expected 2 elements, got 1/);
  },

  classes(M) {
    const counters = [new M.Counter(), new M.Counter(5), new M.Counter("70")];
    const [counter] = counters;
    counter.count = 10;
    equal([counter.add(), counter.add(2), counter.hidden], [11, 13, undefined]);
    equal([counter.access(), counter.view().access()], ["mutable", "const"]);
    throws(() => counter.view().add(), /this Counter is const/);
    counter.view().delete();
    const total = M.Counter.sum(counters);
    equal(total.count, 88);
    for (const each of counters) each.delete();
    total[Symbol.dispose]();
    throws(() => counter.add(), /this Counter has been deleted/);
    throws(() => M.Counter.sum([total]), /deleted/);
    throws(() => new M.Counter("x"), /invalid_argument/);
  },

  members(M) {
    const holder = new M.Holder();
    holder.counter.add(4);
    holder.place = { x: holder.place.y, y: 7 };
    equal([holder.counter.count, holder.place], [4, { x: 2, y: 7 }]);
    holder.delete();
  },

  "inheritance and smart pointers"(M) {
    const shape = M.makeShape(3);
    equal([shape instanceof M.Square, shape instanceof M.Shape, shape.area()], [true, true, 9]);
    equal([M.nameOf(shape), M.nameOf(null)], ["square", "nobody"]);
    equal([M.consume(shape), shape.isDeleted()], [9, true]);
    const square = new M.Square(2);
    equal(M.keep(square), null);
    square.delete();
    const kept = M.keep(null);
    equal(kept.name(), "square");
    kept.delete();
    throws(() => new M.Shape(), /no constructor/);
  },

  "std::function"(M) {
    equal(
      M.visit((word, { x, y }) => M.trim(` ${word} ${x * y}`)),
      "here 12.",
    );
    throws(() => M.visit(() => M.fail("inner")), /invalid_argument.*inner/);
    M.listen((counter) => counter.add(5));
    equal(M.notify(), 5);
    M.listen(null);
    equal(M.notify(), 0);
  },

  "opaque handles and plain pointers"(M) {
    const database = M.db_open("main");
    equal(
      [M.db_name(database), M.db_name(database.address), M.db_open(null)],
      ["main", "main", null],
    );
    M.db_close(database);
    throws(() => M.db_name({}), /expected a Database/);
    const [bytes, count] = [new Uint8Array(4), Uint32Array.of(10)];
    M.fill(bytes.subarray(1), 3, count);
    equal([bytes, count], [Uint8Array.of(0, 254, 255, 0), Uint32Array.of(13)]);
    throws(() => M.fill(bytes, 1, new Float32Array(1)), /expected a pointer or a Uint32Array/);
  },

  "function pointers"(M) {
    equal(
      M.call_twice((number, text) => 2 * number + (text == "é") + 10 * (text === null), 0.5),
      13,
    );
    const events = [];
    M.set_handler((event) => events.push(event));
    throws(() => M.raise_event(1), /only lent; pass keepCallback/);
    const handler = M.keepCallback((event) => events.push(event));
    M.set_handler(handler);
    M.raise_event(2);
    handler.delete();
    throws(() => M.set_handler(handler), /deleted/);
    equal(events, [2]);
  },
};

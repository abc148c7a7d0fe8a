// Calls waits.cpp, in Node or in a page, and gives what it saw.

export async function check(create) {
  const gates = [];
  const m = await create({
    gate: (index, local) =>
      new Promise((resolve) => {
        gates[index] = () => {
          if (local) m.HEAP32[local >> 2] = 100 + index;
          resolve();
        };
      }),
  });
  /** Lets the calls at these gates end, one after the other, with other calls in between. */
  const open = async (calls, order) => {
    for (const index of order) {
      m._plain();
      gates[index]();
      await calls[index];
    }
    return Promise.all(calls);
  };
  const failure = (error) => `${error.name}: ${error.message}`;
  const restingPointer = m.stackSave();
  const seen = {};

  seen.imports = await m._sum_of_imports();
  seen.wide = `${await m._wide(2n ** 60n)}`;
  seen.maybe = [m._maybe(0), await m._maybe(4).then((value) => value)];
  seen.rejected = await m._rejected().catch(failure);
  seen.frames = await open([0, 1, 2].map((index) => m._hold_frame(index)), [0, 2, 1]);

  const nested = [];
  m.callBack = () => nested.push(m._hold_frame(0));
  m._nest();
  seen.nested = await open(nested, [0]);

  const echo = m.cwrap("echo", "string", ["string", "number"], { async: true });
  seen.strings = await open([echo("first", 0), echo("second", 1)], [0, 1]);
  seen.ccall = await m.ccall("maybe", "number", ["number"], [0], { async: true }).then(String);

  const before = m.stackSave();
  const onStack = m._echo(m.stringToUTF8OnStack("on the stack"), 0);
  m.stackRestore(before);
  seen.onStack = m.UTF8ToString((await open([onStack], [0]))[0]);
  seen.pointer = await m.dynCall("ii", m.addFunction(m._maybe), [3]);

  const counter = new m.Counter();
  seen.embind = [
    m.shout("now", false),
    await m.shout("later", true),
    await m.shoutLater("always", false).then(String),
    await counter.add(Promise.resolve(5)),
  ];
  counter.delete();
  seen.callbacks = m.UTF8ToString(await m._run_callbacks());
  seen.isPromised = m._promised() instanceof Promise;

  if (m._fail) {
    seen.catches = await open([0, 1].map((index) => m._wait_in_catch(index)), [0, 1]);
    seen.thrown = [await m._fail(1).catch(failure)];
    try {
      m._fail(0);
    } catch (error) {
      seen.thrown.push(failure(error));
    }
  }
  seen.stackLeak = restingPointer - m.stackSave();
  return seen;
}

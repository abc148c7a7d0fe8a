// Lua waits inside fgets until the form is sent. The page goes on meanwhile.

const form = document.querySelector("form");
const log = document.querySelector("pre");
const print = (line) => log.append(line + "\n");

const lines = new ReadableStream({
  start(queue) {
    form.onsubmit = (event) => {
      event.preventDefault();
      print("> " + form.line.value);
      queue.enqueue(new TextEncoder().encode(form.line.value + "\n"));
      form.reset();
    };
  },
}).getReader();

let unread = new Uint8Array();

async function readBytes(most) {
  if (!unread.length) unread = (await lines.read()).value;
  const bytes = unread.subarray(0, most);
  unread = unread.subarray(most);
  return bytes;
}

setInterval(() => {
  document.querySelector("output").value = (performance.now() / 1000).toFixed(1);
}, 100);

globalThis.createLua({
  arguments: ["-e", "_PROMPT, _PROMPT2 = '', ''", "-i"],
  readBytes,
  print,
  printErr: print,
  onExit: (status) => print(`Lua exited with status ${status}`),
});

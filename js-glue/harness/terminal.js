// The output pane. It keeps only the tail of a flood, so the page stays responsive.

const MAX_CHARACTERS = 200_000;
const MAX_CHUNKS = 4000;
/** Drawing more often than this would only take time from the program. */
const DRAW_INTERVAL = 40;

export class Terminal {
  /** @type {import("./types.js").Chunk[]} */
  #chunks = [];
  #characters = 0;
  #hasDropped = false;
  #isDrawScheduled = false;
  #pane;
  #output;
  #notice;

  /**
   * @param {HTMLElement} pane what scrolls
   * @param {HTMLElement} output holds the text
   * @param {HTMLElement} notice shown once output has been dropped
   */
  constructor(pane, output, notice) {
    this.#pane = pane;
    this.#output = output;
    this.#notice = notice;
  }

  clear() {
    this.#chunks = [];
    this.#characters = 0;
    this.#hasDropped = false;
    this.draw();
  }

  /** @param {import("./types.js").Chunk} chunk */
  write({ fd, text }) {
    if (!text) return;
    const last = this.#chunks.at(-1);
    if (last?.fd == fd) last.text += text;
    else this.#chunks.push({ fd, text });
    this.#characters += text.length;
    // Trimming only at twice the limit keeps its cost in proportion to the output.
    if (this.#characters > 2 * MAX_CHARACTERS || this.#chunks.length > 2 * MAX_CHUNKS) this.#trim();

    if (this.#isDrawScheduled) return;
    this.#isDrawScheduled = true;
    setTimeout(() => requestAnimationFrame(() => this.#isDrawScheduled && this.draw()), DRAW_INTERVAL);
  }

  #trim() {
    const kept = [];
    let room = MAX_CHARACTERS;
    for (const { fd, text } of this.#chunks.slice(-MAX_CHUNKS).reverse()) {
      kept.push({ fd, text: text.slice(-room) });
      room -= Math.min(room, text.length);
      if (!room) break;
    }
    this.#chunks = kept.reverse();
    this.#characters = MAX_CHARACTERS - room;
    this.#hasDropped = true;
  }

  draw() {
    this.#isDrawScheduled = false;
    const pane = this.#pane;
    const followsOutput = pane.scrollHeight - pane.scrollTop - pane.clientHeight < 40;
    this.#notice.hidden = !this.#hasDropped;
    // Spans that have not changed are left alone, so that a selection in them survives.
    const spans = [...this.#output.children];
    this.#chunks.forEach(({ fd, text }, index) => {
      const span = spans[index] ?? this.#output.appendChild(document.createElement("span"));
      span.className = fd == 2 ? "stderr" : "stdout";
      const shown = span.textContent;
      if (shown == text) return;
      if (text.startsWith(shown)) span.append(text.slice(shown.length));
      else span.textContent = text;
    });
    for (const span of spans.slice(this.#chunks.length)) span.remove();
    if (followsOutput) pane.scrollTop = pane.scrollHeight;
  }
}

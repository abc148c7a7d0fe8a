// Repeats the program's output in the browser's console, a line at a time.

/** Consoles slow to a crawl not far beyond this. */
const MAX_LINES = 5000;
const MAX_LINE_LENGTH = 100_000;

export class ConsoleMirror {
  /** The line in progress, by descriptor. */
  #partial = ["", "", ""];
  #linesLeft = MAX_LINES;

  /** @param {import("./types.js").Chunk} chunk */
  write({ fd, text }) {
    if (!this.#linesLeft) return;
    const lines = text.split("\n");
    lines[0] = this.#partial[fd] + lines[0];
    this.#partial[fd] = /** @type {string} */ (lines.pop());
    for (const line of lines) this.#log(fd, line);
    if (this.#partial[fd].length > MAX_LINE_LENGTH) this.flush();
  }

  flush() {
    this.#partial.forEach((line, fd) => line && this.#log(fd, line));
    this.#partial.fill("");
  }

  /**
   * @param {number} fd
   * @param {string} line
   */
  #log(fd, line) {
    if (!this.#linesLeft) return;
    (fd == 2 ? console.error : console.log)(line.slice(0, 2 * MAX_LINE_LENGTH));
    if (!--this.#linesLeft) console.warn(`Output after ${MAX_LINES} lines is only on the page.`);
  }
}

// A list of notes, in a database that outlives the page.
/* global createSqlite */

import { Database } from "./database.js";

const form = document.querySelector("form");
/** @param {string} text */
const setStatus = (text) => (document.querySelector("#status").textContent = text);
addEventListener("unhandledrejection", (event) => setStatus(`${event.reason}`));

const sqlite = await createSqlite();
const { FS } = sqlite;
FS.mount(FS.filesystems.IDBFS, {}, FS.mkdir("/notes"));

/** Tabs take turns, and each starts from what is stored, so none overwrites another's notes. */
const withDatabase = (body) =>
  navigator.locks.request("notes", async () => {
    await FS.syncfs(true);
    const database = new Database(sqlite, "/notes/notes.db");
    try {
      database.addFunction("count_words", (text) => text.match(/\S+/g)?.length ?? 0);
      database.query("CREATE TABLE IF NOT EXISTS notes (id INTEGER PRIMARY KEY, text TEXT)");
      body?.(database);
      show(database.query("SELECT text, count_words(text) AS words FROM notes ORDER BY id"));
    } finally {
      database.close();
    }
    await FS.syncfs(false);
    setStatus("Saved");
  });

function show(notes) {
  const items = notes.map(({ text, words }) =>
    Object.assign(document.createElement("li"), { textContent: `${text} (words: ${words})` }),
  );
  document.querySelector("ul").replaceChildren(...items);
}

form.onsubmit = (event) => {
  event.preventDefault();
  const text = form.note.value;
  form.reset();
  setStatus("Saving");
  withDatabase((database) => database.query("INSERT INTO notes (text) VALUES (?)", text));
};
withDatabase();

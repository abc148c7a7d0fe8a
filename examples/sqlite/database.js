// A small JavaScript interface to SQLite's C one. Values are numbers, strings and null.

const SQLITE_ROW = 100;
const SQLITE_DONE = 101;
const SQLITE_FLOAT = 2;
const SQLITE_NULL = 5;
const SQLITE_UTF8 = 1;
/** Has SQLite copy a string, which cwrap frees after the call. */
const SQLITE_TRANSIENT = -1;

// The types that cwrap knows. A pointer is a number too.
const INT = "number";
const TEXT = "string";

/** The functions that take or give strings; the others are called as they are. */
const wrapFunctions = ({ cwrap }) => ({
  open: cwrap("sqlite3_open", INT, [TEXT, INT]),
  prepare: cwrap("sqlite3_prepare_v2", INT, [INT, TEXT, INT, INT, INT]),
  bindText: cwrap("sqlite3_bind_text", INT, [INT, INT, TEXT, INT, INT]),
  columnName: cwrap("sqlite3_column_name", TEXT, [INT, INT]),
  createFunction: cwrap("sqlite3_create_function", INT, [INT, TEXT, INT, INT, INT, INT, INT, INT]),
  resultText: cwrap("sqlite3_result_text", null, [INT, TEXT, INT, INT]),
  resultError: cwrap("sqlite3_result_error", null, [INT, TEXT, INT]),
});

export class Database {
  #sqlite;
  #calls;
  #handle;
  #callbacks = [];

  /** `sqlite` is what `createSqlite()` gives, and `path` is in its `FS`. */
  constructor(sqlite, path) {
    this.#sqlite = sqlite;
    this.#calls = wrapFunctions(sqlite);
    const [status, handle] = this.#receivePointer((result) => this.#calls.open(path, result));
    this.#handle = handle;
    this.#check(status);
  }

  /** Runs one statement, and returns its rows as objects. */
  query(sql, ...parameters) {
    const sqlite = this.#sqlite;
    const [status, statement] = this.#receivePointer((result) =>
      this.#calls.prepare(this.#handle, sql, -1, result, 0),
    );
    this.#check(status);
    try {
      parameters.forEach((value, index) => this.#check(this.#bind(statement, index + 1, value)));
      const rows = [];
      while (this.#check(sqlite._sqlite3_step(statement)) == SQLITE_ROW) {
        rows.push(this.#readRow(statement));
      }
      return rows;
    } finally {
      sqlite._sqlite3_finalize(statement);
    }
  }

  /** Lets SQL call a JavaScript function. */
  addFunction(name, implementation) {
    const callback = this.#sqlite.addFunction((context, count, values) => {
      const argumentAt = (_, at) => this.#readValue(this.#sqlite.getValue(values + 4 * at, "*"));
      try {
        this.#setResult(context, implementation(...Array.from({ length: count }, argumentAt)));
      } catch (error) {
        this.#calls.resultError(context, `${error}`, -1);
      }
    }, "vpip");
    this.#callbacks.push(callback);
    this.#check(this.#calls.createFunction(this.#handle, name, -1, SQLITE_UTF8, 0, callback, 0, 0));
  }

  close() {
    this.#check(this.#sqlite._sqlite3_close(this.#handle));
    this.#handle = 0;
    for (const callback of this.#callbacks.splice(0)) this.#sqlite.removeFunction(callback);
  }

  #check(status) {
    if (!status || status == SQLITE_ROW || status == SQLITE_DONE) return status;
    throw Error(this.#sqlite.UTF8ToString(this.#sqlite._sqlite3_errmsg(this.#handle)));
  }

  #receivePointer(call) {
    const result = this.#sqlite._malloc(4);
    try {
      return [call(result), this.#sqlite.getValue(result, "*")];
    } finally {
      this.#sqlite._free(result);
    }
  }

  #bind(statement, index, value) {
    if (value == null) return this.#sqlite._sqlite3_bind_null(statement, index);
    if (typeof value == "number") return this.#sqlite._sqlite3_bind_double(statement, index, value);
    return this.#calls.bindText(statement, index, `${value}`, -1, SQLITE_TRANSIENT);
  }

  #setResult(context, value) {
    if (value == null) this.#sqlite._sqlite3_result_null(context);
    else if (typeof value == "number") this.#sqlite._sqlite3_result_double(context, value);
    else this.#calls.resultText(context, `${value}`, -1, SQLITE_TRANSIENT);
  }

  #readValue(value) {
    const type = this.#sqlite._sqlite3_value_type(value);
    if (type == SQLITE_NULL) return null;
    if (type <= SQLITE_FLOAT) return this.#sqlite._sqlite3_value_double(value);
    return this.#sqlite.UTF8ToString(this.#sqlite._sqlite3_value_text(value));
  }

  #readRow(statement) {
    const length = this.#sqlite._sqlite3_column_count(statement);
    const columns = Array.from({ length }, (_, at) => [
      this.#calls.columnName(statement, at),
      this.#readValue(this.#sqlite._sqlite3_column_value(statement, at)),
    ]);
    return Object.fromEntries(columns);
  }
}

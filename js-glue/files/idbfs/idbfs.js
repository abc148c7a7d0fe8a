// IDBFS: a directory in memory that FS.syncfs loads from IndexedDB and saves there.

import { isFile } from "../attributes.js";
import { defineFileSystem, pathOfMount } from "../mounts.js";
import { normalize } from "../paths.js";
import { changeListeners, watchForChanges } from "./changes.js";
import { openDatabase, readAll, writeAll } from "./database.js";
import { capture, ignoringPermissions, isStorable, restore, scan } from "./tree.js";

/** @typedef {import("./database.js").StoredFile} StoredFile */

/** A revision that equals none, so that the file is saved. */
const UNKNOWN = 0;

/** @type {Promise<unknown> | undefined} */
let lastJob;

/**
 * Runs loads and saves in the order of asking, also across an unmount.
 * @param {() => Promise<void>} job
 */
const enqueue = (job) => (lastJob = lastJob ? lastJob.then(job, job) : job());

class PersistentMount {
  /**
   * @param {import("../mounts.js").Mount} mount
   * @param {{autoPersist?: boolean}} options
   */
  constructor(mount, { autoPersist }) {
    this.mount = mount;
    /** @type {Map<string, number>} each file's revision when it was last loaded or captured */
    this.revisions = new Map();
    /** @type {Map<string, StoredFile | null>} what has been captured and not yet stored */
    this.unsaved = new Map();
    this.hasFailedToLoad = false;
    /** @type {IDBDatabase | undefined} */
    this.database = undefined;
    this.saveByItself = () => void this.sync(false);
    if (autoPersist) {
      changeListeners.add(this.saveByItself);
      watchForChanges();
    }
  }

  /** @param {boolean} populate */
  async sync(populate) {
    // At once, so that what is saved is the state at the time of asking.
    if (!populate) ignoringPermissions(() => this.captureChanges());
    await enqueue(() => (populate ? this.load() : this.save()));
  }

  detach() {
    if (changeListeners.delete(this.saveByItself)) this.saveByItself();
    enqueue(async () => this.disconnect());
  }

  async connect() {
    if (!this.database) {
      this.database = await openDatabase(this.mount.mountpoint);
      this.database.onversionchange = this.database.onclose = () => this.disconnect();
    }
    return this.database;
  }

  /** The database may be about to be deleted, so the next save writes everything. */
  disconnect() {
    this.database?.close();
    this.database = undefined;
    for (const path of this.revisions.keys()) this.revisions.set(path, UNKNOWN);
  }

  captureChanges() {
    const root = pathOfMount(this.mount);
    const listing = [...scan(root)].filter(([, { mode }]) => isStorable(mode));
    const changed = listing
      .filter(([path, { revision }]) => revision == UNKNOWN || revision != this.revisions.get(path))
      .map(([path, status]) => ({ path, file: capture(root + path, status) }));

    // Nothing can fail from here on. Stored files that this program never saw stay as they are.
    const { mountpoint } = this.mount;
    const revisions = new Map(listing.map(([path, { revision }]) => [path, revision]));
    for (const path of this.revisions.keys()) {
      if (!revisions.has(path)) this.unsaved.set(mountpoint + path, null);
    }
    for (const { path, file } of changed) this.unsaved.set(mountpoint + path, file);
    this.revisions = revisions;
  }

  async save() {
    if (this.hasFailedToLoad) {
      throw Error(`${this.mount.mountpoint} failed to load; saving could destroy what is stored`);
    }
    const changes = this.unsaved;
    if (!changes.size) return;
    this.unsaved = new Map();
    try {
      await writeAll(await this.connect(), changes);
    } catch (error) {
      this.unsaved = new Map([...changes, ...this.unsaved]);
      throw error;
    }
  }

  async load() {
    this.hasFailedToLoad = true;
    const records = await readAll(await this.connect());
    const files = new Map(records.map(([key, file]) => [this.checkRecord(key, file), file]));
    ignoringPermissions(() => {
      const root = pathOfMount(this.mount);
      restore(root, files);
      this.revisions = new Map([...scan(root)].map(([path, { revision }]) => [path, revision]));
    });
    this.unsaved.clear();
    this.hasFailedToLoad = false;
  }

  /**
   * @param {unknown} key
   * @param {StoredFile} file
   * @returns {string} its path within the mount
   */
  checkRecord(key, file) {
    const { mountpoint } = this.mount;
    const isInside =
      typeof key == "string" && key.startsWith(mountpoint + "/") && key == normalize(key);
    if (!isInside || !isStorable(file?.mode) || (isFile(file.mode) && !file.contents)) {
      throw Error(`the stored file ${key} of ${mountpoint} is damaged`);
    }
    return key.slice(mountpoint.length);
  }
}

export const IDBFS = /* @__PURE__ */ defineFileSystem("IDBFS", {
  attach: (mount, options) => new PersistentMount(mount, options),
});

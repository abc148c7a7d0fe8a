// The report's parts as a tree of outputs, libraries and files.

/**
 * @typedef {object} Part as driver/report/inventory.cpp writes it
 * @property {number} place an index into the report's `places`
 * @property {string} name
 * @property {number} bytes
 * @property {number[]} [uses] indices of other parts
 * @property {number} [because] the user that is nearest to a part with a `reason`
 * @property {string} [reason] why it is linked even if nothing uses it
 *
 * @typedef {object} Report
 * @property {string[][]} places
 * @property {Part[]} parts
 * @property {Record<string, number>} others the sizes of the files that are not drawn
 */

export class Item {
  bytes = 0;
  /** @type {Item[]} the largest first */
  children = [];
  /** @type {Item[]} */
  users = [];
  /** @type {Item | undefined} */
  because;
  reason = "";

  /**
   * @param {string} name
   * @param {Item} [parent]
   */
  constructor(name, parent) {
    this.name = name;
    this.parent = parent;
    parent?.children.push(this);
  }

  /** @returns {Item[]} from the root down to this */
  get path() {
    return [...(this.parent?.path ?? []), this];
  }

  /** @returns {Item[]} this and all below it */
  get family() {
    return [this, ...this.children.flatMap((child) => child.family)];
  }
}

/** @param {Report} report */
export function buildTree({ places, parts }) {
  const root = new Item("All");
  /** @type {Map<string, Item>} */
  const groups = new Map();
  /** @type {(place: string[]) => Item} */
  const groupAt = (place) => {
    if (!place.length) return root;
    const key = JSON.stringify(place);
    const group = groups.get(key) ?? new Item(place[place.length - 1], groupAt(place.slice(0, -1)));
    groups.set(key, group);
    return group;
  };
  const parents = places.map(groupAt);
  const items = parts.map(({ name, place }) => new Item(name, parents[place]));
  for (const [index, { bytes, uses = [], because, reason = "" }] of parts.entries()) {
    const item = items[index];
    for (const holder of item.path) holder.bytes += bytes;
    for (const used of uses) items[used].users.push(item);
    if (because != undefined) item.because = items[because];
    item.reason = reason;
  }
  for (const group of [root, ...groups.values()]) group.children.sort(bySize);
  return root;
}

/** @type {(a: Item, b: Item) => number} */
export const bySize = (a, b) => b.bytes - a.bytes;

/**
 * The shortest chain of uses that leads to a part, or into a group. It starts with a part that has
 * a reason, and is empty if there is none.
 * @param {Item} item
 */
export function chainTo(item) {
  /** @type {Item[]} */
  const chain = [];
  let level = item.family;
  /** @type {Map<Item, Item | undefined>} */
  const next = new Map(level.map((member) => [member, undefined]));
  while (level.length) {
    for (let link = level.find(({ reason }) => reason); link; link = next.get(link)) {
      chain.push(link);
    }
    if (chain.length) break;
    level = level.flatMap((member) => {
      const { because } = member;
      if (!because || next.has(because)) return [];
      next.set(because, member);
      return because;
    });
  }
  return chain;
}

/**
 * Whatever uses a part, or anything in a group, from outside it.
 * @param {Item} item
 */
export function usersOf(item) {
  const inside = new Set(item.family);
  const users = new Set([...inside].flatMap((member) => member.users));
  return [...users].filter((user) => !inside.has(user)).sort(bySize);
}

/** @type {(id: string) => HTMLInputElement & HTMLCanvasElement} a part of page.html */
export const element = (id) => /** @type {any} */ (document.getElementById(id));

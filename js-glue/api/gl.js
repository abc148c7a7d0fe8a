// GL: lets users' JavaScript share contexts and objects with C. docs/graphics.md describes it.

import { gl } from "../gl/context.js";
import { addContext, contextOf, makeCurrent, removeContext } from "../gl/handles.js";
import { forgetObject, nameObject, objectOf, placeObject } from "../gl/objects.js";

/** @typedef {{majorVersion?: number, enableExtensionsByDefault?: unknown}} Attributes */

/** @param {string} kind of the objects, which it has by their names */
const table = (kind) =>
  new Proxy([], {
    get: (_, name) => objectOf(Number(name.toString()), kind),
    set(_, name, object) {
      if (object) placeObject(object, kind, Number(name));
      else forgetObject(Number(name));
      return true;
    },
  });

/** @param {any} context */
const describe = (context) =>
  context ? { handle: context.id, version: context.version, GLctx: context } : null;

/** @type {(context: any, attributes?: Attributes) => number} */
const registerContext = (context, { enableExtensionsByDefault = true } = {}) =>
  addContext(context, context && "texStorage2D" in context ? 2 : 1, enableExtensionsByDefault);

export const GL = {
  buffers: table("Buffer"),
  framebuffers: table("Framebuffer"),
  programs: table("Program"),
  queries: table("Query"),
  renderbuffers: table("Renderbuffer"),
  samplers: table("Sampler"),
  shaders: table("Shader"),
  syncs: table("Sync"),
  textures: table("Texture"),
  transformFeedbacks: table("TransformFeedback"),
  vaos: table("VertexArray"),
  getNewId: () => nameObject({}, "Reserved"),

  registerContext,
  /** @type {(canvas: HTMLCanvasElement, attributes?: Attributes) => number} */
  createContext(canvas, attributes) {
    const version = Math.max(attributes?.majorVersion ?? 1, MIN_WEBGL_VERSION);
    const context = canvas.getContext(version > 1 ? "webgl2" : "webgl", attributes);
    return registerContext(context, attributes);
  },
  makeContextCurrent: makeCurrent,
  deleteContext: removeContext,
  getContext: (/** @type {number} */ handle) => describe(contextOf(handle)),
  get currentContext() {
    return describe(gl);
  },
};

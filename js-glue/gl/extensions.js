// Turns on WebGL's extensions.

/**
 * An extension's functions join the context's under the names that WebGL 2 has for them. Only
 * those that C can call do, since V8 turns an object with many added keys into a slow dictionary.
 * @type {(context: any, name: string) => boolean}
 */
export const enableExtension = (context, name) => {
  const extension = context.getExtension(name);
  if (!extension) return false;
  context.extensions.add(name);
  for (const key in extension) {
    if (/VertexArrayOES|^draw.*(ANGLE|BuffersWEBGL)|DivisorANGLE/.test(key)) {
      context[key.replace(/[A-Z]+$/, "")] = extension[key].bind(extension);
    }
  }
  return true;
};

/** @param {any} context */
export const enableUsualExtensions = (context) => {
  for (const name of context.getSupportedExtensions() ?? []) {
    // These slow a context down or draw warnings, so a program has to ask for them.
    if (!/debug|lose_context|polygon_mode/.test(name)) enableExtension(context, name);
  }
};

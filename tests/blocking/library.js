/* global addToLibrary */
addToLibrary({
  from_library__async: true,
  from_library: (value) => new Promise((resolve) => setTimeout(resolve, 0, value + 1)),
});

const MILLISECONDS_TO_START = 60_000;

/** Hands a file to the browser's downloads. @param {string} name @param {Blob} content */
export function saveFile(name, content) {
  // Of no particular type, so that the browser adds no ending to the name.
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), MILLISECONDS_TO_START);
}

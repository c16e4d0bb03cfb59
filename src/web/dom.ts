/** An element that the page's own markup has. */
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no #${id}.`);
  return element;
}

export function setText(id: string, text: string): void {
  const element = byId(id, HTMLElement);
  // Setting a live region to the same text would announce it again.
  if (element.textContent !== text) element.textContent = text;
}

export function onClick(id: string, action: () => void): void {
  byId(id, HTMLElement).onclick = action;
}

/** The page cannot learn whether the download was kept. */
export function download(content: Blob, name: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
}

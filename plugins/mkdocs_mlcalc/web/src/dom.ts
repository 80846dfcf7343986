/** Creates an element. Strings in `children` become text nodes. */
export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Does not sanitise `html`, so it must come from the build. */
export function parseTrustedHtml(html: string): DocumentFragment {
  const template = createElement("template");
  template.innerHTML = html;
  return template.content;
}

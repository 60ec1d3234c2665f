/** Builds DOM from nodes and text only, so that a name from a model can never become markup. */

type Child = Node | string;
type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<
  Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML" | "style">
>;

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<Tag> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** One of the editor's Material icons. */
export function icon(name: string): HTMLElement {
  return el("i", { className: "material-icons notranslate", ariaHidden: "true" }, name);
}

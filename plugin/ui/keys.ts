/** The editor acts on keys whatever has the focus, so an arrow on one of our sliders would also move a cube. */
export function keepControlKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
    const { target, key } = event;
    const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    const isPress = (key === " " || key === "Enter") && (target as Element).matches("button, summary");
    if (isField || isPress || key === "Tab") event.stopPropagation();
  });
}

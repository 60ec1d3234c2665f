/** The page of orbit_input_test.ts: one element of 400 pixels, on a page that could scroll. */
import { OrbitController } from "../../core/camera/orbit_controller.ts";
import { projectToPixel } from "../../core/camera/pixels.ts";
import { bindOrbitInput } from "../../plugin/viewport/orbit_input.ts";

const page = globalThis;
document.body.style.cssText = "margin: 0; height: 3000px";
document.addEventListener("keydown", (event) => page.reachedPage.push(event.key));
document.addEventListener("contextmenu", (event) => page.reachedPage.push(event.type));

page.centrePixel = () => {
  page.controller.update(1e6);
  return projectToPixel(page.controller.camera(), { width: 400, height: 400 }, [0, 0, 0]);
};

page.mount = ({ tabIndex, damping }) => {
  page.unbind?.();
  const view = Object.assign(document.createElement("div"), { id: "view" }, tabIndex && { tabIndex });
  view.style.cssText = "width: 400px; height: 400px";
  document.body.replaceChildren(view);
  const bounds = { min: [-1, -1, -1], max: [1, 1, 1], center: [0, 0, 0], radius: Math.sqrt(3) };
  page.controller = new OrbitController(bounds, { yawDeg: 0, pitchDeg: 0, damping });
  page.changes = 0;
  page.reachedPage = [];
  page.unbind = bindOrbitInput(view, page.controller, { onChange: () => page.changes++ });
};

/** What is in the picture: which parts, in which pose and texture. */
import { nameOf, type Reference } from "../../core/input/mod.ts";
import { poseFields, shotPose } from "../../core/shot/mod.ts";
import { selectedParts } from "../live/selection.ts";
import type { Studio } from "../studio.ts";
import {
  button,
  checkbox,
  type Control,
  dynamic,
  group,
  row,
  select,
  slider,
  textInput,
  when,
} from "../ui/controls.ts";

/** Not the name of any animation, since each of those gets a prefix. */
const [FOLLOW, REST, STACK] = ["follow", "rest", "stack"];
const NAMED = "name:";

const hidden = (studio: Studio) => studio.draft().shot.hide ?? [];

function setHidden(studio: Studio, patterns: Reference[]): void {
  studio.change({ hide: patterns.length ? [...new Set(patterns)] : undefined });
}

export function partControls(studio: Studio): Control[] {
  const hide = (patterns: Reference[]) => setHidden(studio, [...hidden(studio), ...patterns]);
  const labelOf = (pattern: Reference) => {
    const id = typeof pattern === "string" ? pattern : pattern.id;
    return Object.hasOwn(OutlinerNode.uuids, id) ? OutlinerNode.uuids[id].name : nameOf(pattern);
  };
  const chip = (pattern: Reference) =>
    button({
      label: labelOf(pattern),
      icon: "visibility_off",
      hint: "Show it again",
      click: () => setHidden(studio, hidden(studio).filter((other) => other !== pattern)),
    });
  return [
    checkbox({
      label: "Selection only",
      hint: "Shows only what is selected in the editor",
      get: () => studio.draft().selectionOnly,
      set(isOn) {
        studio.draft().selectionOnly = isOn;
        studio.notify();
      },
    }),
    textInput({
      label: "Hide by name",
      hint: "The name of a group or an element. * stands for any text",
      placeholder: "hitbox, or wing_*",
      get: () => "",
      set: (pattern) => pattern.trim() && hide([pattern.trim()]),
    }),
    row(
      button({
        label: "Hide selected",
        enabled: () => Outliner.selected.length > 0,
        click: () => hide(selectedParts()),
      }),
      button({ label: "Show all", enabled: () => hidden(studio).length > 0, click: () => setHidden(studio, []) }),
    ),
    dynamic(() => hidden(studio).map(labelOf), () => [group("blockshot-chips", ...hidden(studio).map(chip))]),
  ];
}

export function poseControls(studio: Studio): Control[] {
  const shot = () => studio.draft().shot;
  const names = () => shotPose(shot())?.animations.map(nameOf);
  const chosen = () => !names() ? FOLLOW : [REST, NAMED + names()![0]][names()!.length] ?? STACK;
  const length = () =>
    Math.max(1, ...studio.model().animations.flatMap(({ name, length }) => names()?.includes(name) ? length : []));
  return [
    when(
      () => studio.model().animations.length || names()?.length,
      select({
        label: "Pose",
        options: () => [
          [FOLLOW, "As in the editor"],
          [REST, "Rest pose"],
          ...chosen() === STACK ? [[STACK, names()!.join(" + ")] as const] : [],
          ...studio.model().animations.map(({ name }) => [NAMED + name, name] as const),
        ],
        get: chosen,
        set(choice) {
          const animation = choice.slice(NAMED.length);
          studio.change({ pose: choice === FOLLOW ? undefined : choice === REST ? [] : { animation } });
        },
      }),
    ),
    when(
      () => names()?.length,
      dynamic(length, () => [
        slider({
          label: "Time",
          hint: "In seconds",
          min: 0,
          max: length(),
          step: 0.01,
          get: () => shotPose(shot())!.time,
          set: (time) => studio.change({ pose: { ...poseFields(shot()), time } }),
        }),
      ]),
    ),
    when(
      () => studio.model().textures.length > 1 || shot().texture,
      select({
        label: "Texture",
        hint: "Wears another of the project's textures",
        options: () => [["", "As in the editor"], ...studio.model().textures.map(({ name }) => [name, name] as const)],
        get: () => nameOf(shot().texture ?? ""),
        set: (texture) => studio.change({ texture: texture || undefined }),
      }),
    ),
  ];
}

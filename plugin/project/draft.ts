/** What a draft means, and the changes to it that are more than one field. A draft is never changed in place. */
import { dequal } from "dequal";
import { framedRadius, type OrbitState, rebasedOrbit } from "../../core/camera/mod.ts";
import { attempt, InputError, isRecord } from "../../core/input/mod.ts";
import type { LookChoice } from "../../core/look/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import {
  type Draft,
  isFitted,
  type NamedShot,
  plainCopy,
  poseFields,
  type ResolvedShot,
  resolveShot,
  type Shot,
  shotScene,
  type StoredShots,
  viewFields,
  writtenView,
} from "../../core/shot/mod.ts";
import type { OnShow } from "../live/on_show.ts";

/** The editor saves no more, and the picture should be that of the saved file. */
const DECIMALS = 5;

export const firstDraft = ({ draft, view }: StoredShots): Draft =>
  draft ?? { shot: view ? { view } : {}, follows: ["pose", "texture"], looks: [] };

/** It follows nothing, so that it is the picture that the command line makes. */
export const opened = ({ looks }: Draft, stored: NamedShot): Draft => ({
  shot: contentOf(stored),
  source: stored.name,
  follows: [],
  looks,
});

/** What decides its picture. */
export const contentOf = ({ name: _name, version: _version, ...shot }: Shot): Shot => plainCopy(shot);

/** With all that it takes from elsewhere written out. */
export function writtenOut({ shot, follows, plays }: Draft, onShow: OnShow): Shot {
  const whole: Shot = { ...shot, ...Object.fromEntries(follows.map((field) => [field, onShow[field]])) };
  return plainCopy(plays && shot.output?.animate ? { ...whole, pose: { animation: plays } } : whole);
}

/** A shot of version 1 goes by names, which a rename would break. Those that cannot be found stay as they are. */
export function withIds(model: Model | undefined, shot: Shot): Shot {
  const resolved = model && attempt(() => resolveShot(model, shot));
  if (!resolved || resolved instanceof InputError) return shot;
  const { scene: { pose, texture }, modelCamera } = resolved;
  return plainCopy({
    ...shot,
    pose: pose?.animations.length ? { ...poseFields(shot), animation: pose.animations } : shot.pose,
    texture: texture ?? shot.texture,
    camera: modelCamera ?? shot.camera,
  });
}

/** Whether it holds more than a few clicks would bring back. */
export function hasUnstoredWork(draft: Draft, stored: NamedShot[]): boolean {
  const source = stored.find(({ name }) => name === draft.source);
  if (source) return !dequal(writtenOut(draft, {}), contentOf(source));
  const { view: _view, look: _look, ...others } = plainCopy(draft.shot);
  return Object.keys(others).length > 0 || Boolean(draft.anchor);
}

/** `look` becomes the shot's and one of the kept ones, where it takes the place of `replaced`. */
export function withKeptLook(draft: Draft, look: LookChoice, replaced?: LookChoice): Draft {
  const at = draft.looks.findIndex((kept) => dequal(kept, replaced ?? look));
  const looks = !isRecord(look) ? draft.looks : at < 0 ? [...draft.looks, look] : draft.looks.with(at, look);
  return { ...draft, shot: { ...draft.shot, look }, looks };
}

const isPlaced = (shot: ResolvedShot) => !shot.camera && !shot.modelCamera && !isFitted(shot);

/** What the view is relative to now, if it was placed by hand. */
export function anchorOf(model: Model, shot: Shot): Draft["anchor"] {
  const resolved = resolveShot(model, shot);
  if (!isPlaced(resolved)) return undefined;
  const bounds = shotScene(resolved).orbitBounds;
  return { center: bounds.center, radius: framedRadius(bounds), display: shot.display };
}

/** The same view as when it was anchored, relative to what is drawn now. */
export function heldStill(model: Model, shot: Shot, anchor: Draft["anchor"]): Shot {
  const now = anchor && anchor.display === shot.display && anchorOf(model, shot);
  if (!now) return shot;
  const gaps = [now.radius - anchor.radius, ...now.center.map((value, axis) => value - anchor.center[axis])];
  if (gaps.every((gap) => Math.abs(gap) < 10 ** -DECIMALS)) return shot;
  const view = rounded(rebasedOrbit(writtenView(resolveShot(model, shot)), anchor, now));
  return { ...shot, view: { ...viewFields(shot), ...view } };
}

export function rounded(view: OrbitState): OrbitState {
  return JSON.parse(JSON.stringify(view), (_, value) => typeof value === "number" ? +value.toFixed(DECIMALS) : value);
}

/** The part of live_model_test.ts that runs in the editor. */
import { ProjectReader } from "../../plugin/live/model.ts";
import { drawn } from "./drawn.ts";

function editorState() {
  const objects = [...Group.all, ...Outliner.elements].map(({ mesh }) => mesh);
  const poses = objects.map(({ position, rotation, scale, visible }) => [position, rotation.toArray(), scale, visible]);
  return JSON.stringify([poses, Timeline.time, Project.saved, Undo.history.length]) + Codecs.project.compile();
}

globalThis.readLiveModel = () => {
  const before = editorState(), model = new ProjectReader().read();
  const poses = model.animations.slice(0, 3).map(({ name, length }) => ({ animations: [name], time: 0.37 * length }));
  const requests = [{}, { texture: model.textures.at(-1)?.id }, ...poses.map((pose) => ({ pose }))];
  const scenes = requests.map((request) => [request, drawn(model.scene(request))]);
  return JSON.stringify({ scenes, isUnchanged: editorState() === before });
};

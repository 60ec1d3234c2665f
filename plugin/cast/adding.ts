/** Bringing actors into a project, from other tabs and from files. */
import type { NamedActor } from "../../core/shot/mod.ts";
import type { Workspace } from "../project/workspace.ts";
import { pickFile } from "../ui/files.ts";
import { reportUnusable } from "../ui/messages.ts";
import { actorsOf, withActor, withNewCopy } from "./cast_edits.ts";
import { copyOfFile, copyOfTab } from "./copies.ts";

const ACTOR_FILE = { resource_id: "blockshot_actor", type: "Model or Skin", extensions: ["bbmodel", "png"] };

export const otherTabs = ({ project }: Workspace): ModelProject[] =>
  ModelProject.all.filter((tab) => tab !== project && !tab.format.image_editor);

export const tabName = (tab: ModelProject): string => tab.getDisplayName(false);

export const tabOf = (workspace: Workspace, { copyOf }: NamedActor): ModelProject | undefined =>
  otherTabs(workspace).find((tab) => tabName(tab) === copyOf);

/** Only a copy that can be read gets into the project. */
async function readable({ castModels }: Workspace, url: string, name: string): Promise<string> {
  await castModels.check(url, name);
  return url;
}

export function addActor(workspace: Workspace, actor: NamedActor): void {
  if (Project !== workspace.project) return;
  workspace.editScene("Add actor", (shot) => withActor(workspace.model(), shot, actor));
  workspace.selection.select(actorsOf(workspace.model(), workspace.draft.shot).length - 1);
}

export function addFile(workspace: Workspace): void {
  pickFile(ACTOR_FILE, async (bytes, fileName) => {
    const name = fileName.replace(/\.[^.]*$/, "");
    addActor(workspace, {
      name,
      copyOf: name,
      model: await readable(workspace, copyOfFile(fileName, bytes), name),
    });
  });
}

function withTab(workspace: Workspace, tab: ModelProject, use: (url: string) => void): void {
  readable(workspace, copyOfTab(tab), tabName(tab))
    .then(use, (error) => reportUnusable(tabName(tab), error));
}

export function addTab(workspace: Workspace, tab: ModelProject): void {
  withTab(workspace, tab, (model) => addActor(workspace, { name: tabName(tab), copyOf: tabName(tab), model }));
}

/** In the draft and in every stored shot. */
export function refreshActor(workspace: Workspace, actor: NamedActor): void {
  withTab(workspace, tabOf(workspace, actor)!, (model) => {
    if (Project !== workspace.project || model === actor.model) return;
    const shots = workspace.stored.shots.map((shot) => withNewCopy(shot, actor.model!, model));
    workspace.change("Refresh actor", (draft) => ({ ...draft, shot: withNewCopy(draft.shot, actor.model!, model) }), {
      shots,
    });
  });
}

// Why will init fail, or pass the mirror by?
import { advice, toFinding } from "../../../findings/draft.ts";
import { type Finding, isError, type Skipped } from "../../../findings/finding.ts";
import { fileAndLine } from "../../../findings/source.ts";
import { cacheAsMirror } from "./cache.ts";
import { coverageProblems } from "./coverage.ts";
import { ignoredConfiguration } from "./ignored.ts";
import { hiddenVersions, impliedMirrorsIn } from "./implied.ts";
import { wrongPlaces } from "./places.ts";
import { configCommand, initFolders, methodsOf, ownMethods, type Problem, type Scene } from "./scene.ts";

export function diagnoseConfig(scene: Scene): { findings: Finding[]; skipped: Skipped[] } {
  const implied = initFolders(scene).flatMap((folder) => impliedMirrorsIn(folder, scene));
  const isUsed = ownMethods(scene).length > 0 || implied.some((folder) => scene.disk.isSame(folder, scene.mirror));
  const remote = methodsOf(scene).filter(({ kind }) => kind === "network_mirror" || kind === "oci_mirror");
  // A network mirror may well be this folder, served.
  const mayBeUsed = isUsed || remote.length > 0;

  const ignored = ignoredConfiguration(scene, mayBeUsed);
  const causes = [...ignored, ...wrongPlaces(scene)];
  const problems = [
    ...causes,
    ...(ignored.some(isError) ? [] : coverageProblems(scene)),
    ...hiddenVersions(scene),
    ...cacheAsMirror(scene),
    ...(mayBeUsed || causes.some(isError) ? [] : [notInUse(scene)]),
  ];
  const skipped = remote.map(({ kind, block }) => ({
    what: `what the ${kind} at ${fileAndLine(block.span)} holds`,
    why: "verify works offline",
  }));
  return { findings: problems.map((problem) => toFinding(problem, problem.id, "install")), skipped };
}

function notInUse(scene: Scene): Problem {
  const { installer, installation, locations } = scene.config;
  const state = installation
    ? "No filesystem_mirror in this block has its path."
    : `There is no provider_installation block in ${locations.mainFile}, so init goes to the registry.`;
  return {
    id: "mirror/not-in-use",
    severity: "warning",
    title: `${installer.name} does not use this mirror here`,
    cause: `${state} That is as it should be on a machine that only fills or serves the mirror, or with init -plugin-dir.`,
    span: installation?.block.name.span,
    fix: { ...advice("where init runs, add the mirror to the CLI configuration"), commands: [configCommand(scene)] },
  };
}

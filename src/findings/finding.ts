// The public result format. Fields may be added; none may change or go.
import type { Pictures } from "./pictures.ts";

export interface Result {
  version: 1;
  /** Root causes first. */
  findings: Finding[];
  /** The repairs that `--fix` made. */
  fixed?: Finding[];
  skipped: Skipped[];
  /** With `--baseline`, and then `findings` has only the new ones. */
  baseline?: BaselineEffect;
}

export interface BaselineEffect {
  /** How many findings it holds that are still there. */
  hidden: number;
  /** Its entries that were looked for and not found. */
  stale: { file: string; id: string }[];
}

/** Something that was not checked, so that silence about it cannot pass for "fine". */
export interface Skipped {
  what: string;
  why: string;
  /** Not part of the output. A command that meets such an entry must not end with a clean result. */
  isPastLimit?: boolean;
}

/** An error fails or has failed. A warning probably will. */
export type Severity = (typeof SEVERITIES)[number];

/** The gravest first. */
export const SEVERITIES = ["error", "warning", "note"] as const;
export type Layer = "language" | "state" | "core" | "provider" | "install" | "runner" | "cluster" | "container";
export type Confidence = "certain" | "likely" | "possible";

/**
 * `safe` is the only sensible reading and moves no infrastructure, `review` guesses at intent or changes addresses
 * or an output's shape, and `manual` is advice or a command.
 */
export type Safety = "safe" | "review" | "manual";

export interface Finding extends Pictures {
  /** "area/name", and stable. Ids that start with "syntax/" mean that the file does not parse. */
  id: string;
  severity: Severity;
  layer: Layer;
  confidence: Confidence;
  title: string;
  cause: string;
  location?: Location;
  subject?: string;
  evidence: Evidence[];
  fix?: Fix;
}

export interface Evidence {
  text: string;
  location?: Location;
  /** Set when the text is a line of a log: what that line is to the finding. */
  role?: "cause" | "symptom" | "context" | "again";
}

export interface Fix {
  summary: string;
  safety: Safety;
  edits?: Edit[];
  commands?: string[];
}

/** `file` is relative to the working directory. Lines and columns (UTF-16 units) count from 1; the end is exclusive. */
export interface Location {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export type Edit = TextEdit | { create: string; text: string } | { makeExecutable: string };

export interface TextEdit {
  location: Location;
  text: string;
  /** The file's byte order mark goes too. It lies before column 1, so no location can take it in. */
  removesByteOrderMark?: true;
}

export function isSyntaxError(finding: Finding): boolean {
  return finding.id.startsWith("syntax/");
}

/** A draft of a finding need not say that it is one. */
export function isError({ severity = "error" }: Partial<Pick<Finding, "severity">>): boolean {
  return severity === "error";
}

/** A rule that throws costs only itself, and says so. */
export function skippedForBug(what: string, error: unknown): Skipped {
  return { what, why: `infradoctor has a bug here, please report it: ${String(error)}` };
}

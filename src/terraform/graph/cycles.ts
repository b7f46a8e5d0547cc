import { stronglyConnected } from "./components.ts";
import type { Edge, Vertex } from "./graph.ts";

/** Vertices that all wait for one another, with every edge between them. There may be several loops in it. */
export interface Knot {
  vertices: Vertex[];
  edges: Edge[];
}

export function findKnots(vertices: Vertex[]): Knot[] {
  return knotsIn(vertices, (vertex) => vertex.edges);
}

/** The knots that some edges make by themselves. */
export function knotsAmong(edges: Edge[]): Knot[] {
  const leaving = new Map<Vertex, Edge[]>();
  for (const edge of edges) {
    const known = leaving.get(edge.from);
    if (known) known.push(edge);
    else leaving.set(edge.from, [edge]);
  }
  return knotsIn(leaving.keys(), (vertex) => leaving.get(vertex) ?? []);
}

function knotsIn(starts: Iterable<Vertex>, edgesOf: (vertex: Vertex) => Edge[]): Knot[] {
  return stronglyConnected(starts, (vertex) => edgesOf(vertex).map((edge) => edge.to))
    .filter(([first, second]) => second || (first && edgesOf(first).some((edge) => edge.to === first)))
    .map((vertices) => {
      const members = new Set(vertices);
      return { vertices, edges: vertices.flatMap(edgesOf).filter((edge) => members.has(edge.to)) };
    });
}

/** The shortest loop that starts with an edge of a knot. */
export function loopThrough(first: Edge, knot: Knot): Edge[] {
  const inKnot = new Set(knot.edges);
  const reachedBy = new Map<Vertex, Edge>([[first.to, first]]);
  for (const vertex of reachedBy.keys()) {
    if (vertex === first.from) break;
    for (const edge of vertex.edges) {
      if (inKnot.has(edge) && !reachedBy.has(edge.to)) reachedBy.set(edge.to, edge);
    }
  }
  const rest: Edge[] = [];
  for (let edge = reachedBy.get(first.from); edge && edge !== first; edge = reachedBy.get(edge.from)) rest.push(edge);
  return [first, ...rest.reverse()];
}

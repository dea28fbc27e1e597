declare module 'edmonds-blossom-fixed' {
  /** Takes `[vertex, vertex, weight]` edges; gives each vertex's mate, or -1. */
  export default function blossom(
    edges: [number, number, number][],
    maxCardinality?: boolean,
  ): number[]
}

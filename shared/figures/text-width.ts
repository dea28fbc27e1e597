/** A sheet cannot measure its text, so this estimates the width of a line. */
export function widthOfText(text: string, size: number): number {
  const wide = text.match(/[MWm@\p{Script=Han}]/gu)?.length ?? 0
  const capitals = text.match(/\p{Lu}/gu)?.length ?? 0
  return size * (0.5 * text.length + 0.15 * capitals + 0.35 * wide)
}

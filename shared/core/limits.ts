export const MEGABYTE = 1024 * 1024

/** Input past one of these is refused at once, with its figure. */
export const LIMITS = {
  listBytes: 20 * MEGABYTE,
  unzippedBytes: 50 * MEGABYTE,
  textLength: 500_000,
  textLines: 10_000,
  lineLength: 2000,
  tableColumns: 100,
  sheets: 100,
  modelsPerUnit: 100_000,
  pointsPerUnit: 100_000,
  nestingDepth: 200,
  campaignBytes: 200 * MEGABYTE,
  players: 1024,
  rounds: 200,
  unitsPerRoster: 500,
  dicePerPool: 100,
  approachActions: 500,
  sketchedActions: 60,
  indexLines: 500,
  nameLength: 200,
  score: 1_000_000,
  undoSteps: 100,
} as const

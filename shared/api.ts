/** The one contract between the window and the main process. */
import type { Patch } from 'immer'
import { z } from 'zod'
import type { Command } from './campaign/commands/perform'
import type { Backup } from './campaign/file/backups'
import type { Conflict } from './campaign/file/copies'
import type { HistoryLine } from './campaign/file/history'
import { mergeChoicesSchema } from './campaign/merge/choices'
import type { MergePlan } from './campaign/merge/merge'
import type { Campaign } from './campaign/model/schema'
import { newCampaignSchema } from './campaign/presets/new-campaign'
import { PRESET_NAMES } from './campaign/presets/shipped'
import type { Article } from './campaign/reports/house-rules'
import type { Impact } from './campaign/reports/impact'
import { SAMPLE_GAMES } from './campaign/sample/games'
import { isRecord } from './core/json'
import type { Message } from './core/message'
import type { Result } from './core/result'
import { LANGUAGES } from './locales/languages'
import type { Screen } from './screens'
import { EXPORTS, INKS, packOptionsSchema, PAPERS, PARTS } from './sheets/pack-options'

export const THEMES = ['system', 'light', 'dark'] as const

export const preferencesSchema = z.object({
  language: z.enum(LANGUAGES),
  theme: z.enum(THEMES),
  paper: z.enum(PAPERS),
  ink: z.enum(INKS),
  /** Those of a round's pack that this club prints. */
  parts: z.array(z.enum(PARTS)),
})
export type Preferences = z.infer<typeof preferencesSchema>

export const recentFileSchema = z.object({ path: z.string(), name: z.string(), date: z.iso.date() })
export type RecentFile = z.infer<typeof recentFileSchema>

/** Each command checks its own fields when it runs. */
const command = z.custom<Command>((value) => isRecord(value) && typeof value.type === 'string')

const JOB_KINDS = ['preview', 'output'] as const
export type JobKind = (typeof JOB_KINDS)[number]

/** What the window may ask. No request carries a path that the user did not choose. */
export const REQUESTS = {
  start: z.undefined(),
  setPreferences: preferencesSchema.partial(),
  createCampaign: newCampaignSchema,
  /** The rules that such a campaign would have. */
  previewCampaign: newCampaignSchema,
  openCampaign: z.undefined(),
  openRecent: z.object({ path: z.string() }),
  /** Opens the file that the system asked for. */
  openHandedOver: z.undefined(),
  forgetRecent: z.object({ path: z.string() }),
  openSample: z.object({ game: z.enum(SAMPLE_GAMES), preset: z.enum(PRESET_NAMES).optional() }),
  /** With the settings of a recent file, or with no path of one that is then chosen. */
  nextSeason: newCampaignSchema.pick({ name: true }).extend({ path: z.string() }),
  closeCampaign: z.undefined(),
  showFile: z.undefined(),
  /** `previewedAt` is the revision of the preview that the organizer has accepted, if there was one. */
  perform: z.object({ command, previewedAt: z.int().optional() }),
  /** Moves to a new file, to which changes that failed to save can be sent again. */
  saveAs: z.undefined(),
  listBackups: z.undefined(),
  restoreBackup: z.object({ file: z.string() }),
  settleConflict: z.object({ keep: z.enum(['held', 'file']) }),
  /** Asks for another copy of the open campaign, and offers it for merging. */
  chooseCopy: z.undefined(),
  previewMerge: mergeChoicesSchema,
  merge: z.object({ choices: mergeChoicesSchema, previewedAt: z.int() }),
  declineMerge: z.object({ opensIt: z.boolean() }),
  /** What can be done for the last campaign that would not open. */
  findRescue: z.undefined(),
  acceptRescue: z.undefined(),
  exportPreset: z.undefined(),
  exportVisionIndex: z.undefined(),
  exportMoraleTables: z.object({ round: z.int().min(1) }),
  exportScenario: z.object({ scenarioId: z.string() }),
  previewPack: packOptionsSchema,
  savePack: packOptionsSchema,
  printPack: packOptionsSchema,
  exportNews: z.object({ format: z.enum(EXPORTS), language: z.enum(LANGUAGES) }),
  findAddresses: z.undefined(),
  openPhones: z.object({ host: z.ipv4(), port: z.int().min(1).max(65_535) }),
  closePhones: z.undefined(),
  /** Without a player, it is the wall's link. */
  renewLink: z.object({ playerId: z.string().optional() }),
  openWall: z.undefined(),
  /** Without a player, everyone's. */
  printLinkCards: z.object({ playerId: z.string().optional(), as: z.enum(['paper', 'pdf']) }),
  cancelJob: z.object({ kind: z.enum(JOB_KINDS) }),
  settleClosing: z.object({ mayClose: z.boolean() }),
}
export type RequestName = keyof typeof REQUESTS
export type RequestInput<Name extends RequestName> = z.input<(typeof REQUESTS)[Name]>

export interface HistoryView {
  revision: number
  undo: HistoryLine[]
  redo: HistoryLine[]
}

export interface PhoneLink {
  url: string
  isConnected: boolean
}

/** The state of the phones' server, while it is on. */
export interface PhoneLinks {
  url: string
  wall: PhoneLink
  players: (PhoneLink & { playerId: string })[]
}

export interface OpenFile {
  path: string
  campaign: Campaign
  history: HistoryView
  conflict?: Conflict
  /** The name of another copy's file, which is offered for merging. */
  otherCopy?: string
}

export interface AppState {
  version: string
  preferences: Preferences
  recent: RecentFile[]
  file: OpenFile | null
  phones?: PhoneLinks
  /** What the organizer should know of the file that was just opened, or failed to open. */
  problem?: Message
}

/** A change that is on disk: patches for the window's copy, or the whole if it was reread. */
export interface Update {
  summary: Message
  history: HistoryView
  warning?: Message
  /** `since` is the revision that the patches apply to. */
  change: { patches: Patch[]; since: number } | { campaign: Campaign }
}

/** A change that is not made yet, because it would rewrite what has been played. */
export interface Preview {
  summary: Message
  impact: Impact
  revision: number
}

export interface MergePreview extends Pick<
  MergePlan,
  'doings' | 'conflicts' | 'namesakes' | 'changesNothing'
> {
  impact: Partial<Impact>
  revision: number
}

export interface Rescue {
  cause: Message
  backup: Backup
}

/** Null where the user cancelled a dialog. */
type Opened = Result<AppState | null>

export interface Answers {
  start: AppState
  setPreferences: Preferences
  createCampaign: Opened
  previewCampaign: Result<Article[]>
  openCampaign: Opened
  openRecent: Opened
  openHandedOver: Opened
  forgetRecent: AppState
  openSample: Opened
  nextSeason: Opened
  closeCampaign: AppState
  showFile: undefined
  perform: Result<Update | Preview>
  saveAs: Opened
  listBackups: Backup[]
  restoreBackup: Result<Update>
  settleConflict: Result<Update>
  chooseCopy: Opened
  previewMerge: Result<MergePreview>
  merge: Result<Update>
  declineMerge: Opened
  findRescue: Rescue | undefined
  acceptRescue: Opened
  /** The file's name, or null if cancelled. */
  exportPreset: Result<string | null>
  exportVisionIndex: Result<string | null>
  exportMoraleTables: Result<string | null>
  exportScenario: Result<string | null>
  previewPack: Result<Uint8Array | null>
  /** The file's name, or null if cancelled. */
  savePack: Result<string | null>
  /** False or null if cancelled. */
  printPack: Result<boolean | null>
  exportNews: Result<string | null>
  /** This computer's addresses, and where the phones were last served. */
  findAddresses: { addresses: string[]; host: string; port: number }
  openPhones: Result<undefined>
  closePhones: undefined
  renewLink: Result<unknown>
  openWall: undefined
  /** A PDF's name, true once printed, and false or null if cancelled. */
  printLinkCards: Result<string | boolean | null>
  cancelJob: undefined
  settleClosing: undefined
}

export type MenuAction =
  | 'new'
  | 'open'
  | 'sample'
  | 'napoleonic'
  | 'saveAs'
  | 'close'
  | 'importLists'
  | 'pasteList'
  | 'pasteResults'
  | 'merge'
  | 'print'
  | 'printTonight'
  | 'share'
  | 'savePdf'
  | 'undo'
  | 'redo'
  | 'history'
  | 'backups'
  | 'about'

/** What the main process tells the window unasked. */
export type AppEvent =
  | { type: 'menu'; action: MenuAction }
  | { type: 'navigate'; screen: Screen }
  | { type: 'openRecent'; path: string }
  | { type: 'handedOver' }
  | { type: 'prefer'; preferences: Partial<Preferences> }
  | { type: 'state'; state: AppState; notice?: Message }
  /** Players have changed the campaign from their phones. */
  | ({ type: 'played' } & Pick<Update, 'change' | 'history'>)
  | { type: 'phones'; phones?: PhoneLinks }
  | { type: 'problem'; problem: Message }
  | { type: 'progress'; kind: JobKind; share: number }
  | { type: 'closing' }

/**
 * What the preload script gives the page. `Dropped` is the DOM's `File`. Answers and events come as
 * JSON, but for a PDF's bytes: Electron would take 80 ms to copy a club's campaign object by object.
 */
export interface Bridge<Dropped> {
  ask<Name extends RequestName>(name: Name, input: RequestInput<Name>): Promise<unknown>
  /** Takes a file, not a path, so that the page cannot name one that the user did not drop. */
  openDropped(file: Dropped): Promise<string>
  listen(listener: (event: string) => void): void
}

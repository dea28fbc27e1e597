/** The one contract between the window and the main process. */
import type { Patch } from 'immer'
import { z } from 'zod'
import type { Command } from './campaign/commands/perform'
import { newCampaignSchema } from './campaign/create'
import type { Campaign } from './campaign/schema'
import { isRecord } from './core/json'
import { LANGUAGES } from './core/language'
import type { Message } from './core/message'
import type { Result } from './core/result'
import type { Reading } from './rosters/read-lists'
import { packOptionsSchema, PAPERS } from './sheets/pack-options'

export const THEMES = ['system', 'light', 'dark'] as const

export const preferencesSchema = z.object({
  language: z.enum(LANGUAGES),
  theme: z.enum(THEMES),
  paper: z.enum(PAPERS),
})
export type Preferences = z.infer<typeof preferencesSchema>

export const recentFileSchema = z.object({ path: z.string(), name: z.string(), date: z.iso.date() })
export type RecentFile = z.infer<typeof recentFileSchema>

/** The key of the refusal for a sound change that the disk would not take. */
export const NOT_SAVED = 'file.notSaved'

/** Each command checks its own fields when it runs. */
const command = z.custom<Command>((value) => isRecord(value) && typeof value.type === 'string')

/** What the window may ask. No request carries a path that the user did not choose. */
export const REQUESTS = {
  start: z.undefined(),
  setPreferences: preferencesSchema.partial(),
  createCampaign: newCampaignSchema,
  openCampaign: z.undefined(),
  openRecent: z.object({ path: z.string() }),
  forgetRecent: z.object({ path: z.string() }),
  openSample: z.undefined(),
  closeCampaign: z.undefined(),
  showFile: z.undefined(),
  perform: command,
  /** Moves to a new file, to which changes that failed to save can be sent again. */
  saveAs: z.undefined(),
  readLists: z.instanceof(Uint8Array),
  exportVisionIndex: z.undefined(),
  previewPack: packOptionsSchema,
  savePack: packOptionsSchema,
  printPack: packOptionsSchema,
  settleClosing: z.object({ mayClose: z.boolean() }),
}
export type RequestName = keyof typeof REQUESTS
export type RequestInput<Name extends RequestName> = z.input<(typeof REQUESTS)[Name]>

export interface HistoryLine {
  summary: Message
  at: string
}

export interface HistoryView {
  revision: number
  undo: HistoryLine[]
  redo: HistoryLine[]
}

export interface OpenFile {
  path: string
  campaign: Campaign
  history: HistoryView
}

export interface AppState {
  version: string
  preferences: Preferences
  recent: RecentFile[]
  file: OpenFile | null
}

/** A change that is on disk: patches for the window's copy, or the whole if it was reread. */
export interface Update {
  summary: Message
  history: HistoryView
  change: { patches: Patch[] } | { campaign: Campaign }
}

/** Null where the user cancelled a dialog. */
type Opened = Result<AppState | null>

export interface Answers {
  /** `problem` says why the file asked for at launch is not open. */
  start: AppState & { problem?: Message }
  setPreferences: AppState
  createCampaign: Opened
  openCampaign: Opened
  openRecent: Opened
  forgetRecent: AppState
  openSample: Opened
  closeCampaign: AppState
  showFile: undefined
  perform: Result<Update>
  saveAs: Opened
  readLists: Result<Reading>
  /** The file's name, or null if cancelled. */
  exportVisionIndex: Result<string | null>
  previewPack: Result<Uint8Array>
  /** The file's name, or null if cancelled. */
  savePack: Result<string | null>
  /** False if cancelled. */
  printPack: Result<boolean>
  settleClosing: undefined
}

export const SCREENS = [
  'overview',
  'players',
  'rounds',
  'desk',
  'standings',
  'vision',
  'sheets',
  'settings',
] as const
export type Screen = (typeof SCREENS)[number]

/** A screen whose rule set is not in use is not shown. */
export function screensOf({ ruleSets }: Campaign): Screen[] {
  return SCREENS.filter((screen) => screen !== 'vision' || ruleSets.includes('night'))
}

export type MenuAction =
  | 'new'
  | 'open'
  | 'sample'
  | 'saveAs'
  | 'close'
  | 'importLists'
  | 'pasteList'
  | 'print'
  | 'savePdf'
  | 'undo'
  | 'redo'
  | 'history'
  | 'about'

/** What the main process tells the window unasked. */
export type AppEvent =
  | { type: 'menu'; action: MenuAction }
  | { type: 'navigate'; screen: Screen }
  | { type: 'openRecent'; path: string }
  | { type: 'prefer'; preferences: Partial<Preferences> }
  | { type: 'state'; state: AppState; notice?: Message }
  | { type: 'problem'; problem: Message }
  | { type: 'closing' }

/** What the preload script gives the page. `Dropped` is the DOM's `File`. */
export interface Bridge<Dropped> {
  ask<Name extends RequestName>(name: Name, input: RequestInput<Name>): Promise<Answers[Name]>
  /** Takes a file, not a path, so that the page cannot name one that the user did not drop. */
  openDropped(file: Dropped): Promise<Opened>
  listen(listener: (event: AppEvent) => void): void
}

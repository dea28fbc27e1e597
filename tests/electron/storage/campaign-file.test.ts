import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { hostname } from 'node:os'
import { expect, test, vi } from 'vitest'
import { Session } from '../../../electron/session/session'
import { CampaignFile } from '../../../electron/storage/campaign-file'
import { writeExportFile } from '../../../electron/storage/export-file'
import { onDisk } from '../../../electron/storage/faults'
import { fileNameFor } from '../../../electron/storage/file-name'
import { withLock } from '../../../electron/storage/lock'
import { machineId } from '../../../electron/storage/machine-id'

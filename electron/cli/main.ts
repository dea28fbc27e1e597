/** The `bivouac` command. It runs under plain Node, and starts Electron for a window or a PDF. */
import { CommanderError } from 'commander'
import { version } from '../../package.json'
import { addAppCommands } from './app-commands'
import { addArmyCommands } from './army-commands'
import { addFileCommands } from './file-commands'
import { addGameCommands } from './game-commands'
import { addMapCommands } from './map-commands'
import { addOtherHandsCommands } from './other-hands-commands'
import { addPlayerCommands } from './player-commands'
import { addRoundCommands } from './round-commands'
import { addRulesCommand } from './rules-command'
import { addServeCommand } from './serve-command'
import { addSheetCommands } from './sheet-commands'
import { words } from './terminal'
import { createProgram, EXIT, explainMisuse, UsageError } from './usage'

function misused(explanation: string): void {
  process.stderr.write(`${explanation}\n${words.t('usage.seeHelp')}\n`)
  process.exitCode = EXIT.usage
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})

const program = createProgram(version)
addFileCommands(program)
addPlayerCommands(program)
addRoundCommands(program)
addGameCommands(program)
addMapCommands(program)
addOtherHandsCommands(program)
addArmyCommands(program)
addSheetCommands(program)
addServeCommand(program)
addRulesCommand(program)
addAppCommands(program)

program.parseAsync().catch((error: unknown) => {
  if (error instanceof UsageError) misused(words.tell(error.fault))
  else if (!(error instanceof CommanderError)) throw error
  else if (error.exitCode !== EXIT.done) misused(explainMisuse(error))
})

import { powerSaveBlocker } from 'electron'
import type { Answers, AppEvent, PhoneLinks } from '../../shared/api'
import { ok, present, refuse, type Result } from '../../shared/core/result'
import { ownAddresses, USUAL_PORT } from '../server/addresses'
import type { PhoneServer } from '../server/phone-server'
import type { Session } from '../session/session'
import type { PreferencesFile } from '../storage/preferences-file'
import { createQueue } from '../storage/queue'

/** The window's server for phones. It is off at every launch, and goes off with its campaign. */
export class PhoneSwitch {
  readonly #queue = createQueue()
  #running: { server: PhoneServer; wakeLock: number } | undefined

  constructor(
    private readonly preferences: PreferencesFile,
    private readonly send: (event: AppEvent) => void,
  ) {}

  get status(): PhoneLinks | undefined {
    return this.#running?.server.status
  }

  findAddresses(): Answers['findAddresses'] {
    const addresses = ownAddresses()
    const { host = '', port = USUAL_PORT } = this.preferences.data.phones ?? {}
    return { addresses, host: addresses.includes(host) ? host : present(addresses[0]), port }
  }

  switchOn(session: Session, place: { host: string; port: number }): Promise<Result<undefined>> {
    return this.#queue(async () => {
      if (this.#running) return ok(undefined)
      const { PhoneServer } = await import('../server/phone-server')
      const started = await PhoneServer.start(session, {
        ...place,
        onChange: () => this.#tell(),
        onProblem: (problem) => this.send({ type: 'problem', problem }),
      })
      if (!started.ok) return started
      // The laptop's owner is playing, and six tables would stop if it dozed off.
      const wakeLock = powerSaveBlocker.start('prevent-app-suspension')
      this.#running = { server: started.value, wakeLock }
      this.#tell()
      await this.preferences.set({ phones: place })
      return ok(undefined)
    })
  }

  switchOff(): Promise<void> {
    return this.#queue(async () => {
      const running = this.#running
      if (!running) return
      this.#running = undefined
      powerSaveBlocker.stop(running.wakeLock)
      await running.server.stop()
      this.#tell()
    })
  }

  async renew(playerId?: string): Promise<Result<unknown>> {
    return this.#running ? this.#running.server.renew(playerId) : refuse('phones.isOff')
  }

  #tell(): void {
    this.send({ type: 'phones', phones: this.status })
  }
}

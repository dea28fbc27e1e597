import { shell } from 'electron'
import { refuse } from '../../shared/core/result'
import { toPdf, toPrinter } from '../printing/paper'
import { exportFile } from './dialogs'
import type { MainWindow } from './main-window'
import type { Handlers } from './requests'
import type { WindowState } from './window-state'

type PhoneRequest =
  'findAddresses' | 'openPhones' | 'closePhones' | 'renewLink' | 'openWall' | 'printLinkCards'

export function phoneRequests(host: WindowState, window: MainWindow): Pick<Handlers, PhoneRequest> {
  const { phones } = host
  return {
    findAddresses: () => phones.findAddresses(),
    renewLink: ({ playerId }) => phones.renew(playerId),

    openPhones(place) {
      const session = host.session()
      return session.ok ? phones.switchOn(session.value, place) : session
    },

    async closePhones() {
      await phones.switchOff()
      return undefined
    },

    // The wall opens in the system's browser, so that no window of ours reaches the network.
    async openWall() {
      if (phones.status) await shell.openExternal(phones.status.wall.url)
      return undefined
    },

    async printLinkCards({ playerId, as }) {
      const { preferences, file, phones: status } = host.state
      if (!file || !status) return refuse('phones.isOff')
      const links = status.players.filter((it) => it.playerId === (playerId ?? it.playerId))
      if (links.length === 0) return refuse('sheets.nothingChosen')
      const { renderLinkCards } = await import('../../shared/sheets/link-cards')
      const { title, html } = await renderLinkCards(file.campaign, links, preferences)
      if (as === 'paper') return toPrinter(html, preferences.paper)
      return exportFile(window.native, host, {
        title,
        name: 'PDF',
        suffix: '.pdf',
        content: () => toPdf(html),
      })
    },
  }
}

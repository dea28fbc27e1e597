import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import { THEMES, type AppEvent, type AppState, type MenuAction } from '../../shared/api'
import { SCREENS, screensOf, type Screen } from '../../shared/screens'
import { unique } from '../../shared/core/lists'
import { languageName, LANGUAGES } from '../../shared/locales/languages'
import type { Words } from '../../shared/locales/words'

const SEPARATOR: Item = { type: 'separator' }
const SHORTCUTS: Partial<Record<Screen, string>> = {
  sheets: 'CmdOrCtrl+Shift+E',
  reference: 'F1',
  settings: 'CmdOrCtrl+,',
}
const isMac = (): boolean => process.platform === 'darwin'

/** The native menus. Each item tells the page, which does what its own button would. */
export class Menus {
  #shown = ''

  constructor(
    private readonly words: Words,
    private readonly send: (event: AppEvent) => void,
  ) {}

  /** Rebuilds the bar only when it would differ: doing so closes an open menu. */
  show(state: AppState): void {
    const template = [
      ...(isMac() ? [this.#appMenu()] : []),
      this.#fileMenu(state),
      this.#editMenu(state),
      this.#viewMenu(state),
      ...(isMac() ? [this.#windowMenu()] : []),
      { label: this.words.t('menu.help'), submenu: [this.#action('about')] },
    ]
    const look = JSON.stringify(template)
    if (look !== this.#shown) Menu.setApplicationMenu(Menu.buildFromTemplate(template))
    this.#shown = look
  }

  /** The ready-made menus of macOS stay in English, so each item is named here. */
  #appMenu(): Item {
    const roles = ['services', 'hide', 'hideOthers', 'unhide', 'quit'] as const
    return {
      label: 'Bivouac',
      submenu: roles.map((role) => ({ role, label: this.words.t(`menu.${role}`) })),
    }
  }

  #windowMenu(): Item {
    const { t } = this.words
    const roles = ['minimize', 'zoom', 'front'] as const
    return {
      role: 'window',
      label: t('menu.window'),
      submenu: roles.map((role) => ({ role, label: t(`menu.${role}`) })),
    }
  }

  #fileMenu({ file, recent }: AppState): Item {
    const { t } = this.words
    const open = file !== null
    const recentItems = recent.map(({ name, path }) =>
      // "&" marks a shortcut letter in a label, and a campaign's name is only text.
      this.#item(name.replaceAll('&', '&&'), { type: 'openRecent', path }, { toolTip: path }),
    )
    return {
      label: t('menu.file'),
      submenu: [
        this.#action('new', 'CmdOrCtrl+N'),
        this.#action('open', 'CmdOrCtrl+O'),
        { label: t('menu.recent'), enabled: recent.length > 0, submenu: recentItems },
        this.#action('sample'),
        this.#action('napoleonic'),
        SEPARATOR,
        this.#action('importLists', 'CmdOrCtrl+I', open),
        this.#action('pasteList', 'CmdOrCtrl+Shift+I', open),
        this.#action('pasteResults', undefined, open),
        this.#action('merge', undefined, open),
        this.#action('saveAs', 'CmdOrCtrl+Shift+S', open),
        this.#action('backups', undefined, open),
        SEPARATOR,
        this.#action('savePdf', 'CmdOrCtrl+E', open),
        this.#action('print', 'CmdOrCtrl+P', open),
        this.#action('printTonight', 'CmdOrCtrl+Shift+P', open && file.campaign.rounds.length > 0),
        this.#action('share', undefined, open),
        SEPARATOR,
        this.#action('close', 'CmdOrCtrl+W', open),
        ...(isMac() ? [] : [{ role: 'quit' as const, label: t('menu.quit') }]),
      ],
    }
  }

  /** Undo and Redo stay enabled: in a field being typed in, they act on its text. */
  #editMenu({ file }: AppState): Item {
    const { t } = this.words
    const clipboard = (['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({
      role,
      label: t(`menu.${role}`),
    }))
    return {
      label: t('menu.edit'),
      submenu: [
        this.#action('undo', 'CmdOrCtrl+Z'),
        this.#action('redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
        this.#action('history', 'CmdOrCtrl+Shift+H', file !== null),
        SEPARATOR,
        ...clipboard,
      ],
    }
  }

  #viewMenu({ file, preferences }: AppState): Item {
    const { t } = this.words
    // The rail shows only what the campaign uses. The desk and the board stay within reach here.
    const used = file ? screensOf(file.campaign) : SCREENS
    const shown = unique([...used, 'desk', 'board', 'reference'] as const)
    const numbered = used.filter((screen) => !SHORTCUTS[screen]).slice(0, 9)
    const shortcutOf = (screen: Screen): string | undefined =>
      numbered.includes(screen) ? `CmdOrCtrl+${numbered.indexOf(screen) + 1}` : SHORTCUTS[screen]
    const screens = shown.map((screen) =>
      this.#item(
        t(`screen.${screen}`),
        { type: 'navigate', screen },
        {
          id: screen,
          accelerator: shortcutOf(screen),
          enabled: file !== null,
        },
      ),
    )
    const languages = LANGUAGES.map((language) =>
      this.#choice(languageName(language), { language }, preferences.language === language),
    )
    const themes = THEMES.map((theme) =>
      this.#choice(t(`theme.${theme}`), { theme }, preferences.theme === theme),
    )
    const zoom = (['zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'] as const).map((role) => ({
      role,
      label: t(`menu.${role}`),
    }))
    return {
      label: t('menu.view'),
      submenu: [
        ...screens,
        SEPARATOR,
        { label: t('preferences.language'), submenu: languages },
        { label: t('preferences.theme'), submenu: themes },
        SEPARATOR,
        ...zoom,
      ],
    }
  }

  #action(action: MenuAction, accelerator?: string, enabled = true): Item {
    const label = this.words.t(`menu.${action}`)
    return this.#item(label, { type: 'menu', action }, { id: action, accelerator, enabled })
  }

  #choice(label: string, preferences: Partial<AppState['preferences']>, checked: boolean): Item {
    const id = Object.values(preferences).join()
    return this.#item(label, { type: 'prefer', preferences }, { id, type: 'radio', checked })
  }

  #item(label: string, event: AppEvent, rest: Item): Item {
    return { label, click: () => this.send(event), ...rest }
  }
}

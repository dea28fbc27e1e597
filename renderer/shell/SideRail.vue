<script setup lang="ts">
import {
  BookOpen,
  Check,
  Compass,
  Dices,
  History,
  ListOrdered,
  Moon,
  Printer,
  Redo2,
  Map as MapIcon,
  ScrollText,
  Settings,
  Smartphone,
  Swords,
  Trees,
  Undo2,
  Users,
} from '@lucide/vue'
import type { Component } from 'vue'
import { SCREEN_GROUPS, screensOf, type Screen } from '../../shared/screens'
import { useWords } from '../../shared/figures/use-words'
import { useApp } from '../stores/app'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import BivouacMark from '../ui/BivouacMark.vue'
import IconButton from '../ui/IconButton.vue'
import { stableComputed } from '../ui/stable-computed'

const ICONS: Record<Screen, Component> = {
  overview: Compass,
  players: Users,
  rounds: Swords,
  desk: Dices,
  board: Trees,
  phones: Smartphone,
  standings: ListOrdered,
  scenarios: ScrollText,
  map: MapIcon,
  vision: Moon,
  sheets: Printer,
  reference: BookOpen,
  settings: Settings,
}

const app = useApp()
const store = useCampaign()
const view = useView()
const { t } = useWords()

/** A screen that was opened from the menu is listed for as long as it is shown. */
const groups = stableComputed(() => {
  const shown = [...screensOf(store.campaign), view.screen]
  return (['campaign', 'table', 'reference'] as const)
    .map((group) => ({
      group,
      screens: [...SCREEN_GROUPS[group]].filter((it) => shown.includes(it)),
    }))
    .filter(({ screens }) => screens.length > 0)
})

function hintFor(way: 'undo' | 'redo'): string {
  const change = store.nextTo(way)?.summary
  return change ? t(`history.${way}What`, { change }) : t(`menu.${way}`)
}
</script>

<template>
  <aside class="rail">
    <header>
      <p class="brand row caps"><BivouacMark /> Bivouac</p>
      <p class="name">{{ store.campaign.name }}</p>
    </header>

    <nav>
      <div
        v-for="{ group, screens } in groups"
        :key="group"
        role="group"
        :aria-label="t(`shell.group.${group}`)"
      >
        <p class="caps" aria-hidden="true">{{ t(`shell.group.${group}`) }}</p>
        <button
          v-for="screen in screens"
          :key="screen"
          type="button"
          class="line"
          :aria-current="view.screen === screen ? 'page' : undefined"
          :aria-description="screen === 'phones' && app.state.phones ? t('phones.on') : undefined"
          @click="view.screen = screen"
        >
          <component :is="ICONS[screen]" /> {{ t(`screen.${screen}`) }}
          <span
            v-if="screen === 'phones' && app.state.phones"
            class="tag accent"
            aria-hidden="true"
            >{{ t('phones.on') }}</span
          >
        </button>
      </div>
    </nav>

    <footer class="row">
      <p class="grow row small soft saved" :title="store.file.path">
        <template v-if="store.isSlow">{{ t('shell.saving') }}</template>
        <template v-else-if="!store.unsaved"><Check /> {{ t('shell.saved') }}</template>
      </p>
      <IconButton
        v-for="way in ['undo', 'redo'] as const"
        :key="way"
        :disabled="!store.nextTo(way)"
        :label="hintFor(way)"
        :icon="way === 'undo' ? Undo2 : Redo2"
        data-repeats
        @click="store.send({ type: way })"
      />
      <IconButton :label="t('history.title')" :icon="History" @click="view.dialog = 'history'" />
    </footer>
  </aside>
</template>

<style scoped>
.rail {
  display: flex;
  flex-direction: column;
  border-right: 1px solid var(--line);
  background: var(--paper-sunk);
}
header {
  padding: 1.1rem 1rem 0.2rem;
}
.brand {
  align-items: end;
  gap: 0.45rem;
}
.brand svg {
  width: 1.9rem;
  color: var(--ink);
}
.name {
  display: -webkit-box;
  margin-top: 0.6rem;
  overflow: hidden;
  font: 600 1.2rem/1.2 var(--serif);
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
nav {
  flex: 1;
  overflow-y: auto;
}
nav .caps {
  padding: 0.6rem 1rem 0.15rem;
}
nav button.line {
  padding: 0.35rem 1rem;
  border-radius: 0;
  outline-offset: -2px;
}
nav button[aria-current] {
  font-weight: 600;
}
footer {
  gap: 0;
  padding: 0.4rem 0.3rem 0.4rem 0.8rem;
  border-top: 1px solid var(--line);
}
footer button.quiet {
  padding-inline: 0.4rem;
}
.saved {
  gap: 0.25rem;
  overflow: hidden;
  white-space: nowrap;
}
</style>

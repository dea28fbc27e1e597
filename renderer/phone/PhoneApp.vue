<script setup lang="ts">
import { WifiOff } from '@lucide/vue'
import { computed, defineAsyncComponent, watchEffect } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import BivouacMark from '../ui/BivouacMark.vue'
import { useSinglePresses } from '../ui/use-single-presses'
import { connect, connection, follow, LINK, view } from './connection'
import LanguageChoice from './LanguageChoice.vue'
import { holdUp, resend, waiting } from './outbox'
import PlayerShell from './PlayerShell.vue'

const WallPage = defineAsyncComponent(() => import('./WallPage.vue'))

const { t, tell } = useWords()

follow()
resend()
// Leaving a field saves it, and a phone that is put away may never show this page again.
document.addEventListener('visibilitychange', () => {
  if (document.hidden && document.activeElement instanceof HTMLElement) {
    document.activeElement.blur()
  }
})
useSinglePresses(
  () => view.value?.revision,
  () => waiting.value > 0,
)
watchEffect(() => (document.title = view.value ? `${view.value.hall.name} – Bivouac` : 'Bivouac'))

const trouble = computed(() => {
  if (connection.value === 'replaced') return t('phone.replaced')
  if (connection.value === 'lost') return t(view.value?.own ? 'phone.lost' : 'phone.wallLost')
  return connection.value === 'live' && holdUp.value ? tell(holdUp.value) : undefined
})
</script>

<template>
  <div class="frame">
    <div role="status">
      <p v-if="trouble" class="row trouble">
        <WifiOff />
        <span class="grow"
          >{{ trouble }} <b v-if="waiting">{{ t('phone.waiting', { count: waiting }) }}</b></span
        >
        <button v-if="connection === 'replaced'" type="button" @click="connect">
          {{ t('phone.useHere') }}
        </button>
      </p>
    </div>
    <PlayerShell v-if="view?.own" :view :own="view.own" />
    <WallPage v-else-if="view" :view />
    <main v-else class="phone stack blank">
      <BivouacMark />
      <h1>Bivouac</h1>
      <p v-if="connection === 'unknown'">{{ t(LINK ? 'phone.unknownLink' : 'phone.front') }}</p>
      <p v-else>{{ t('phone.opening') }}</p>
      <LanguageChoice />
    </main>
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
.trouble {
  padding: 0.5rem 0.8rem;
  background: var(--ink);
  color: var(--paper);
}
.trouble button {
  color: var(--ink);
}
.blank {
  justify-items: center;
  padding: 20vh 1.5rem 0;
  text-align: center;
}
.blank svg {
  width: 5rem;
}
</style>

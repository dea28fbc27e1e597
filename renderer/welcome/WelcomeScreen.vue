<script setup lang="ts">
import { BookOpen, Flag, FolderOpen, Plus, X } from '@lucide/vue'
import { useWords } from '../../shared/figures/use-words'
import { languageName, LANGUAGES } from '../../shared/locales/languages'
import { ask } from '../bridge'
import { useApp } from '../stores/app'
import { useView } from '../stores/view'
import BivouacMark from '../ui/BivouacMark.vue'
import IconButton from '../ui/IconButton.vue'

const app = useApp()
const view = useView()
const words = useWords()
const { t } = words

const WAYS_IN = [
  { id: 'new', icon: Plus, go: () => (view.dialog = 'new') },
  { id: 'open', icon: FolderOpen, go: () => app.open(ask('openCampaign')) },
  { id: 'sample', icon: BookOpen, go: () => app.open(ask('openSample', { game: 'old-world' })) },
  { id: 'napoleonic', icon: Flag, go: () => app.open(ask('openSample', { game: 'napoleonic' })) },
] as const

async function forget(path: string): Promise<void> {
  app.receive(await ask('forgetRecent', { path }))
}
</script>

<template>
  <main class="welcome">
    <header>
      <BivouacMark />
      <h1>Bivouac</h1>
      <p class="soft">{{ t('app.tagline') }}</p>
    </header>

    <div class="halves">
      <section class="stack">
        <h2 class="caps">{{ t('welcome.begin') }}</h2>
        <button v-for="{ id, icon, go } in WAYS_IN" :key="id" type="button" class="way" @click="go">
          <component :is="icon" />
          <span>
            <b>{{ t(`welcome.${id}`) }}</b>
            <span class="soft small">{{ t(`welcome.${id}Hint`) }}</span>
          </span>
        </button>
      </section>

      <section class="stack">
        <h2 class="caps">{{ t('welcome.recent') }}</h2>
        <p v-if="app.state.recent.length === 0" class="soft">{{ t('welcome.noRecent') }}</p>
        <ul v-else class="plain-list recent">
          <li v-for="{ path, name, date } in app.state.recent" :key="path" class="row">
            <button
              type="button"
              class="line"
              :title="path"
              @click="app.open(ask('openRecent', { path }))"
            >
              <span class="grow">
                <b class="clip">{{ name }}</b>
                <span class="soft small clip"
                  >{{ words.date(date) }} · {{ path.split(/[\\/]/).at(-1) }}</span
                >
              </span>
            </button>
            <IconButton :icon="X" :label="t('welcome.forget', { name })" @click="forget(path)" />
          </li>
        </ul>
      </section>
    </div>

    <footer class="row">
      <p class="grow soft small">{{ t('app.unofficial') }}</p>
      <button
        v-for="language in LANGUAGES"
        :key="language"
        type="button"
        :lang="language"
        :aria-pressed="words.language === language"
        @click="app.prefer({ language })"
      >
        {{ languageName(language) }}
      </button>
    </footer>
  </main>
</template>

<style scoped>
.welcome {
  display: grid;
  align-content: center;
  gap: 1.6rem;
  max-width: 56rem;
  min-height: 100%;
  margin: auto;
  padding: 1.5rem 2rem;
}
header {
  padding-bottom: 1.4rem;
  border-bottom: 3px double var(--line-strong);
  text-align: center;
}
header svg {
  width: 5.5rem;
}
h1 {
  font-size: 3rem;
}
header p {
  font-size: 1.1rem;
}
.way {
  justify-content: flex-start;
  gap: 0.9rem;
  padding: 0.7rem 1rem;
  border-color: var(--line);
  font-weight: 400;
  text-align: left;
}
.way > svg {
  color: var(--accent);
  font-size: 1.4rem;
}
.way b {
  font: 600 1.1rem var(--serif);
}
:is(.way, .recent) span > * {
  display: block;
}
.recent {
  max-height: 16rem;
  overflow-y: auto;
}
.recent li {
  gap: 0;
  border-bottom: 1px solid var(--line);
}
.recent button {
  outline-offset: -2px;
}
footer {
  padding-top: 1rem;
  border-top: 1px solid var(--line);
}
</style>

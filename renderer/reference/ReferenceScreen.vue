<!-- Every rule in the app's words, searchable. -->
<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { isRefereed } from '../../shared/campaign/scenarios/references'
import { plainWords } from '../../shared/core/names'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import ScreenFrame from '../ui/ScreenFrame.vue'
import { booksOf, matches } from './books'

const store = useCampaign()
const words = useWords()
const { t } = words

const query = ref('')
const search = useTemplateRef<HTMLInputElement>('search')
onMounted(() => search.value?.focus())

const books = computed(() => booksOf(store.campaign, words))
// The campaign's own rules come last, and are the ones to open if it plays no published rule set.
const chosen = ref(isRefereed(store.campaign) ? 0 : books.value.length - 1)
const sought = computed(() => plainWords(query.value))
const found = computed(() =>
  books.value.map((book) => ({
    ...book,
    entries: book.entries.filter((entry) => matches(sought.value, book, entry)),
  })),
)
const shown = computed(() =>
  found.value.filter(({ entries }, at) =>
    sought.value.length > 0 ? entries.length > 0 : at === chosen.value,
  ),
)

function open(at: number): void {
  query.value = ''
  chosen.value = at
}

/** Splits a text into runs, and marks those that match the search. */
function runsOf(text: string): { run: string; marked: boolean }[] {
  if (sought.value.length === 0) return [{ run: text, marked: false }]
  return text.split(/([\p{L}\p{N}]+)/u).map((run) => ({
    run,
    marked: sought.value.some((word) => plainWords(run)[0]?.startsWith(word)),
  }))
}
</script>

<template>
  <ScreenFrame :title="t('screen.reference')" fixed>
    <template #actions>
      <input
        ref="search"
        v-model="query"
        class="search"
        type="search"
        :aria-label="t('reference.search')"
        :placeholder="t('reference.search')"
      />
    </template>
    <div class="panes">
      <ul class="plain-list pane-list">
        <li v-for="({ name, entries }, at) in found" :key="at">
          <button
            type="button"
            class="line"
            :aria-current="(!sought.length && at === chosen) || undefined"
            @click="open(at)"
          >
            <span class="grow">{{ name }}</span>
            <b v-if="sought.length && entries.length">{{ entries.length }}</b>
          </button>
        </li>
      </ul>
      <div class="pane-page stack" role="region" tabindex="0" :aria-label="t('screen.reference')">
        <p v-if="shown.length === 0" class="soft">{{ t('reference.nothing') }}</p>
        <section v-for="{ name, credit, entries } in shown" :key="name" class="stack book">
          <h2 class="ruled">{{ name }}</h2>
          <p v-if="credit" class="small soft">{{ credit }}</p>
          <article v-for="({ title, paragraphs }, at) in entries" :key="at" class="rule">
            <h3>{{ title }}</h3>
            <p
              v-for="({ label, text }, line) in paragraphs"
              :key="line"
              :class="{ 'rule-note': label }"
            >
              <b v-if="label">{{ label }}{{ ' ' }}</b>
              <component
                :is="marked ? 'mark' : 'span'"
                v-for="({ run, marked }, place) in runsOf(text)"
                :key="place"
                >{{ run }}</component
              >
            </p>
          </article>
        </section>
      </div>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.search {
  width: 20rem;
}
.pane-page {
  outline-offset: -2px;
}
.book {
  max-width: 46rem;
}
mark {
  background: var(--zone-yellow);
  color: var(--ink);
}
</style>

<!-- For a television across a hall. Nobody scrolls it, so what does not fit takes turns. -->
<script setup lang="ts">
import { computed, onBeforeUnmount, ref } from 'vue'
import type { PhoneView } from '../../shared/campaign/phones/player-page'
import { useWords } from '../../shared/figures/use-words'
import RoundClock from '../ui/RoundClock.vue'
import { clockOffsetMs } from './connection'
import FixtureList from './FixtureList.vue'
import LanguageChoice from './LanguageChoice.vue'
import MapImage from './MapImage.vue'
import StandingsList from './StandingsList.vue'

const TURN_MS = 10_000
const TABLES_A_PAGE = 6
const LINES_A_PAGE = 12

const props = defineProps<{ view: PhoneView }>()
const { t, tell } = useWords()

const turn = ref(0)
const turning = setInterval(() => (turn.value += 1), TURN_MS)
onBeforeUnmount(() => clearInterval(turning))

const hall = computed(() => props.view.hall)
const pages = computed(() => {
  const { teams, standings, fixtures } = hall.value
  const tables = Math.max(Math.ceil(fixtures.length / TABLES_A_PAGE), 1)
  const lines = Math.max(Math.ceil((teams.length + standings.length) / LINES_A_PAGE), 1)
  return { tables, lines, both: Math.max(tables, lines) }
})
/** The map has the whole screen, once the tables and the standings have all had their turn. */
const page = computed(() => turn.value % (pages.value.both + (props.view.mapEdition ? 1 : 0)))

const fixtures = computed(() => {
  const first = TABLES_A_PAGE * (page.value % pages.value.tables)
  return hall.value.fixtures.slice(first, first + TABLES_A_PAGE)
})

/** The teams head the standings. */
const ranking = computed(() => {
  if (page.value >= pages.value.both) return undefined
  const { teams, standings } = hall.value
  const from = LINES_A_PAGE * (page.value % pages.value.lines)
  const to = from + LINES_A_PAGE
  const among = (line: number): number => Math.max(line - teams.length, 0)
  return { teams: teams.slice(from, to), standings: standings.slice(among(from), among(to)) }
})
</script>

<template>
  <main class="wall">
    <header class="row">
      <h1 class="grow clip">{{ hall.name }}</h1>
      <LanguageChoice class="languages" />
      <span v-if="hall.round">{{ t('round.number', { round: hall.round }) }}</span>
      <RoundClock v-if="hall.clockEndsAt" :ends-at="hall.clockEndsAt" :offset-ms="clockOffsetMs" />
    </header>
    <section v-if="ranking">
      <FixtureList :fixtures />
      <p v-if="hall.byes.length" class="soft aside">
        {{ t('round.byeFor', { names: hall.byes.map(({ name }) => name) }) }}
      </p>
      <p v-if="hall.fixtures.length === 0" class="soft">
        {{ t(hall.round ? 'phone.noGamesInRound' : 'phone.noGames') }}
      </p>
    </section>
    <section v-if="ranking">
      <p v-if="hall.midRound" class="soft clip caption">{{ tell(hall.midRound) }}</p>
      <StandingsList v-bind="ranking" />
    </section>
    <section v-if="view.mapEdition" v-show="!ranking" class="map">
      <MapImage :edition="view.mapEdition" />
    </section>
    <p v-if="hall.notice" class="clip aside notice">{{ hall.notice }}</p>
  </main>
</template>

<style scoped>
.wall {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 11fr) minmax(0, 9fr);
  gap: 0 1.6em;
  padding: 0.4em 1em;
  overflow: hidden;
  font-size: min(4.1vh, 2.35vw);
  line-height: 1.2;
}
header {
  grid-column: span 2;
  gap: 1em;
  margin-bottom: 0.3em;
  border-bottom: 0.15em double var(--line-strong);
}
h1 {
  font-size: 1.5em;
}
.clock {
  font-size: 2.2em;
}
.languages {
  font-size: 1rem;
  opacity: 0;
}
header:is(:hover, :focus-within) .languages {
  opacity: 1;
}
section {
  overflow: hidden;
}
img {
  width: 100%;
  height: 100%;
}
.aside {
  font-size: 0.8em;
}
.caption {
  margin: 0;
  font-size: 0.6em;
}
.notice,
.map {
  grid-column: span 2;
}
.wall :deep(.fixture) {
  grid-template-columns: 2em minmax(0, 3fr) minmax(0, 2fr);
  align-items: center;
  gap: 0 0.6em;
}
.wall :deep(.table-number) {
  grid-row: auto;
}
.wall :deep(.about) {
  max-height: 3.6em;
  overflow: hidden;
  font-size: 0.66em;
}
.wall :deep(.player-names) {
  display: flex;
  flex-wrap: nowrap;
}
.wall :deep(.player-name > span:last-child) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.wall :deep(.ledger :is(td, th)) {
  padding: 0.07em 0.3em;
}
.wall :deep(.ledger tbody th) {
  width: 100%;
  max-width: 0;
}
.wall :deep(.ledger thead th) {
  font-size: 0.5em;
}
</style>

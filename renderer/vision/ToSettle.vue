<script setup lang="ts">
import { computed } from 'vue'
import { factionName } from '../../shared/figures/faction-name'
import {
  glimmers,
  nearMatches,
  unknownFactions,
  type Fielded,
} from '../../shared/figures/night/vision-review'
import { useWords } from '../../shared/figures/use-words'
import { indexName, VISIONS } from '../../shared/rules/night/index-schema'
import { useCampaign } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'
import NearMatchLine from './NearMatchLine.vue'
import { useIndexEditing } from './use-index-editing'

const props = defineProps<{ fielded: Fielded[] }>()
const store = useCampaign()
const { amend, addFaction } = useIndexEditing()
const words = useWords()
const { t } = words

const unknown = computed(() => unknownFactions(props.fielded))
const matches = computed(() => nearMatches(props.fielded))
const aglow = computed(() => glimmers(props.fielded))
const factions = computed(
  () => new Map(store.campaign.visionIndex.map((faction) => [faction.id, faction])),
)

/** A spelling becomes one more name of the faction; a list that names none is given it. */
function identify(
  { written, players: [player] }: (typeof unknown.value)[number],
  id: string,
): void {
  const faction = factions.value.get(id)
  if (!faction || !player) return
  if (written) void amend(faction, { subLists: [...faction.subLists, written] })
  else {
    void store.send({ type: 'editRoster', playerId: player.id, changes: { faction: faction.en } })
  }
}

function labelOf(id: string): string {
  const faction = factions.value.get(id)
  return faction ? indexName(faction, words.language) : t('vision.sameAs')
}
</script>

<template>
  <section v-if="unknown.length + matches.length + aglow.length > 0" class="card stack settle">
    <h2>{{ t('vision.toSettle') }}</h2>
    <div v-for="(entry, index) in unknown" :key="entry.written ?? index" class="row wrap">
      <b class="grow">
        <template v-if="entry.written">
          {{
            t('vision.unknown', {
              faction: factionName(entry.written, words.language),
              names: entry.players.map(({ name }) => name),
            })
          }}
        </template>
        <template v-else>{{
          t('vision.unnamed', { names: entry.players.map(({ name }) => name) })
        }}</template>
      </b>
      <SelectField
        value=""
        :aria-label="t('vision.sameAs')"
        :options="['', ...factions.keys()]"
        :label="labelOf"
        @choose="identify(entry, $event)"
      />
      <button
        v-for="vision in entry.written ? VISIONS : []"
        :key="vision"
        type="button"
        @click="addFaction(factionName(entry.written ?? '', words.language), vision)"
      >
        {{ t(`vision.addAs.${vision}`) }}
      </button>
    </div>
    <p v-for="{ name, faction, sign } in aglow" :key="faction.id + name" class="row wrap">
      <span class="grow">{{
        t(sign === name ? 'vision.mayGlow' : 'vision.mayGlowBy', {
          name,
          sign,
          faction: indexName(faction, words.language),
        })
      }}</span>
      <button
        type="button"
        class="link"
        @click="amend(faction, { luminescent: [...faction.luminescent, { en: name, fr: name }] })"
      >
        {{ t('vision.glows') }}
      </button>
      <button
        type="button"
        class="link"
        @click="amend(faction, { dismissed: [...faction.dismissed, name] })"
      >
        {{ t('vision.doesNotGlow') }}
      </button>
    </p>
    <NearMatchLine v-for="match in matches" :key="match.faction.id + match.name" :match />
  </section>
</template>

<style scoped>
.settle {
  gap: 0.4rem;
  box-shadow: inset 3px 0 var(--accent);
}
select {
  width: 11rem;
}
</style>

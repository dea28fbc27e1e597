<script setup lang="ts">
import { computed } from 'vue'
import { checkList, listRoundOf } from '../../shared/campaign/armies/list-state'
import type { Roster } from '../../shared/campaign/model/schema'
import { fieldedPoints } from '../../shared/campaign/model/traits'
import { factionName } from '../../shared/figures/faction-name'
import ListStateTag from '../../shared/figures/ListStateTag.vue'
import { useWords } from '../../shared/figures/use-words'
import { indexName } from '../../shared/rules/night/index-schema'
import { useCampaign } from '../stores/campaign'
import TextField from '../ui/TextField.vue'

const props = defineProps<{
  roster: Roster
  /** Absent for an earlier version, which is only to be read. */
  playerId?: string
}>()
const store = useCampaign()
const words = useWords()
const { t } = words

const player = computed(() => store.campaign.players.find(({ id }) => id === props.playerId))
const check = computed(() => player.value && checkList(store.campaign, player.value))
const budget = computed(() => check.value?.budget ?? 0)
const points = computed(() => fieldedPoints(props.roster))
const spare = computed(() => budget.value - (points.value ?? 0))

function save(field: 'name' | 'faction', text: string): Promise<boolean> {
  return store.send({
    type: 'editRoster',
    playerId: props.playerId ?? '',
    changes: { [field]: text.trim() || null },
  })
}
</script>

<template>
  <div class="row">
    <TextField
      class="seamless grow title"
      :readonly="!playerId"
      :aria-label="t('editor.listName')"
      :placeholder="t('roster.untitled')"
      :value="roster.name ?? ''"
      :save="(text) => save('name', text)"
    />
    <slot />
  </div>
  <div class="row wrap facts">
    <TextField
      class="seamless grow"
      list="factions"
      :readonly="!playerId"
      :aria-label="t('column.faction')"
      :placeholder="t('editor.noFaction')"
      :value="roster.faction ? factionName(roster.faction, words.language) : ''"
      :save="(text) => save('faction', text)"
    />
    <datalist id="factions">
      <option
        v-for="faction in store.campaign.visionIndex"
        :key="faction.id"
        :value="indexName(faction, words.language)"
      />
    </datalist>
    <p v-if="points === null" class="soft">{{ t('roster.noPoints') }}</p>
    <template v-else-if="playerId">
      <p :class="{ over: spare < 0 }">
        <b>{{ t('editor.ofBudget', { points, budget }) }}</b> ·
        {{
          spare < 0 ? t('editor.over', { points: -spare }) : t('editor.spare', { points: spare })
        }}
      </p>
      <span class="gauge" :class="{ over: spare < 0 }"
        ><span :style="{ width: `${Math.min((100 * points) / (budget || 1), 100)}%` }"
      /></span>
    </template>
    <template v-if="player && check?.state">
      <ListStateTag v-if="check.state === 'stale'" :check />
      <label class="check small">
        <input
          type="checkbox"
          :checked="check.state === 'checked'"
          @change="
            store.send({
              type: 'markListChecked',
              playerId: player.id,
              checked: check.state !== 'checked',
            })
          "
        />
        {{ t('listState.check', { round: listRoundOf(store.campaign, player) }) }}
      </label>
    </template>
  </div>
</template>

<style scoped>
.seamless {
  margin-left: -0.55rem;
}
.row .title {
  font: 600 1.2rem var(--serif);
}
.facts {
  margin-top: -0.6rem;
}
.over {
  color: var(--accent);
}
</style>

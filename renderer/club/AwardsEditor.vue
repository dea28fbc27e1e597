<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { hasTerritories } from '../../shared/campaign/map/holdings'
import { awardRulesOf, MERITS, type AwardRule } from '../../shared/campaign/model/awards'
import { playerOf } from '../../shared/campaign/model/lookup'
import { hasAftermath } from '../../shared/campaign/model/parts-in-use'
import { tracksInUse } from '../../shared/campaign/model/tracks'
import { awardName, howItIsEarned } from '../../shared/campaign/reports/awards'
import { unique } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { afterPendingEdits } from '../shell/after-pending-edits'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'
import NewLineField from '../ui/NewLineField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const store = useCampaign()
const { t, tell } = useWords()

/** Nobody can earn an award for territories or veterans in a campaign that has none. */
const merits = computed(() =>
  MERITS.filter(
    (merit) =>
      (merit !== 'realm' || hasTerritories(store.campaign)) &&
      (merit !== 'veteran' || hasAftermath(store.campaign)),
  ),
)
const awards = computed(() => awardRulesOf(store.campaign))
/** The others are kept, for the day that the campaign has a use for them. */
const shown = computed(() =>
  [...awards.value.entries()].filter(([, { merit }]) => !merit || merits.value.includes(merit)),
)

/** What can earn an award, by a key for its menu. */
const ways = computed(() => {
  const tracks = tracksInUse(store.campaign).map(({ id }): [string, AwardRule] => [
    `most/${id}`,
    { most: id },
  ])
  const byMerit = merits.value.map((merit): [string, AwardRule] => [merit, { merit }])
  return new Map([['given', {}], ...tracks, ...byMerit])
})
const wayOf = ({ merit, most }: AwardRule): string => (most ? `most/${most}` : (merit ?? 'given'))
const nameOf = (award: AwardRule): string => tell(awardName(store.campaign, award))

function change(edit: (awards: AwardRule[]) => AwardRule[]): Promise<boolean> {
  return afterPendingEdits(() => store.send({ type: 'setAwards', awards: edit(awards.value) }))
}

function amend(at: number, edit: (award: AwardRule) => AwardRule): Promise<boolean> {
  return change((all) => all.map((award, place) => (place === at ? edit(award) : award)))
}
</script>

<template>
  <section class="stack awards">
    <h2 class="ruled">{{ t('finale.awards') }}</h2>
    <div v-for="([at, award], line) in shown" :key="at" class="row">
      <TextField
        class="grow"
        :aria-label="t('award.name', { number: line + 1 })"
        :value="nameOf(award)"
        :save="(name) => amend(at, (it) => ({ ...it, name }))"
      />
      <SelectField
        class="grow"
        :aria-label="t('award.goesTo', { name: nameOf(award) })"
        :value="wayOf(award)"
        :options="unique([...ways.keys(), wayOf(award)])"
        :label="(way) => tell(howItIsEarned(store.campaign, ways.get(way) ?? award))"
        @choose="amend(at, (it) => ({ name: it.name ?? nameOf(it), ...ways.get($event) }))"
      />
      <SelectField
        v-if="wayOf(award) === 'given'"
        class="grow"
        :aria-label="t('award.givenTo', { name: nameOf(award) })"
        :value="award.to?.[0] ?? ''"
        :options="['', ...store.campaign.players.map(({ id }) => id)]"
        :label="(id) => (id ? playerOf(store.campaign, id).name : t('award.nobodyYet'))"
        @choose="amend(at, ({ name }) => ({ name, to: $event ? [$event] : undefined }))"
      />
      <IconButton
        :icon="X"
        :label="t('territory.remove', { name: nameOf(award) })"
        @click="change((all) => all.toSpliced(at, 1))"
      />
    </div>
    <NewLineField :label="t('award.add')" :add="(name) => change((all) => [...all, { name }])" />
  </section>
</template>

<style scoped>
.awards,
.awards .row {
  gap: 0.3rem;
}
</style>

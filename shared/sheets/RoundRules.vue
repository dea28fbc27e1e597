<!-- The rules of tonight's scenarios and conditions, each printed once for all the tables. -->
<script setup lang="ts">
import { definitionsOf, type Condition } from '../battle/rule-sets'
import type { Campaign } from '../campaign/model/schema'
import { hasTextToPrint, scenarioOf } from '../campaign/scenarios/scenarios'
import { groupBy } from '../core/lists'
import { present } from '../core/result'
import { useWords } from '../figures/use-words'
import RuleColumns from './RuleColumns.vue'
import type { Sitting } from './scenario-sheets'

const { campaign, round, sittings, conditions } = defineProps<{
  campaign: Campaign
  round: number
  sittings: Sitting[]
  conditions: Condition[]
}>()
const { t, tell, text } = useWords()

const chapter = campaign.story.find(({ id }) => id === campaign.rounds[round - 1]?.chapterId)

/** A battle that is already at the desk keeps the options that it began with, and so its own copy. */
function copiesFor(
  concerned: Sitting[],
): { options: Sitting['muster']['options']; tables: string }[] {
  return [...groupBy(concerned, ({ muster }) => JSON.stringify(muster.options)).values()].map(
    (same) => ({
      options: present(same[0]).muster.options,
      tables: t('pack.atTables', {
        count: same.length,
        tables: same.map(({ battle }) => String(battle.table)),
      }),
    }),
  )
}

const sections = [
  ...[...groupBy(sittings, ({ battle }) => battle.scenario)].flatMap(([id, concerned]) => {
    const scenario = scenarioOf(campaign, id)
    const { name, briefing, reference, credit } = scenario
    const section = {
      title: tell(name),
      briefing: tell(briefing),
      reference,
      credit: credit && tell(credit),
    }
    return hasTextToPrint(scenario)
      ? copiesFor(concerned).map((copy) => ({ ...section, ...copy }))
      : []
  }),
  ...definitionsOf(conditions).flatMap(({ id, reference }) => {
    const section = {
      title: t(`ruleSet.${id}.name`),
      briefing: '',
      reference,
      credit: t(`ruleSet.${id}.credit`),
    }
    const concerned = sittings.filter(({ muster }) => muster.conditions.includes(id))
    return copiesFor(concerned).map((copy) => ({ ...section, ...copy }))
  }),
]
const hasFullRules = sections.some(({ credit }) => credit)
</script>

<template>
  <article class="sheet" :class="{ short: !hasFullRules }">
    <header class="sheet-head">
      <h1>{{ t('pack.rules', { round }) }}</h1>
    </header>
    <p v-if="chapter" class="briefing prose">
      <b>{{ text(chapter.title) }}.</b> {{ text(chapter.text) }}
    </p>
    <section
      v-for="({ title, tables, briefing, reference, credit, options }, at) in sections"
      :key="at"
      class="round-rules"
    >
      <header class="army-head">
        <h2>{{ title }}</h2>
        <p class="detail">{{ tables }}</p>
      </header>
      <p v-if="briefing" class="briefing prose">{{ briefing }}</p>
      <RuleColumns v-if="credit" :reference :options :credit />
    </section>
    <p v-if="hasFullRules" class="credit">{{ t('app.unofficial') }}</p>
  </article>
</template>

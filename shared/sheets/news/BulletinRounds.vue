<script setup lang="ts">
import { playersOn } from '../../campaign/model/lookup'
import type { Campaign } from '../../campaign/model/schema'
import { roundReportsOf } from '../../campaign/reports/round-reports'
import { battleTitle } from '../../figures/battle-words'
import PlayerNames from '../../figures/PlayerNames.vue'
import TeamScores from '../../figures/TeamScores.vue'
import { useWords } from '../../figures/use-words'

const { campaign } = defineProps<{ campaign: Campaign }>()
const words = useWords()
const { t, tell, text, number } = words

const entries = roundReportsOf(campaign)
</script>

<template>
  <section v-if="entries.length">
    <h2>{{ t('chronicle.title') }}</h2>
    <details
      v-for="({ round, date, chapter, battles }, at) in entries"
      :key="round"
      :open="at === 0"
    >
      <summary>
        <b>{{ t('round.number', { round }) }}</b>
        <span class="detail">{{ ' ' }}{{ words.date(date) }}</span>
      </summary>
      <TeamScores :campaign :round />
      <p v-if="chapter" class="prose">
        <b>{{ text(chapter.title) }}.</b> {{ text(chapter.text) }}
      </p>
      <article
        v-for="{ battle, verdict, lines, marks, account } in battles"
        :key="battle.id"
        class="battle-report"
      >
        <p>
          <PlayerNames :players="playersOn(campaign, battle.sides[0])" />
          <span class="scoreline">{{
            battle.result?.kind === 'scores'
              ? battle.result.scores.map(number).join(' – ')
              : t('round.versus')
          }}</span>
          <PlayerNames :players="playersOn(campaign, battle.sides[1])" />
        </p>
        <p class="detail">
          {{ battleTitle(campaign, battle, words) }} · {{ verdict && tell(verdict) }}
        </p>
        <blockquote v-if="battle.report" class="prose">{{ battle.report }}</blockquote>
        <p>{{ lines.map(tell).join(' ') }}</p>
        <details v-if="marks.length">
          <summary>{{ t('army.marks') }}</summary>
          <p v-for="(mark, line) in marks" :key="line" class="detail">{{ tell(mark) }}</p>
        </details>
        <details v-if="account.length">
          <summary>{{ t('desk.log') }}</summary>
          <p v-for="(line, step) in account" :key="step" class="detail">{{ tell(line) }}</p>
        </details>
      </article>
    </details>
  </section>
</template>

<!-- The rule and its six cases, on one page. -->
<script setup lang="ts">
import { plainGround } from '../../campaign/rounds/boards'
import { present } from '../../core/result'
import AttackKey from '../../figures/cover/AttackKey.vue'
import AttackLines from '../../figures/cover/AttackLines.vue'
import LeaderShadows from '../../figures/cover/LeaderShadows.vue'
import RulingText from '../../figures/cover/RulingText.vue'
import TableDiagram from '../../figures/table/TableDiagram.vue'
import { useWords } from '../../figures/use-words'
import { ruleOnBoard } from '../../rules/cover/attack'
import { COVER_REFERENCE } from '../../rules/cover/definition'
import { LESSON_NUMBERS, LESSON_TABLE, lessonBoard } from '../../rules/cover/lessons'
import RuleColumns from '../RuleColumns.vue'

const { t } = useWords()

const lessons = LESSON_NUMBERS.map((number) => {
  const board = lessonBoard(number)
  const layout = plainGround(LESSON_TABLE).layoutWith(board.pieces)
  return { number, board, layout, ruling: present(ruleOnBoard(board)) }
})
</script>

<template>
  <article class="sheet">
    <section class="condition">
      <h2>{{ t('ruleSet.cover.name') }}</h2>
      <RuleColumns :reference="COVER_REFERENCE" :credit="t('ruleSet.cover.credit')" />
      <AttackKey />
      <div class="lessons">
        <div v-for="{ number, board, layout, ruling } in lessons" :key="number">
          <p class="title">
            <b>{{ number }}.</b> {{ t(`cover.lesson.case${number}`) }}
          </p>
          <TableDiagram :layout>
            <template #ground><LeaderShadows :board :ruling :size="layout" /></template>
            <AttackLines :board :ruling />
          </TableDiagram>
          <RulingText :board :ruling />
        </div>
      </div>
    </section>
  </article>
</template>

import type { Translation } from '../catalogue'

export default {
  title: 'Calendrier de la saison',
  date: 'Premier jour',
  lastDay: 'Dernier jour',
  listsDue: 'Remise des listes',
  host: 'Hôte',
  notice: 'Annonce',
  fixtures: 'Rencontres',
  dates: 'Dates',
  cell: '{{column}}, ronde {{round}}',
  announce: 'Dates et annonce…',
  noticeHint:
    'L’annonce figure sur les appariements, les consignes, le bulletin et le texte à copier dans une messagerie.',
  period: 'du {{date, date}} au {{lastDay, date}}',
  until: 'jusqu’au {{lastDay, date}}',
  hostedBy: 'Hôte : {{host}}',
  listsBy: 'Listes à rendre pour le {{day, date}}',
  idle: 'Sans partie : {{names}}',
  hint: 'Dans un championnat individuel, les rencontres à venir changent en cas d’absence ou de partie en plus. Le calendrier par équipes, lui, ne change pas.',
  backwards: 'La ronde {{round}} finit avant de commencer.',
  coming: 'À venir : ronde {{round}}',
} satisfies Translation<'calendar'>

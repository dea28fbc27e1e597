export default {
  title: 'Chronicle',
  taken: '{{name}} takes {{territory}}.',
  kept: '{{name}} keeps {{territory}}.',
  fallen: '{{name}} loses {{units}}.',
  marked: '{{unit}}: {{mark}}.',
}

export default {
  tagline: 'A campaign manager for tabletop wargame clubs.',
  unofficial: 'Bivouac is unofficial, and is endorsed by no publisher.',
  unknownText: '(a text that this release does not know)',
  bug: 'Something went wrong in Bivouac. What was saved is safe. ({{reason}})',
  text: '{{text}}',
  sequence: '{{soFar}} {{next}}',
  moment: '{{day, date}}, {{time}}',
  crashed:
    'The window stopped unexpectedly and has started again. Every change that was confirmed is here.',
  clauses: '{{soFar}}, {{next}}',
  aside: '({{note}})',
  plus: '+{{value}}',
  minus: '−{{value}}',
  either: '{{soFar}} or {{next}}',
}

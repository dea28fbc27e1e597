export default {
  crimson: 'Crimson',
  azure: 'Azure',
  forest: 'Forest green',
  ochre: 'Ochre',
  purple: 'Purple',
  teal: 'Teal',
  rust: 'Rust',
  slate: 'Slate',
  rose: 'Rose',
  olive: 'Olive',
  navy: 'Navy',
  umber: 'Umber',
}

// The colours of both drawings of the hanged man.

export const PAINTS = {
  sky: '#8FD0F2',
  haze: '#B3E0F7',
  sun: '#FFE066',
  white: '#FFFFFF',
  farHill: '#9AD3A8',
  grass: '#5DB65A',
  darkGrass: '#3E8E44',
  wood: '#A9703A',
  darkWood: '#74471F',
  rope: '#D9A93F',
  skin: '#FFCFA3',
  hair: '#5A3218',
  stripe: '#D7372F',
  trousers: '#2A4494',
  ink: '#23202B',
} as const;

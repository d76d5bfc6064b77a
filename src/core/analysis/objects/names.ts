import { isBornAlone, LIFE, type Rule } from '../../rules/rule.ts';

/** Stands for the apgcode of cells that repeat only because they touch a wall, or reach round their board. */
export const NEEDS_BOARD = 'zz_BOARD';
/** Likewise, for a cluster of the present generation that does not repeat alone. */
export const ACTIVE = 'zz_ACTIVE';

/** Still lifes in order of how often Life's soups leave them, then oscillators, then spaceships. */
export const NAMES: Readonly<Record<string, string>> = {
  xs4_33: 'block',
  xs6_696: 'beehive',
  xs7_2596: 'loaf',
  xs5_253: 'boat',
  xs6_356: 'ship',
  xs4_252: 'tub',
  xs8_6996: 'pond',
  xs7_25ac: 'long boat',
  xs12_g8o653z11: 'ship-tie',
  xs6_25a4: 'barge',
  xs14_g88m952z121: 'half-bakery',
  xs8_69ic: 'mango',
  xs7_178c: 'eater 1',
  xs8_25ak8: 'long barge',
  xs6_39c: 'aircraft carrier',
  xs14_69bqic: 'paperclip',
  xs8_35ac: 'long ship',
  xs9_31ego: 'integral sign',
  xs8_3pm: 'shillelagh',
  xs10_g8o652z01: 'boat-tie',
  xs6_bd: 'snake',
  xs14_g88b96z123: 'big S',
  xs16_g88m996z1221: 'bi-pond',
  xs9_178ko: 'trans-boat with tail',
  xs11_g8o652z11: 'boat tie ship',
  xs9_4aar: 'hat',
  xs10_35ako: 'very long ship',
  xs9_25ako: 'very long boat',
  xs8_178k8: 'tub with tail',
  xs12_raar: 'table on table',
  xs18_rhe0ehr: 'dead spark coil',
  xs8_312ko: 'canoe',
  xs16_j1u0696z11: 'beehive on dock',
  xs14_6970796: 'cis-mirrored bun',
  xs15_354cgc453: 'moose antlers',
  xs10_32qr: 'block on table',
  xs14_j1u066z11: 'block on dock',
  xs16_69egmiczx1: 'scorpion',
  xs10_178kk8: 'beehive with tail',
  xs17_2ege1ege2: 'twin hat',
  xs10_69ar: 'loop',
  xs7_3lo: 'long snake',
  xs14_69bo8a6: 'fourteener',
  xs14_39e0e93: 'cis-mirrored bookend',
  xs9_178kc: 'cis-boat with tail',
  xs14_6is079c: 'cis-rotated bookend',
  xs11_g0s453z11: 'elevener',
  xs20_3lkkl3z32w23: 'mirrored dock',
  xs12_330f96: 'block on cap',
  xs11_ggm952z1: 'trans-loaf with tail',
  xs10_358gkc: 'cis-shillelagh',
  xs14_69e0eic: 'trans-mirrored bun',
  xs12_330fho: 'trans-block on long bookend',
  xs10_g0s252z11: 'tub with nine',
  xs10_0drz32: 'broken snake',
  xs14_39e0eic: 'trans-bookend and bun',
  xs12_178c453: 'eater head siamese eater tail',
  xs12_178br: 'block on cover',
  xs15_j1u06a4z11: 'cis-boat on dock',
  xs12_3hu066: 'cis-block on long bookend',
  xs8_31248c: 'very long snake',
  xs10_3215ac: 'boat with long tail',
  xs9_312453: 'long shillelagh',
  xs13_g88m96z121: 'beehive at loaf',
  xs15_259e0eic: 'trans-bun and wing',
  xs10_3542ac: 'long integral',
  xs9_25a84c: 'tub with long tail',
  xs14_39e0e96: 'cis-bookend and bun',
  xs8_32qk: 'hook with tail',
  xs11_69lic: 'loaf siamese loaf',
  xp2_7: 'blinker',
  xp2_7e: 'toad',
  xp2_318c: 'beacon',
  xp2_2a54: 'clock',
  xp2_31ago: 'bipole',
  xp2_rhewehr: 'spark coil',
  xp3_co9nas0san9oczgoldlo0oldlogz1047210127401: 'pulsar',
  xp3_4hh186z07: 'caterer',
  xp4_37bkic: 'mold',
  xp4_gg0g88bbgz11078c9a7066zy033: 'pinwheel',
  xp5_idiidiz01w1: 'octagon 2',
  xp5_3pmwmp3zx11: 'fumarole',
  xp6_ccb7w66z066: 'unix',
  xp8_gk2gb3z11: 'figure eight',
  xp8_4b23021eaz57840c4d2: "Kok's galaxy",
  xp14_j9d0d9j: 'tumbler',
  xp15_4r4z4r4: 'pentadecathlon',
  xp30_32aczw8kqrqk8zzzy033: 'queen bee shuttle',
  xp46_66w33y133w66zzzx3547x7453zzy033: 'twin bees shuttle',
  xq4_153: 'glider',
  xq4_6frc: 'lightweight spaceship',
  xq4_27dee6: 'middleweight spaceship',
  xq4_27deee6: 'heavyweight spaceship',
  xq4_27dee6z4eb776: 'MWSS on MWSS 1',
  xq12_fh1i0i1hfzw8sms8zxfjf: 'Schick engine',
  xq16_gcbgzvgg826frc: 'Coe ship',
  xq3_3u0228mc53bgzof0882d6koq1: 'turtle',
  xq3_mhqkzarahh0heezdhb5: 'dart',
  xq7_7dfxg88gxfd7zw123u2222u321: 'weekender',
  xq5_ug1hmgc865da808ad568cgmh1guz124w6yb6w421: 'spider',
  xq7_3nw17862z6952: 'loafer',
  xq10_o5995ozes88sezw33: 'copperhead',
  xq4_3518ow8c4624zwgc2e0kt288zw33: 'Canada goose',
  xq96_y8573w8aegvzys33zwg8gyvoozsvv0338gy2442cia049uo239e4z037e8x1z08464ogzy011zy3oozyf51guozyd2451032:
    'two-engine Cordership',
  xq6_yyocxukcy6gocs20h0a38bac2qq73uszyjo4w8y0e4mo0vu0o606s6444u08clav0h03g440qq1333333x11zy9ecec2ik032i210sw3f0hy011w70401011033547442zy0emj896he1e1kif6q2gc50ew9qb30dzgo403gg066m32w11z34407q441n6zy311:
    'Sir Robin',
};

/** Objects that Life lacks, by the rule in which they have the name. */
export const NAMES_BY_RULE: Readonly<Record<string, typeof NAMES | undefined>> = {
  'B36/S23': { xq48_07z8ca7zy1e531: 'bomber' },
  'B2/S': { xq1_69: 'moon' },
  'B3/S2-i34q': { xq5_27: 'T-ship', xp160_3v: 'tlife p160' },
  'B2-a/S12': { xq6_15: 'Just Friends glider', xp14_10d: 'Just Friends p14' },
  'B2/S34H': { xp4_29: 'hexagonal p4', xp48_76h: 'hexagonal p48' },
};

/** The guns and puffers that Life's soups leave, by their period and what they emit in it, most common first. */
const EMITTER_NAMES: Readonly<Record<string, string | undefined>> = {
  '288: 8 xs4_33': 'block-laying switch engine',
  '384: 4 xp2_7, 3 xs4_33, 2 xs6_696, 1 xq4_153, 1 xs5_253, 1 xs6_356, 1 xs7_2596':
    'glider-producing switch engine',
};

export function emitterNameOf(
  period: number,
  emits: readonly { readonly apgcode: string; readonly count: number }[],
  rule: Rule,
): string | undefined {
  const output = emits.map(({ apgcode, count }) => `${count} ${apgcode}`).join(', ');
  return rule.text === LIFE.text ? EMITTER_NAMES[`${period}: ${output}`] : undefined;
}

/** The common name of an object. A code gives both cells and period, so Life's names serve in other rules too. */
export function nameOf(apgcode: string, rule: Rule): string | undefined {
  if (apgcode === NEEDS_BOARD) return 'held by the edges';
  if (apgcode === ACTIVE) return 'still changing';
  // Under B0 the cells stand for something else.
  return isBornAlone(rule) ? undefined : (NAMES_BY_RULE[rule.text]?.[apgcode] ?? NAMES[apgcode]);
}

const BASE = 'base r5c4 {15} A; base r5c5 {23} B';

/** @type {import('../course.js').Lesson} */
export default {
  look: 'Two open cells with few candidates, the base pair A and B, and around them cells that have little to spare. The simplest of those are [bivalue cells](#bivalue-cell) that [see](#see) both A and B, and hold one digit of each.',
  why: [
    'A and B will end with some combination of their candidates. List them all, and strike out each one that is impossible. A combination is impossible if it puts a digit twice in a house, or takes both candidates from a bivalue cell.',
    'The true combination is never struck. So if a candidate appears in no combination that stands, it is false.',
    'In the diagram, A = 1 needs a partner in B. With 2 it empties r5c1, with 3 it empties r5c9, and with 4 it empties r4c6. No partner is left, so A is not 1.',
  ],
  search: [
    'Choose two cells that share a line and a box. Thirteen other cells see both, more than for any other pair.',
    'Among those, note each bivalue cell with one digit from A and another from B.',
    'Write out the combinations, and strike those with the same digit twice.',
    'Strike each combination that matches a noted cell, in either order.',
    'If a candidate has only one combination left, look for a set of two or three cells that strikes it.',
    'Remove each candidate of A or B that has none left.',
  ],
  care: 'Striking one combination removes nothing. Every combination of the candidate must go. And only the base cells lose candidates.',
  diagram: [
    'Each partner for A = 1 would empty one of the three sets.',
    'base r5c4 {15} A; base r5c5 {234} B; set1 r5c1 {12}; set2 r5c9 {13}; set3 r4c6 {14}; remove r5c4 1',
  ],
  mark: 'Mark the base pair and the cells of the excluding sets, then what goes from the base pair.',
  topics: [
    {
      title: 'The smallest case: two bivalue cells',
      text: [
        'With B = {2,3} there are two combinations to strike for A = 1. The cell {1,2} strikes one, and the cell {1,3} the other.',
        'Look at it from B, and it is an [XY-Wing](xy-wing): B is the pivot, the two sets are the pincers, and A is the victim. Give B the 1 as well, and it is an [XYZ-Wing](xyz-wing). The new combination, 1 and 1, is struck because A sees B.',
      ],
      diagram: [
        '1 and 2 would empty r5c9. 1 and 3 would empty r4c6.',
        `${BASE}; set1 r5c9 {12}; set2 r4c6 {13}; remove r5c4 1`,
      ],
      example: 'two-bivalue',
    },
    {
      title: 'A set of two cells',
      text: [
        'A bivalue cell can spare one digit, but not two. The same is true of two cells of a house with three digits between them, and of any [almost locked set](#almost-locked-set).',
        'So a set strikes the combination a and b if it holds both digits, A sees all its places for a, and B sees all its places for b. Its two cells would be left with one digit. One set with three digits can strike several combinations.',
      ],
      diagram: [
        '1 and 2 would leave only a 4 for both r5c1 and r5c9.',
        `${BASE}; set1 r5c1 {14}; set1 r5c9 {24}; set2 r4c6 {13}; remove r5c4 1`,
      ],
      example: 'two-cell-set',
    },
    {
      title: 'A set of three cells',
      text: [
        'Three cells of a house with four digits work in the same way: take two digits, and three cells are left with two.',
        'The base cells need not see the whole set. A must see only the places for its own digit, and B those for its own. Here neither sees r4c8, which has no 1 and no 2.',
        'Kitewing searches sets of up to three cells unless told otherwise, and shows the fewest cells that do the job.',
      ],
      diagram: [
        '1 and 2 would leave only 4 and 6 for three cells of box 6.',
        `${BASE}; set1 r5c7 {14}; set1 r5c9 {26}; set1 r4c8 {46}; set2 r4c6 {13}; remove r5c4 1`,
      ],
      example: 'three-cell-set',
    },
    {
      title: 'Type 2: base cells that do not see each other',
      text: [
        'So far the base cells shared a house. That is type 1. They need not: sets strike combinations just as before.',
        'One thing changes. A and B may now hold the same digit, so a combination such as 1 and 1 stands. A bivalue cell cannot strike it, since it would lose only one candidate. If B had a 1 in the diagram, nothing would go.',
        'Such a combination falls only to a [locked set](#locked-set) that holds the digit, where A and B between them see all its places.',
      ],
      diagram: [
        'A and B share no house, but both see each of the sets.',
        'base r2c2 {15} A; base r5c7 {23} B; set1 r2c7 {12}; set2 r5c2 {13}; remove r2c2 1',
      ],
      example: 'type-2',
    },
    {
      title: 'How it relates to ALS-XZ',
      text: [
        'Take the first diagram again, and join B to the sets in its row. Those three cells hold 1, 2, 3 and 4: an almost locked set. The cell r4c6 is another. They cannot both have the 4, so one of them has the 1, and A sees every 1 in them. That is an [ALS-XZ](als-xz).',
        'Many exclusions can be retold like this, and any whose sets each strike a different digit of B reads as a [Death Blossom](death-blossom) with B as its stem. The table is a way to find them all without knowing their shapes. Where an easier technique gives the same result, the tutor says so.',
      ],
      diagram: [
        'The same cells as two sets, linked by the 4.',
        'set1 r5c1 {12}; set1 r5c9 {13}; set1 r5c5 {234} B; set2 r4c6 {14}; base r5c4 {15} A; link 4r5c5-4r4c6; remove r5c4 1',
      ],
    },
  ],
};

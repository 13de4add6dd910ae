import alignedPairExclusion from './aligned-pair-exclusion.js';

/** @type {import('../course.js').Unit} */
export default {
  title: 'Almost locked sets',
  intro: 'A set of cells with one digit to spare behaves like one large cell with two candidates.',
  lessons: {
    'aligned-pair-exclusion': alignedPairExclusion,
    'wxyz-wing': {
      look: 'Four cells with four digits among them: a [pivot](#pivot), and three cells that it [sees](#see). For three of the digits, all the places see each other. For the fourth, z, they do not.',
      why: 'Each of the three other digits can appear only once in these cells, so together they fill three at most. At least one cell is z. A cell that sees every z of the wing loses it.',
      search: [
        'Look where a line crosses a box, for four cells in those two houses with only four digits.',
        'For each digit, check whether all its places among the four see each other.',
        'If just one digit fails the check, it is z.',
        'Remove z from the cells that see all its places in the wing.',
      ],
      care: 'The pivot need not have all four digits. If it lacks z, the victim need not see it.',
      diagram: [
        '1, 2 and 3 can fill only three of the cells, so one is 4.',
        'pivot r2c2 {1234} P; pincer r2c5 {14}; pincer r2c8 {24}; pincer r3c1 {34}; remove r2c13 4',
      ],
      mark: 'Mark the four cells, then what goes.',
    },
    'als-xz': {
      look: 'Two [almost locked sets](#almost-locked-set) that share two digits, x and z. Every x in one set [sees](#see) every x in the other, which makes x a [restricted common](#restricted-common) digit.',
      why: [
        'Only one of the sets can have x. The other loses its spare digit, and must use all the rest, z included. So z is in one set or the other, and goes from each cell that sees all the places for z in both.',
        'With two restricted common digits, the sets are *doubly linked*. Each takes one of the two, and both are locked. Then every digit goes from the cells that see all its places in a set, or, for the two links, in both.',
      ],
      search: [
        'Start with a small set: a bivalue cell, or two cells of a house with three digits.',
        'Choose one of its digits as x. Look along a house that holds all its x’s for a second set whose x’s are there too.',
        'Find another digit that both sets have. That is z.',
        'Remove z from the cells that see every z in both sets.',
      ],
      diagram: [
        'Column 5 lets only one set have the 2. The other must use its 1.',
        `set1 r2c2 {13} A; set1 r2c5 {23} A; set2 r7c5 {24} B; set2 r7c3 {14} B; link 2r2c5-2r7c5
         remove r13c3,r89c2 1`,
      ],
      mark: 'Mark the cells of both sets, then what goes.',
      topics: [
        {
          title: 'VWXYZ-Wing',
          text: 'Five cells with five digits, of which only z can repeat, are a [WXYZ-Wing](wxyz-wing) with one cell more. Most often they are a set of four cells in a line and a bivalue cell in a box that it crosses.',
          diagram: [
            '1, 2, 3 and 4 can fill only four of the five cells, so one is 5.',
            'set1 r2c2 {1234} A; set1 r2c4 {15} A; set1 r2c6 {25} A; set1 r2c8 {35} A; set2 r3c1 {45} B; link 4r2c2-4r3c1; remove r2c13 5',
          ],
        },
      ],
    },
    'sue-de-coq': {
      look: 'Two or three cells where a line crosses a box, with at least two more digits than cells. In the line is a cell with two of those digits. In the box is a cell with two others.',
      why: 'Count them: four cells and four digits. No digit can appear twice, since all its places lie in the line or all in the box. So each digit appears exactly once. The line’s digits go from the rest of the line, and the box’s digits from the rest of the box.',
      search: [
        'Find two cells of one line and box with four digits, or three cells with five.',
        'Look along the line for a [bivalue cell](#bivalue-cell) made of those digits.',
        'Look in the box for another, that shares no digit with the first.',
        'Clear each pair from its house. A fifth digit, found only in the crossing, goes from both.',
      ],
      care: 'In the extended form, larger sets replace the bivalue cells. Each extra digit that they bring needs an extra cell.',
      diagram: [
        'The four cells use 1 and 2 in row 2, and 3 and 4 in box 1.',
        'cover r2 b1; base r2c12 {1234}; set1 r2c7 {12}; set2 r3c3 {34}; remove r2c59 12; remove r1c1,r3c2 34',
      ],
      mark: 'Mark the crossing cells and the sets in the line and the box, then what goes.',
    },
    'almost-locked-candidates': {
      look: 'A line that crosses a box, and two digits. Outside the crossing, one house has a [bivalue cell](#bivalue-cell) of just those digits. The other has only one cell that can take either of them.',
      why: [
        'The second house needs both digits, and has just one cell for them outside the crossing. So at least one is in the crossing. The bivalue cell takes one too, so no more than one is.',
        'Now the bivalue cell and the crossing use up both digits of the first house, and its other cells lose them. The lone cell of the second house must hold the digit that the crossing lacks, and loses all its other candidates.',
      ],
      search: [
        'Choose a bivalue cell, and a house that crosses one of its own.',
        'In that house, outside the crossing, count the cells that have either digit.',
        'If there is just one, remove its other candidates.',
        'Remove both digits from the rest of the bivalue cell’s house, but not from the crossing.',
      ],
      care: 'It works as well with three digits, and two cells on each side.',
      diagram: [
        'Box 1 has 1 and 2 only in B and the crossing C.',
        `cover r2; base b1; set1 r2c7 {12} A; set2 r3c3 {12} B; set3 r2c12 12 C
         remove r2c59 12; remove r3c3 8`,
      ],
      mark: 'Mark the cells on both sides and those in the crossing that have the digits. Then mark what goes.',
    },
    'als-xy-wing': {
      look: 'Three [almost locked sets](#almost-locked-set). The middle one has a [restricted common](#restricted-common) digit x with the first, and a different one, y, with the last. The first and the last both have z.',
      why: 'The middle set can do without x or without y, but not without both. Whichever it uses is lost to an outer set, which is then locked and must use z. It is an [XY-Wing](xy-wing) with sets in place of cells.',
      search: [
        'Find two sets that are linked by one digit, as for [ALS-XZ](als-xz).',
        'Take another digit of one of them, and look for a third set that is linked by it.',
        'Find a digit, other than the links, that both outer sets have.',
        'Remove it from the cells that see all its places in the outer sets.',
      ],
      diagram: [
        'B needs 1 or 2. So A or C is locked, and has a 3.',
        `set1 r2c2 {16} A; set1 r2c5 {36} A; set2 r5c2 {15} B; set2 r5c7 {25} B; set3 r8c7 {27} C; set3 r8c4 {37} C
         link 1r2c2-1r5c2; link 2r5c7-2r8c7; remove r13c4,r79c5 3`,
      ],
      mark: 'Mark the cells of all three sets, then what goes.',
    },
    'death-blossom': {
      look: 'A cell, the stem, with an [almost locked set](#almost-locked-set) for each of its candidates: the petals. The stem [sees](#see) every place for that candidate in its petal. All the petals have one more digit, z.',
      why: 'The stem takes one of its candidates, and that petal loses it. The petal is then locked, and must use z. So some petal holds z, and a cell that sees every z in all of them loses it.',
      search: [
        'Choose a stem with three candidates.',
        'For its first candidate, find a small set in sight that has it. Note that set’s other digits.',
        'For each further candidate, find a set that shares one of the noted digits, z.',
        'Remove z from the cells that see all its places in the petals.',
      ],
      care: 'Every candidate of the stem needs a petal. One without leaves a way out.',
      diagram: [
        'Whatever the stem S is, one petal has a 9 that r1c1 sees.',
        `pivot r5c5 {123} S; set1 r5c1 {19} A; set2 r1c5 {29} B; set3 r6c6 {34} C; set3 r6c1 {49} C
         link 1r5c5-1r5c1; link 2r5c5-2r1c5; link 3r5c5-3r6c6; remove r1c1 9`,
      ],
      mark: 'Mark the stem and the cells of every petal, then what goes.',
    },
    'als-chain': {
      look: 'Four or more [almost locked sets](#almost-locked-set) in a row, each joined to the next by a [restricted common](#restricted-common) digit. A set’s two links are different digits. The first and the last set both have z.',
      why: 'If the first set has no z, it is locked, and uses its link. The second set loses that digit, is locked in turn, and uses the next link. At the end the last set is locked, and has z. It is an [XY-Chain](xy-chain) whose cells have grown into sets.',
      search: [
        'Start an XY-Chain, and note the digit z that you left behind.',
        'When no bivalue cell carries on, look for a set whose places for the current digit are all in sight.',
        'Leave that set by any of its other digits, from all the places of that digit at once.',
        'When you reach a set with z, remove z from the cells that see all its places in both end sets.',
      ],
      diagram: [
        'If A is not 9, then A has 1, B has 2, C has 3, and D has 9.',
        `set1 r2c2 {19} A; set2 r2c7 {15} B; set2 r4c7 {25} B; set3 r4c4 {23} C; set4 r8c4 {36} D; set4 r8c1 {69} D
         link 1r2c2-1r2c7; link 2r4c7-2r4c4; link 3r4c4-3r8c4; remove r13c1,r79c2 9`,
      ],
      mark: 'Mark the cells of every set, then what goes.',
    },
    'als-aic': {
      look: 'An [alternating chain](aic) that mixes conjugate pairs with [almost locked sets](#almost-locked-set).',
      why: [
        'A set can do without one digit, but not two. So any two of its digits form a [strong link](#strong-link): if one is absent from the set, the other is present. The chain must see all the places of the digit by which it enters, and leave from all the places of the other.',
        'A [Unique Rectangle](unique-rectangle) with two [guardians](#guardian) is a strong link too, since one of them must be true.',
      ],
      search: [
        'Build a chain as usual.',
        'When a true candidate leads to no strong link, see whether it takes a digit from a small set.',
        'If it does, every other digit of that set is true somewhere in it. Go on from any of them.',
        'Remove what clashes with both ends.',
      ],
      diagram: [
        'A 2 in r6c7 locks the set in row 6, which puts its 1 in r6c4.',
        `pincer r2c2 {12}; set1 r6c4 {14}; set1 r6c5 {24}; chain 1r2c2=2r2c2-2r2c7=2r6c7-2r6c5=1r6c4
         remove r2c4,r6c2 1`,
      ],
      mark: 'Mark every cell of the chain, with the whole of each set or rectangle. Then mark what follows.',
      topics: [
        {
          title: 'ALS-W-Wing',
          text: 'Two sets that both have x and z can stand in for the two cells of a [W-Wing](w-wing). Each end of a conjugate pair of x sees every x of one set. So one set loses x, is locked, and holds z.',
          diagram: [
            'Column 7 has its 2 in row 2 or row 6, which locks A or B.',
            'set1 r2c2 {13} A; set1 r2c3 {23} A; set2 r6c4 {14} B; set2 r6c5 {24} B; pattern r26c7 2; link 2r2c3-2r2c7=2r6c7-2r6c5; remove r2c4,r6c2 1',
          ],
        },
      ],
    },
    'aligned-triple-exclusion': {
      look: 'Three base cells close together, with few candidates, and around them cells or sets that are made of the same digits.',
      why: 'As in [Aligned Pair Exclusion](aligned-pair-exclusion), list the combinations and strike the impossible ones. Three base cells can take three digits at once, so a cell with three candidates can now strike a combination too. A candidate that is left in no combination is false.',
      search: [
        'Start from a pair exclusion that nearly works, with one or two combinations still standing.',
        'Add a third base cell that sees one of the pair, and split those combinations by its candidates.',
        'Strike each that repeats a digit in a house, empties a cell, or leaves a set short of digits.',
        'If none with your candidate stands, remove it.',
      ],
      diagram: [
        'With A = 1, B and C have four combinations. Each empties one of the four sets.',
        `base r5c4 {15} A; base r5c5 {23} B; base r5c6 {46} C
         set1 r5c1 {124}; set2 r5c9 {136}; set3 r4c5 {126}; set4 r6c6 {134}; remove r5c4 1`,
      ],
      mark: 'Mark the three base cells and the cells of the excluding sets, then what goes.',
    },
  },
};

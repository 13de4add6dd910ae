/** @type {import('../course.js').Unit} */
export default {
  title: 'Only one solution',
  intro:
    'A proper puzzle has one solution. These techniques steer clear of arrangements that would give it two.',
  lessons: {
    'unique-rectangle': {
      look: 'Four open cells in two rows, two columns and exactly two boxes, that share two candidates. The other candidates in those cells are the [guardians](#guardian).',
      why: [
        'If the corners ended with just those two digits, you could exchange them, and every row, column and box would still be right. That is a [deadly pattern](#deadly-pattern): the puzzle would have two solutions. So one guardian is true. The types differ only in how they use this.',
        '*Type 1:* only one corner has guardians, so it loses the two digits. *Types 2 and 5:* the guardians are all one digit, which goes from cells that see them all. *Type 3:* the guardians of two corners act as one cell in a naked set.',
        '*Type 4:* the two guarded corners are the only places in a house for one of the digits, so they lose the other. *Type 6:* the guarded corners are diagonal, and one digit forms an [X-Wing](x-wing) on the rectangle. They lose that digit.',
      ],
      search: [
        'Find two matching [bivalue cells](#bivalue-cell) in one row or column.',
        'Look along the crossing lines for two more cells with both digits, so that the four lie in two boxes.',
        'List the guardians. One guarded corner is type 1, and one guardian digit is type 2.',
        'Otherwise look at the houses of the guarded corners, for a conjugate pair or a naked set.',
      ],
      care: 'Corners in four boxes are not deadly: the exchange would change the boxes. And the puzzle must be known to have one solution.',
      diagram: [
        'Type 1. If r7c3 were 1 or 2, the four corners could be exchanged.',
        'pattern r2c13,r7c1 {12}; pattern r7c3 {125}; guardian r7c3 5; remove r7c3 12',
      ],
      mark: 'Mark the four corners, and for type 3 the rest of the naked set. Then mark what goes.',
    },
    bug: {
      look: 'A late position where nearly every open cell has two candidates. In the commonest form, BUG+1, just one cell has three.',
      why: [
        'Picture a grid where each open cell has two candidates, and each candidate has two places in each house. Given one solution, you could switch every cell to its other candidate and get a second. So such a grid, the grave, never has exactly one solution.',
        'One of the candidates that stand between your grid and the grave must be true. If there is one, place it. If there are several, use them as the [guardians](#guardian) of a [Unique Rectangle](unique-rectangle) of type 2, 3 or 4.',
      ],
      search: [
        'Check that all open cells but one have exactly two candidates.',
        'In the odd cell’s row, count the places for each of its candidates.',
        'One digit has three places, as it does in the column and the box. Place it in that cell.',
      ],
      care: 'Check the whole grid. A second cell with three candidates changes the conclusion.',
      diagram: [
        'The three houses of the odd cell. Each has 1 and 2 twice, but 7 three times.',
        'pattern r5c1,r2c5,r4c4 {17}; pattern r5c8,r8c5,r6c6 {27}; pivot r5c5 {127}; place r5c5 7',
      ],
      mark: 'Mark each cell with more than two candidates, and for type 3 the rest of the naked set. Then mark what follows.',
    },
    'hidden-rectangle': {
      look: 'The frame of a [Unique Rectangle](unique-rectangle) with too many extra candidates for the usual types, but with [conjugate pairs](#conjugate-pair) along its sides.',
      why: 'Try one of the two digits in a corner, and follow it round. Conjugate pairs and bivalue corners may force the other three corners to the same two digits. That would be a [deadly pattern](#deadly-pattern), so the candidate that you tried is false.',
      search: [
        'Take a [bivalue cell](#bivalue-cell), {x,y}, and find a rectangle in two boxes whose corners all have x and y.',
        'Go to the opposite corner. If x is confined to the rectangle in both its row and its column, remove y from that corner.',
        'With two bivalue corners, one conjugate pair is enough. Try each digit in each other corner, and see whether it forces the rest.',
      ],
      diagram: [
        'A 2 in r7c3 would force 1 into r7c1 and r2c3, and then 2 into r2c1.',
        'base r7 c3; pattern r2c1 {12}; pattern r2c3,r7c13 12; guardian r2c3 6; guardian r7c1 8; guardian r7c3 9; link 1r7c1=1r7c3=1r2c3; remove r7c3 2',
      ],
      mark: 'Mark the four corners, then what goes.',
    },
    'avoidable-rectangle': {
      look: 'A rectangle in two boxes where you have solved some corners yourself, and none is a [given](#given). One more digit would make it x, y, x, y.',
      why: 'A finished rectangle of two digits can be exchanged unless a given pins it down. It does not matter that you have written some of it in: the puzzle would still have two solutions. So the open corners must not complete it.',
      search: [
        'Look for three solved cells at the corners of a rectangle in two boxes, with the same digit on the diagonal.',
        'Check that none of them was given.',
        'From the fourth corner, remove the digit that stands opposite it.',
        'With two solved corners, treat the other candidates of the open corners as [guardians](#guardian), as in a [Unique Rectangle](unique-rectangle).',
      ],
      care: 'One given among the corners, and the argument fails.',
      diagram: [
        'Three corners were solved, not given. A 1 in r7c3 would let all four be exchanged.',
        'solved r2c1 1.2; solved r7c1 2; pattern r2c13,r7c1 {}; pattern r7c3 {15}; guardian r7c3 5; remove r7c3 1',
      ],
      mark: 'Mark all four corners, the solved ones too, and any naked set that they use. Then mark what goes.',
    },
    'unique-loop': {
      look: 'Six or more cells that share two candidates, and form a closed loop. Each row, column and box that the loop touches holds exactly two of them, an odd number of steps apart.',
      why: 'If the loop held only those digits, they would take turns round it, and could be exchanged all at once. Each house would still have one of each. So, as in a [Unique Rectangle](unique-rectangle), some [guardian](#guardian) is true, and the same types 1 to 4 apply.',
      search: [
        'Look for a pair of candidates that appears in many cells.',
        'Walk from one to the next until you are back at the start. Allow one or two cells with extra candidates.',
        'Check each row, column and box on the way for exactly two cells of the loop.',
        'If only one cell has guardians, remove the pair from it. With more, use the rectangle’s other types.',
      ],
      diagram: [
        'Six cells, two in each row, column and box. Only the 5 keeps them from being deadly.',
        'pattern r13c1,r12c4,r2c7 {12}; pattern r3c7 {125}; guardian r3c7 5; remove r3c7 12',
      ],
      mark: 'Mark the cells of the loop, and for type 3 the rest of the naked set. Then mark what goes.',
    },
    'extended-rectangle': {
      look: 'Two parallel lines through the same boxes, with three cells each, side by side in pairs. The six cells have three digits among them, apart from a few [guardians](#guardian). Eight cells with four digits work too.',
      why: 'Without the guardians, each line would hold the same three digits in those cells. Exchange each cell with its partner, and every house still has what it had. That second solution cannot exist, so a guardian is true.',
      search: [
        'Take two columns of one stack of boxes, or two rows of one band.',
        'Look for three pairs of cells, side by side, that keep to the same three digits.',
        'If just one cell has anything else, remove the three digits from it.',
        'If several do, use types 2 to 4 of the [Unique Rectangle](unique-rectangle).',
      ],
      diagram: [
        'Without the 5, columns 1 and 3 could exchange these cells.',
        'pattern r2c13 {12}; pattern r5c13 {23}; pattern r8c1 {13}; pattern r8c3 {135}; guardian r8c3 5; remove r8c3 13',
      ],
      mark: 'Mark the six or eight cells, and for type 3 the rest of the naked set. Then mark what goes.',
    },
    'bug-lite': {
      look: 'Six or more [bivalue cells](#bivalue-cell) with three or more digits, such that each house has each digit in two of them or in none. One or two of the cells have a further candidate, a [guardian](#guardian).',
      why: 'Without the guardians, every cell could take its other digit, and no house would notice. That is a [deadly pattern](#deadly-pattern): a [grave](bug) that covers only a part of the grid. So a guardian is true.',
      search: [
        'Start from a naked pair that lies in one box and one line.',
        'For each digit of each cell, find its one partner in the cell’s other houses. Add those cells.',
        'Go on until no digit lacks a partner. Allow one or two cells with a third candidate.',
        'Use the guardians as in a [Unique Rectangle](unique-rectangle).',
      ],
      care: 'Check the row, the column and the box of every cell.',
      diagram: [
        'Without the 6, each of these cells could take its other digit.',
        `pattern r1c78,r7c7,r8c8 {23}; pattern r78c5 {25}; pattern r78c1 {35}; guardian r1c8 6
         remove r1c8 23`,
      ],
      mark: 'Mark every cell of the pattern, then what goes.',
    },
  },
};

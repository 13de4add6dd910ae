// The glossary. A term's id is its name in lower case, with hyphens.

const MEANINGS = {
  'Almost locked set':
    'Some open cells of one house with one more digit than there are cells, or ALS for short. Take any digit away, and it is a [locked set](#locked-set). A [bivalue cell](#bivalue-cell) is the smallest.',
  Band: 'Three boxes side by side. Three boxes above each other are a stack.',
  'Bivalue cell': 'An open cell with exactly two candidates. If it is not one, it is the other.',
  Box: 'One of the nine squares of three by three cells. They are numbered in reading order, from the top left.',
  Cage: 'Cells inside a dashed outline. Their digits differ, and add up to the number in its corner.',
  Candidate:
    'A digit that an open cell could still take, written small. It is true if it is in the solution, and false if not.',
  'Cell names':
    'r4c7 is the cell in row 4 and column 7, counted from the top left. r4c78 is two cells, r4c7 and r4c8.',
  Chain:
    'A line of reasoning in which each move rests only on the one before. [Strong](#strong-link) and [weak links](#weak-link) take turns in it.',
  Cluster:
    'Candidates joined by links that each have exactly one true end. It takes two colors, of which one is true.',
  Combination: 'A set of different digits that has a [cage](#cage)’s size and sum, in no particular order.',
  'Conjugate pair': 'The only two places for a digit in a house. Exactly one of them is true.',
  'Deadly pattern':
    'Cells, none of them given, whose digits could be exchanged with no house noticing. The solution of a proper puzzle has none.',
  'Eureka notation':
    'The short way to write a chain. = is a strong link, and - a weak one. (1=2)r1c1 is a strong link inside a cell. After => comes the result, where r7c7<>5 means that r7c7 is not 5.',
  Fin: 'A candidate in a base house of a [fish](#fish) that no cover house takes in. Either a fin is true, or the fish holds.',
  Fish: 'A pattern of one digit. All its places in some houses, the base, lie within as many other houses, the cover. The rest of the cover loses the digit. The smallest is the [X-Wing](x-wing).',
  Given: 'A digit that was printed in the puzzle, also called a clue.',
  Group:
    'Two or three places for a digit where a line crosses a box, taken as one. It is true if any of them is.',
  Guardian:
    'A candidate that keeps an impossible or [deadly pattern](#deadly-pattern) from forming. At least one guardian is true.',
  House: 'A row, a column or a box: nine cells that hold each digit once.',
  Innie: 'A cell of some houses that the whole [cages](#cage) inside them leave over.',
  Line: 'A row or a column.',
  'Locked set':
    'Some open cells of one house with just as many digits as cells. They use all of those digits.',
  Loop: 'A [chain](#chain) whose last candidate is weakly linked to its first. Then every link has exactly one true end.',
  Net: 'Reasoning that branches and joins again, so that a move may rest on several earlier ones.',
  Outie: 'A cell by which the [cages](#cage) that cover some houses stick out of them.',
  Pincer: 'An end of a wing, a kite or a chain. At least one of the pincers holds the digit.',
  Pivot:
    'The cell whose candidates give the cases of an argument, such as the middle of an [XY-Wing](xy-wing).',
  Region: 'One of the pieces of a jigsaw. It takes the place of a box, and holds each digit once.',
  'Restricted common':
    'A digit of two [almost locked sets](#almost-locked-set) whose places in one all see its places in the other. Only one of the sets can have it.',
  See: 'Two cells see each other when they share a house, or when another rule keeps them apart. They cannot hold the same digit.',
  'Strong link':
    'At least one of two things is true: if one is false, the other is true. Conjugate pairs and bivalue cells are strong links. Pictures show it as a solid line.',
  Template: 'One complete way to place a digit: nine cells, with one in each row, column and box.',
  Victim: 'A candidate that a pattern removes.',
  'Weak link':
    'At most one of two things is true: if one is true, the other is false. It joins two candidates of a cell, or two places for a digit in a house. Pictures show it as a dashed line.',
};

export const TERMS = new Map(
  Object.entries(MEANINGS).map(([name, meaning]) => [
    name.toLowerCase().replaceAll(' ', '-'),
    { name, meaning },
  ]),
);

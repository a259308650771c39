// Small quizzes, in which a throw of 2 from Start draws the only question.

export const CHOICE =
  'ask = "Which of these is a mammal?"\nchoices = ["Trout", "Whale", "<b>Shark</b>"]\nanswer = "Whale"';
export const OPEN = 'ask = "What is the capital of France?"\nanswer = "Paris"';
export const SPOKEN = 'ask = "Name a river."';

export function quizWith(question: string): string {
  return `size = 8\ndice = 1\ncollision = "share"\nquestion_squares = [2]\n[[question]]\n${question}\n`;
}

/** Everybody answers, and `more` may add keys. No throw from Start wins, or meets a special square. */
export function roundsWith(question: string, more = ""): string {
  return `size = 30\ndice = 1\nturns = "together"\n${more}\n[[question]]\n${question}\n`;
}

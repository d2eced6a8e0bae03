import { Maze, type MazeSource } from '../maze/maze.js';
import type { Message } from '../messages/message.js';

/** Says how a file was read: as messages, and as the English text that is made from them. */
export function makeSource(format: string, description: Message, notes: readonly Message[] = []): MazeSource {
  return {
    format,
    description: description.text,
    notes: notes.map((note) => note.text),
    messages: { description, notes },
  };
}

/** The notes of the reader that made a maze, for another reader that builds on it. */
export function notesOf(maze: Maze): readonly Message[] {
  return maze.source?.messages?.notes ?? [];
}

/** The same maze, with more notes on how it was read. */
export function withNotes(maze: Maze, notes: readonly Message[]): Maze {
  const { source } = maze;
  if (!source?.messages || notes.length === 0) return maze;
  const noted = makeSource(source.format, source.messages.description, [...notesOf(maze), ...notes]);
  return new Maze(maze.grid, { ...maze, source: { ...source, ...noted } });
}

import { expect } from "vitest";
import { GameError } from "../../src/games/index";

/** The "code: message" of the GameError that a call must throw. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(GameError);
    return `${error.code}: ${error.message}`;
  }
  expect.unreachable("the call was not refused");
}

export const viaJson = (value) => JSON.parse(JSON.stringify(value));

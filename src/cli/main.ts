#!/usr/bin/env node
import { courseGames } from "./program";
import { runCommand } from "./run-command";

await runCommand(courseGames());

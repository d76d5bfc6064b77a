#!/usr/bin/env node
import { main } from './main.ts';
import { guardStandardStreams } from './process/standard-streams.ts';

guardStandardStreams();
process.exitCode = await main(process.argv);
